# verdict: wrong-answer
# rules: direction, blocked, copy
# ids: wrong-move, blocked-prints, zero-cell-not-written
# commands: 1
# Moves south on 3 and north on 4, prints 0 for an ignored command, and never writes to an empty cell.
import sys
input = sys.stdin.readline

# 위, 북, 동, 서, 남, 아래
TURN = {
    1: (3, 1, 0, 5, 4, 2),
    2: (2, 1, 5, 0, 4, 3),
    3: (4, 0, 2, 3, 5, 1),
    4: (1, 5, 2, 3, 0, 4),
}
STEP = {1: (0, 1), 2: (0, -1), 3: (1, 0), 4: (-1, 0)}

N, M, r, c, K = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(N)]
dice = [0] * 6

for order in map(int, input().split()):
    dr, dc = STEP[order]
    if 0 <= r + dr < N and 0 <= c + dc < M:
        r += dr
        c += dc
        dice = [dice[i] for i in TURN[order]]
        if grid[r][c]:
            dice[5] = grid[r][c]
            grid[r][c] = 0
        print(dice[0])
    else:
        print(0)
