#include <iostream>
using namespace std;

int board[20][20];

int main() {
    // ABOUT_THE_HEADER
    int n, m, x, y, k;
    cin >> n >> m >> x >> y >> k;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
        }
    }

    for (int i = 0; i < k; i++) {
        // ABOUT_THE_COMMANDS
        int command;
        cin >> command;
        // YOUR_TURN
    }
    return 0;
}
