// Is linked to a switched program, and runs it once for each request, in a new process.
// `bulk/host.rs` has the protocol. The program's first initial value calls `dw_on`, which serves
// the requests, and returns only in those new processes.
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
static int on[1 << 12];
static long fuel;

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

// The request's line, in the process that is to run the program.
static char *serve() {
  FILE *requests = fdopen(dup(0), "rb"), *replies = fdopen(dup(1), "wb");
#ifdef _WIN32
  _setmode(_fileno(requests), O_BINARY);
  _setmode(_fileno(replies), O_BINARY);
#endif
  while (fgets(line, sizeof line, requests)) {
    renew(0, "dicewalk-input");
    renew(1, "dicewalk-output");
    long given = atol(strrchr(line, ' '));
    fill(0, requests, given);
    int status = -1;
#ifdef _WIN32
    _putenv_s(VARIABLE, line);
    status = (int)_spawnl(_P_WAIT, "main.exe", "main", NULL);
#else
    if (fork() == 0) {
      rlim_t most = 1024 + 4 * given;
      struct rlimit output = {most, most};
      setrlimit(RLIMIT_FSIZE, &output);
      return line;
    }
    wait(&status);
#endif
    lseek(1, 0, SEEK_SET);
    int length = (int)read(1, buffer, sizeof buffer);
    fprintf(replies, "\x1e%s %d\n", status == 0 ? "ok" : "0", length);
    fwrite(buffer, 1, length, replies);
    fflush(replies);
  }
  _exit(0);
}

int dw_on(int unit) {
  static char *next;
  if (!next) {
    next = getenv(VARIABLE) ? getenv(VARIABLE) : serve();
    fuel = 5000 * strtol(next + strlen("run"), &next, 10);
    while (next[1] != ',' && next[1] != ' ') {
      long switched = strtol(next + 1, &next, 10);
      on[switched] = (int)strtol(next + 1, &next, 10);
    }
  }
  if (--fuel < 0)
    _exit(1);
  return on[unit];
}

// For `system("pause")`: there is no one to press a key.
extern "C" int system(const char *) { return 0; }
