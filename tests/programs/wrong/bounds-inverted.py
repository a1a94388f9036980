# verdict: wrong-answer or runtime-error
# rules: bounds
# ids: wall-test-inverted
# commands: 1
# Skips the moves that stay on the map and makes those that leave it.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))

dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
top = bottom = east = west = north = south = 0

for c in commands:
    nx, ny = x + dx[c], y + dy[c]
    if 0 <= nx < n and 0 <= ny < m:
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
    if board[x][y] == 0:  # <- here
        board[x][y] = bottom
    else:
        bottom = board[x][y]
        board[x][y] = 0
    print(top)
