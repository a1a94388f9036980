# verdict: wrong-answer
# rules: copy
# ids: zero-cell-not-written
# commands: 9
# A second if stands where else belongs, so a cell that has just been written is emptied again.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))

dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
top = bottom = east = west = north = south = 0

for c in commands:
    nx, ny = x + dx[c], y + dy[c]
    if nx < 0 or nx >= n or ny < 0 or ny >= m:
        continue
    x, y = nx, ny
    if c == 1:
        top, east, bottom, west = west, top, east, bottom
    elif c == 2:
        top, east, bottom, west = east, bottom, west, top
    elif c == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, north, bottom, south = north, bottom, south, top
    if board[x][y] == 0:
        board[x][y] = bottom
    if board[x][y] != 0:
        bottom = board[x][y]
        board[x][y] = 0
    print(top)
