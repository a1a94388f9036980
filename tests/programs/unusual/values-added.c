// verdict: wrong-answer
// observations: movement-right
// stage: roll
// Adds the cell to the bottom face instead of replacing the value there.
#include <stdio.h>

int map[21][21];
int net[4][3]; /* 전개도: [1][1]이 윗면, [3][1]이 바닥 */

void shift(int *a, int *b, int *c, int *d) {
    int keep = *a;
    *a = *b;
    *b = *c;
    *c = *d;
    *d = keep;
}

int main(void) {
    int n, m, x, y, k, i, j, cmd;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) scanf("%d", &map[i][j]);
    for (i = 0; i < k; i++) {
        scanf("%d", &cmd);
        if (cmd == 1 && y + 1 < m) {
            y++;
            shift(&net[1][1], &net[1][0], &net[3][1], &net[1][2]);
        } else if (cmd == 2 && y > 0) {
            y--;
            shift(&net[1][1], &net[1][2], &net[3][1], &net[1][0]);
        } else if (cmd == 3 && x > 0) {
            x--;
            shift(&net[1][1], &net[2][1], &net[3][1], &net[0][1]);
        } else if (cmd == 4 && x + 1 < n) {
            x++;
            shift(&net[1][1], &net[0][1], &net[3][1], &net[2][1]);
        } else {
            continue;
        }
        if (map[x][y]) {
            net[3][1] += map[x][y];
            map[x][y] = 0;
        } else {
            map[x][y] = net[3][1];
        }
        printf("%d\n", net[1][1]);
    }
    return 0;
}
