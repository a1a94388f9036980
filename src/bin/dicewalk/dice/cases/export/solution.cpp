#include <iostream>
#include <utility>
#include <vector>

int main() {
  int rows, cols, row, col, count;
  std::cin >> rows >> cols >> row >> col >> count;
  std::vector<std::vector<int>> map(rows, std::vector<int>(cols));
  for (auto &cells : map)
    for (int &cell : cells)
      std::cin >> cell;

  // Sides are indexed as the commands are: east, west, north, south.
  const int down[] = {0, 0, -1, 1}, right[] = {1, -1, 0, 0};
  int top = 0, bottom = 0, side[4] = {};
  for (int command; count-- > 0 && std::cin >> command;) {
    const int ahead = command - 1, behind = ahead ^ 1;
    const int r = row + down[ahead], c = col + right[ahead];
    if (r < 0 || r >= rows || c < 0 || c >= cols)
      continue;
    row = r, col = c;
    top = std::exchange(side[behind], std::exchange(bottom, std::exchange(side[ahead], top)));
    int &cell = map[row][col];
    if (cell == 0)
      cell = bottom;
    else
      bottom = std::exchange(cell, 0);
    std::cout << top << '\n';
  }
}
