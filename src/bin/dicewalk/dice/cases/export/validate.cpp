// Exits 42 if standard input is a case in the strict format and limits, else 43.
#include <cstdio>
#include <cstdlib>

static void require(bool condition) {
  if (!condition)
    std::exit(43);
}

// Reads a number with no sign or leading zero, and the one space or line end after it.
static int number(int low, int high, bool ends_line) {
  int value = 0, digits = 0, c;
  for (; (c = std::getchar()) >= '0' && c <= '9'; digits++) {
    require(digits == 0 || value != 0);
    value = value * 10 + (c - '0');
    require(value <= high);
  }
  require(digits > 0 && value >= low && c == (ends_line ? '\n' : ' '));
  return value;
}

int main() {
  const int rows = number(1, 20, false), cols = number(1, 20, false);
  const int x = number(0, rows - 1, false), y = number(0, cols - 1, false);
  const int count = number(1, 1000, true);
  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++)
      number(0, row == x && col == y ? 0 : 9, col == cols - 1);
  for (int i = 1; i <= count; i++)
    number(1, 4, i == count);
  require(std::getchar() == EOF);
  return 42;
}
