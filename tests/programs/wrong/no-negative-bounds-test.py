# verdict: wrong-answer or runtime-error
# rules: bounds
# ids: wall-missing
# commands: 1
# Tests only the south and east walls, so negative indices wrap round until they run out.
import sys
input = sys.stdin.readline

# 위, 북, 동, 서, 남, 아래
TURN = {
    1: (3, 1, 0, 5, 4, 2),
    2: (2, 1, 5, 0, 4, 3),
    3: (4, 0, 2, 3, 5, 1),
    4: (1, 5, 2, 3, 0, 4),
}
STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

N, M, r, c, K = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(N)]
dice = [0] * 6

for order in map(int, input().split()):
    dr, dc = STEP[order]
    if r + dr < N and c + dc < M:
        r += dr
        c += dc
        dice = [dice[i] for i in TURN[order]]
        if grid[r][c]:  # <- here
            dice[5] = grid[r][c]
            grid[r][c] = 0
        else:
            grid[r][c] = dice[5]
        print(dice[0])
