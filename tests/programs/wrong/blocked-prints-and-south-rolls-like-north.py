# verdict: wrong-answer
# rules: blocked, roll
# ids: blocked-prints, rolls-alike
# commands: 1
# Prints the top after an ignored command, and turns the die north when it moves south.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))

dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
top = bottom = east = west = north = south = 0

for c in commands:
    nx, ny = x + dx[c], y + dy[c]
    if nx < 0 or nx >= n or ny < 0 or ny >= m:
        print(top)
        continue
    x, y = nx, ny
    if c == 1:
        top, east, bottom, west = west, top, east, bottom
    elif c == 2:
        top, east, bottom, west = east, bottom, west, top
    elif c == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, north, bottom, south = south, top, north, bottom
    if board[x][y] == 0:
        board[x][y] = bottom
    else:
        bottom = board[x][y]
        board[x][y] = 0
    print(top)
