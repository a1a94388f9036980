// Stands in for Visual Studio's `vswhere` and `cl`, as Microsoft's pages "Compiler options" and
// "Compiler command-line syntax" describe them. COMPILER, a g++, does the work.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char command[8192] = COMPILER " -w -static -x c++", line[4096];

// What follows an option's name, if `word` is that option. It may begin with `/` or `-`.
static const char *after(const char *word, const char *option) {
  size_t length = strlen(option);
  return strchr("/-", word[0]) && !strncmp(word + 1, option, length) ? word + 1 + length : NULL;
}

static void add(const char *flag, const char *value) {
  size_t used = strlen(command);
  snprintf(command + used, sizeof command - used, " %s%s", flag, value);
}

static int translate(const char *word) {
  static const char *const plain[] = {"O2", "Od", "w", "nologo", "utf-8", "EHsc", "TP"};
  static const char *const valued[][2] = {
      {"Fe", "-o "}, {"FI", "-include "}, {"D", "-D"}, {"I", "-I"}, {"std:", "-std="}};
  const char *value;
  for (size_t index = 0; index < sizeof plain / sizeof *plain; index++) {
    if ((value = after(word, plain[index])) && !*value)
      return 1;
  }
  for (size_t index = 0; index < sizeof valued / sizeof *valued; index++) {
    if ((value = after(word, valued[index][0])))
      return add(valued[index][1], value), 1;
  }
  if ((value = after(word, "F")))
    return atol(value) > 0;
  return !after(word, "") && (add("", word), 1);
}

// A Korean Windows has its messages in CP949, on standard output.
static void tell_the_errors(void) {
  static const char undeclared[] = "\xbc\xb1\xbe\xf0\xb5\xc7\xc1\xf6 \xbe\xca\xc0\xba";
  FILE *said = fopen("said.txt", "r");
  char file[256];
  int number;
  while (fgets(line, sizeof line, said)) {
    if (strstr(line, "error") && sscanf(line, "%255[^:]:%d", file, &number) == 2)
      printf("%s(%d): error C2065: %s\n", file, number, undeclared);
  }
}

int main(int count, char **words) {
  char *installer = strstr(words[0], "Installer");
  if (installer) {
    printf("installationName: VisualStudio/17.8.0\ninstallationVersion: 17.8.0.0\n");
    printf("installationPath: %.*s2022\n", (int)(installer - words[0]), words[0]);
    return 0;
  }
  if (count == 1) {
    fputs("Microsoft (R) C/C++ Optimizing Compiler Version 19.38 for x64\n", stderr);
    return puts("usage: cl [ option... ] filename... [ /link linkoption... ]") < 0;
  }
  for (int index = 1; index < count; index++) {
    if (!translate(words[index]))
      return printf("cl : Command line error D8021 : invalid option '%s'\n", words[index]), 2;
  }
  if (getenv("_CL_") && !translate(getenv("_CL_")))
    return puts("cl : Command line error D8021 : invalid option in _CL_"), 2;
  if (!getenv("INCLUDE") || !getenv("LIB"))
    return puts("main.cpp(1): fatal error C1034: stdio.h: no include path set"), 2;
  add("2>said.txt", "");
  return system(command) == 0 ? 0 : (tell_the_errors(), 2);
}
