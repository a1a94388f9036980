// Goes before a switched program; `bulk/switched.rs` explains it. Its variable holds the fuel, and
// then a unit and a variant as often as needed.
#include <stdio.h>
#include <stdlib.h>

static int dw_on(int unit) {
  static int on[1 << 12], is_read;
  static long fuel;
  if (!is_read) {
    char *next = getenv("DICEWALK_SWITCHES");
    is_read = 1;
    fuel = strtol(next, &next, 10);
    while (next[0] == ',' && next[1]) {
      long switched = strtol(next + 1, &next, 10);
      on[switched] = (int)strtol(next + 1, &next, 10);
    }
  }
  if (--fuel < 0) exit(1);
  return on[unit];
}

// There is no one to press a key.
#define system(command) 0
