// What a learner would submit: scanf, printf and a vector of vectors.
#include <cstdio>
#include <vector>

int main() {
  int n, m, x, y, k;
  if (std::scanf("%d %d %d %d %d", &n, &m, &x, &y, &k) != 5)
    return 1;
  std::vector<std::vector<int>> map(n, std::vector<int>(m));
  for (auto &row : map)
    for (int &cell : row)
      if (std::scanf("%d", &cell) != 1)
        return 1;
  const int dx[] = {0, 0, -1, 1}, dy[] = {1, -1, 0, 0};
  const int ring[4][4] = {{0, 4, 1, 5}, {0, 5, 1, 4}, {0, 2, 1, 3}, {0, 3, 1, 2}};
  int die[6] = {};
  for (int command; k-- > 0 && std::scanf("%d", &command) == 1;) {
    const int nx = x + dx[command - 1], ny = y + dy[command - 1];
    if (nx < 0 || nx >= n || ny < 0 || ny >= m)
      continue;
    x = nx, y = ny;
    const int *r = ring[command - 1], last = die[r[3]];
    for (int i = 3; i > 0; i--)
      die[r[i]] = die[r[i - 1]];
    die[0] = last;
    if (map[x][y] == 0)
      map[x][y] = die[1];
    else
      die[1] = map[x][y], map[x][y] = 0;
    std::printf("%d\n", die[0]);
  }
}
