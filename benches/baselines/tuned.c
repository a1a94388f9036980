// What a contestant chasing the top of the table would submit: 64 KB buffers, its own number
// parser, a byte a cell, the faces in registers, and an exchange without a branch.
#include <stdlib.h>
#include <unistd.h>

enum { SIZE = 1 << 16 };
static char in[SIZE], out[SIZE];
static char *next = in, *end = in;

static inline int byte(void) {
  if (__builtin_expect(next == end, 0)) {
    const long count = read(0, in, SIZE);
    if (count <= 0)
      exit(1);
    next = in, end = in + count;
  }
  return *next++;
}

static inline int digit(void) {
  int c;
  while ((c = byte()) < '0') {
  }
  return c - '0';
}

static inline long number(void) {
  long value = digit();
  for (int c; (c = byte()) >= '0';)
    value = value * 10 + (c - '0');
  return value;
}

int main(void) {
  const long n = number(), m = number();
  long x = number(), y = number(), k = number();
  unsigned char *map = malloc(n * m);
  for (long i = 0; i < n * m; i++)
    map[i] = number();
  unsigned top = 0, bottom = 0, north = 0, south = 0, east = 0, west = 0;
  long used = 0;
  while (k--) {
    const unsigned old = top;
    switch (digit()) {
    case 1:
      if (y == m - 1)
        continue;
      y++, top = west, west = bottom, bottom = east, east = old;
      break;
    case 2:
      if (y == 0)
        continue;
      y--, top = east, east = bottom, bottom = west, west = old;
      break;
    case 3:
      if (x == 0)
        continue;
      x--, top = south, south = bottom, bottom = north, north = old;
      break;
    default:
      if (x == n - 1)
        continue;
      x++, top = north, north = bottom, bottom = south, south = old;
    }
    const unsigned cell = map[x * m + y], given = bottom & -(cell == 0);
    map[x * m + y] = given, bottom = given | cell;
    out[used++] = '0' + top, out[used++] = '\n';
    if (used == SIZE) {
      if (write(1, out, used) != used)
        return 1;
      used = 0;
    }
  }
  return write(1, out, used) != used;
}
