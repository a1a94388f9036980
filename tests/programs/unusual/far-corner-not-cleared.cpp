// verdict: wrong-answer
// observations: movement-right, only-from-size
// stage: full
// Fails to empty one cell only, at row 19, column 19.
#include <cstdio>

struct Die {
    int up, down, left, right, front, back;
};

Die turned(Die d, int dir) {
    switch (dir) {
    case 1: return {d.left, d.right, d.down, d.up, d.front, d.back};
    case 2: return {d.right, d.left, d.up, d.down, d.front, d.back};
    case 3: return {d.front, d.back, d.left, d.right, d.down, d.up};
    default: return {d.back, d.front, d.left, d.right, d.up, d.down};
    }
}

int field[22][22];

int main() {
    int N, M, r, c, K;
    scanf("%d%d%d%d%d", &N, &M, &r, &c, &K);
    for (int i = 0; i < N; ++i)
        for (int j = 0; j < M; ++j) scanf("%d", &field[i][j]);
    Die die = {};
    for (int step = 0; step < K; ++step) {
        int dir, nr = r, nc = c;
        scanf("%d", &dir);
        if (dir == 1) ++nc;
        else if (dir == 2) --nc;
        else if (dir == 3) --nr;
        else ++nr;
        bool inside = 0 <= nr && nr < N && 0 <= nc && nc < M;
        if (!inside) continue;
        r = nr, c = nc;
        die = turned(die, dir);
        int &cell = field[r][c];
        if (cell != 0) {
            die.down = cell;
            if (r * 20 + c < 399) cell = 0;
        } else {
            cell = die.down;
        }
        printf("%d\n", die.up);
    }
}
