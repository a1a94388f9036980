#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int board[20][20];

int main(void) {
    // ABOUT_THE_HEADER
    int n, m, x, y, k;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            scanf("%d", &board[i][j]);
        }
    }

    for (int i = 0; i < k; i++) {
        // ABOUT_THE_COMMANDS
        int command;
        scanf("%d", &command);
        // YOUR_TURN
    }
    return 0;
}
