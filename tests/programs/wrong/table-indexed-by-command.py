# verdict: wrong-answer or runtime-error
# rules: direction
# ids: command-off-by-one
# commands: 1
# Indexes four-entry tables by the command itself.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
cmds = list(map(int, input().split()))
dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]
dice = [0] * 6
def turn(d):
    a, b, c, e, f, g = dice
    if d == 1: dice[:] = e, b, a, g, f, c
    elif d == 2: dice[:] = c, b, g, a, f, e
    elif d == 3: dice[:] = f, a, c, e, g, b
    else: dice[:] = b, g, c, e, a, f
for d in cmds:
    nx, ny = x + dx[d], y + dy[d]  # <- here
    if not (0 <= nx < n and 0 <= ny < m):
        continue
    x, y = nx, ny
    turn(d)
    if board[x][y] == 0:
        board[x][y] = dice[5]
    else:
        dice[5] = board[x][y]
        board[x][y] = 0
    print(dice[0])
