# verdict: accepted
# No mistake: unpacks the die and fills the same list again.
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
    nx, ny = x + dx[d-1], y + dy[d-1]
    if not (0 <= nx < n and 0 <= ny < m):
        continue
    x, y = nx, ny
    turn(d)
    if board[nx][ny] == 0:
        board[nx][ny] = dice[5]
    else:
        dice[5] = board[nx][ny]
        board[nx][ny] = 0
    print(dice[0])
