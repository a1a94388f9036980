# verdict: wrong-answer
# observations: movement-right
# stage: roll
# Every row of the map is the same list, so a write to one cell changes its whole column.
n, m, x, y, k = map(int, input().split())
board = [[0] * m] * n
for i in range(n):
    for j, v in enumerate(input().split()):
        board[i][j] = int(v)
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
    else:
        bottom = board[x][y]
        board[x][y] = 0
    print(top)
