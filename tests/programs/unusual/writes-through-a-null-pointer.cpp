// verdict: runtime-error
// observations: crashes-on-every-move
// stage: one-move
// A crash that names no line by itself.
#include <cstdio>

int *moves;
int n, m, x, y, k;
int board[25][25];
int dice[7]; // 1 위, 2 북, 3 동, 4 서, 5 남, 6 아래
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};

void roll(int d) {
    int t = dice[1];
    if (d == 1) { dice[1] = dice[4]; dice[4] = dice[6]; dice[6] = dice[3]; dice[3] = t; }
    if (d == 2) { dice[1] = dice[3]; dice[3] = dice[6]; dice[6] = dice[4]; dice[4] = t; }
    if (d == 3) { dice[1] = dice[5]; dice[5] = dice[6]; dice[6] = dice[2]; dice[2] = t; }
    if (d == 4) { dice[1] = dice[2]; dice[2] = dice[6]; dice[6] = dice[5]; dice[5] = t; }
}

int main() {
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &board[i][j]);
    while (k--) {
        int d;
        scanf("%d", &d);
        int nx = x + dx[d], ny = y + dy[d];
        if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
        x = nx;
        y = ny;
        roll(d);
        *moves += 1; // <- here
        if (board[x][y] == 0) {
            board[x][y] = dice[6];
        } else {
            dice[6] = board[x][y];
            board[x][y] = 0;
        }
        printf("%d\n", dice[1]);
    }
    return 0;
}
