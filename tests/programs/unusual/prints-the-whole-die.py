# verdict: wrong-answer
# warnings: extra-output, no-answer
# stage: one-move
# Prints the whole die in place of its top face. Its last number is no labelled answer.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
TURN = {1: (3, 1, 0, 5, 4, 2), 2: (2, 1, 5, 0, 4, 3), 3: (4, 0, 2, 3, 5, 1), 4: (1, 5, 2, 3, 0, 4)}
STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
die = [0] * 6

for order in map(int, input().split()):
    dx, dy = STEP[order]
    if 0 <= x + dx < n and 0 <= y + dy < m:
        x, y = x + dx, y + dy
        die = [die[i] for i in TURN[order]]
        if board[x][y]:
            die[5], board[x][y] = board[x][y], 0
        else:
            board[x][y] = die[5]
        print(die)  # <- here
