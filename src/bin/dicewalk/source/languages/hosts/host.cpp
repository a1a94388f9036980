// This file is linked to a schema, and runs it once for each request, in a new process.
// `execute/host.rs` has the protocol. The program begins by calling `dw_on`, which serves the
// requests, and returns only in those new processes. The file is valid as both C and C++.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#define O_BINARY 0
#endif

static const char VARIABLE[] = "DICEWALK_RUN";
static char line[1 << 12], buffer[1 << 16];
static const long long FUEL_PER_MILLISECOND = 5000;
// The exit status of a run that has burnt all its fuel.
static const int STOPPED = 113;
// The descriptor of the file in which a run leaves how much fuel it burnt.
static const int LEDGER = 60;
static int on[1 << 13];
static long long fuel, burnt;

static void fill(int file, FILE *from, long length) {
  while (length > 0) {
    size_t got = fread(buffer, 1, length < (long)sizeof buffer ? length : sizeof buffer, from);
    if (got == 0 || write(file, buffer, got) < 0)
      _exit(1);
    length -= got;
  }
  lseek(file, 0, SEEK_SET);
}

// Puts an empty file in place of a standard stream.
static void renew(int stream, const char *name) {
  close(stream);
  // Truncating would make ext4 write the old file out.
  unlink(name);
  open(name, O_RDWR | O_CREAT | O_TRUNC | O_BINARY, 0600);
}

static void reply(FILE *replies, const char *status, long most_output) {
  long long used = 0;
  lseek(LEDGER, 0, SEEK_SET);
  if (read(LEDGER, &used, sizeof used) != sizeof used)
    _exit(1);
  long length = lseek(1, 0, SEEK_END);
  if (length > most_output)
    status = "stopped", length = 0;
  fprintf(replies, "\x1e%s %ld %ld\n", status, (long)(used * 1000 / FUEL_PER_MILLISECOND), length);
  lseek(1, 0, SEEK_SET);
  for (int got; length > 0 && (got = (int)read(1, buffer, sizeof buffer)) > 0; length -= got)
    fwrite(buffer, 1, got, replies);
  fflush(replies);
}

static void note_what_was_burnt() {
  lseek(LEDGER, 0, SEEK_SET);
  if (write(LEDGER, &burnt, sizeof burnt) < 0)
    _exit(1);
}

// Serves requests, and returns only in a child process, with the line of that child's request.
static char *serve() {
  FILE *requests = fdopen(dup(0), "rb"), *replies = fdopen(dup(1), "wb");
#ifdef _WIN32
  _setmode(_fileno(requests), O_BINARY);
  _setmode(_fileno(replies), O_BINARY);
#endif
  dup2(open("dicewalk-fuel", O_RDWR | O_CREAT | O_BINARY, 0600), LEDGER);
  while (fgets(line, sizeof line, requests)) {
    long most_output = 0;
    sscanf(line, "run %*s %ld", &most_output);
    renew(0, "dicewalk-input");
    renew(1, "dicewalk-output");
    fill(0, requests, atol(strrchr(line, ' ')));
    note_what_was_burnt();
#ifdef _WIN32
    _putenv_s(VARIABLE, line);
    int code = (int)_spawnl(_P_WAIT, "main.exe", "main", NULL);
#else
    if (fork() == 0) {
      rlim_t most = most_output + 1;
      struct rlimit output = {most, most};
      setrlimit(RLIMIT_FSIZE, &output);
      return line;
    }
    int status = -1;
    wait(&status);
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#endif
    reply(replies, code == 0 ? "ok" : code == STOPPED ? "stopped" : "0", most_output);
  }
  _exit(0);
}

int dw_on(int site) {
  static char *next;
  if (!next) {
    next = getenv(VARIABLE) ? getenv(VARIABLE) : serve();
    atexit(note_what_was_burnt);
    fuel = FUEL_PER_MILLISECOND * strtol(next + strlen("run"), &next, 10);
    next = strchr(next + 1, ' ');
    while (next[1] != ',' && next[1] != ' ') {
      long switched = strtol(next + 1, &next, 10);
      on[switched] = (int)strtol(next + 1, &next, 10);
    }
  }
  if (++burnt > fuel)
    _exit(STOPPED);
  return on[site];
}

// This replaces `system`, so that `system("pause")` does not wait for a key.
#ifdef __cplusplus
extern "C"
#endif
    int
    system(const char *command) {
  (void)command;
  return 0;
}
