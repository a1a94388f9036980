// The floor for any solver: the exchange alone, with every position and label worked out already.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOVES = 1 << 14, SIDE = 20 };
static int places[MOVES];
static unsigned char bottoms[MOVES], tops[MOVES], cells[SIDE * SIDE], values[8];

static void plan(void) {
  const int ring[4][4] = {{0, 4, 1, 5}, {0, 5, 1, 4}, {0, 2, 1, 3}, {0, 3, 1, 2}};
  int x = 0, y = 0, labels[6] = {1, 6, 2, 5, 3, 4};
  for (int i = 0; i < MOVES;) {
    const int way = rand() % 4, nx = x + (way == 3) - (way == 2), ny = y + (way == 0) - (way == 1);
    if (nx < 0 || nx >= SIDE || ny < 0 || ny >= SIDE)
      continue;
    const int *r = ring[way], last = labels[r[3]];
    for (int j = 3; j > 0; j--)
      labels[r[j]] = labels[r[j - 1]];
    labels[0] = last, x = nx, y = ny;
    places[i] = x * SIDE + y, bottoms[i++] = labels[1];
  }
  for (int i = 0; i < SIDE * SIDE; i++)
    cells[i] = rand() % 10;
}

int main(void) {
  plan();
  const int rounds = 10000;
  unsigned checksum = 0;
  const clock_t started = clock();
  for (int round = 0; round < rounds; round++) {
    for (int i = 0; i < MOVES; i++) {
      const unsigned cell = cells[places[i]], given = values[bottoms[i]] & -(cell == 0);
      cells[places[i]] = given, values[bottoms[i]] = given | cell;
      tops[i] = values[7 - bottoms[i]];
    }
    checksum += tops[round % MOVES];
  }
  const double nanoseconds = 1e9 * (clock() - started) / CLOCKS_PER_SEC / rounds / MOVES;
  printf("The exchange alone: %.2f ns a move (checksum %u)\n", nanoseconds, checksum);
}
