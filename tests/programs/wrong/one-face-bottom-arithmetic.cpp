// verdict: wrong-answer
// rules: roll
// ids: one-face
// commands: 3
// Remembers only the bottom face and adds a fixed offset for each direction.
#include <cstdio>

// Faces i and (i + 3) % 6 are opposite.
int nextFloor(int under, int dir) {
    if (dir == 1) return (under + 1) % 6;
    if (dir == 2) return (under + 5) % 6;
    if (dir == 3) return (under + 2) % 6;
    return (under + 4) % 6;
}

int a[20][20], side[6];

int main() {
    int n, m, x, y, k, under = 0;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m][i % m]);
    for (int dir; k > 0; k--) {
        scanf("%d", &dir);
        int p = x + (dir == 4) - (dir == 3);
        int q = y + (dir == 1) - (dir == 2);
        if (p < 0 || p == n || q < 0 || q == m) continue;
        x = p, y = q;
        under = nextFloor(under, dir);
        if (a[x][y]) side[under] = a[x][y], a[x][y] = 0;
        else a[x][y] = side[under];
        printf("%d\n", side[(under + 3) % 6]);
    }
}
