// verdict: accepted
// No mistake: a struct of faces, a switch, and every standard header.
#include <bits/stdc++.h>
using namespace std;

struct Dice {
    int top, bottom, east, west, north, south;
};

int N, M, x, y, K;
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};
Dice dice;

bool inside(int r, int c) {
    return r >= 0 && r < N && c >= 0 && c < M;
}

void roll(int dir) {
    Dice old = dice;
    switch (dir) {
    case 1:
        dice.top = old.west;
        dice.east = old.top;
        dice.bottom = old.east;
        dice.west = old.bottom;
        break;
    case 2:
        dice.top = old.east;
        dice.west = old.top;
        dice.bottom = old.west;
        dice.east = old.bottom;
        break;
    case 3:
        dice.top = old.south;
        dice.north = old.top;
        dice.bottom = old.north;
        dice.south = old.bottom;
        break;
    case 4:
        dice.top = old.north;
        dice.south = old.top;
        dice.bottom = old.south;
        dice.north = old.bottom;
        break;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> N >> M >> x >> y >> K;
    vector<vector<int>> board(N, vector<int>(M));
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            cin >> board[i][j];
    while (K--) {
        int dir;
        cin >> dir;
        if (!inside(x + dx[dir], y + dy[dir])) continue;
        x += dx[dir];
        y += dy[dir];
        roll(dir);
        if (board[x][y] == 0) {
            board[x][y] = dice.bottom;
        } else {
            dice.bottom = board[x][y];
            board[x][y] = 0;
        }
        cout << dice.top << "\n";
    }
    return 0;
}
