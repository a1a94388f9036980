# verdict: accepted
# No mistake: looks each step up by its command.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))
steps = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
up = down = east = west = north = south = 0
for c in commands:
    nx, ny = x + steps[c][0], y + steps[c][1]
    if not (0 <= nx < n and 0 <= ny < m):
        continue
    x, y = nx, ny
    if c == 1:
        up, east, down, west = west, up, east, down
    elif c == 2:
        up, west, down, east = east, up, west, down
    elif c == 3:
        up, north, down, south = south, up, north, down
    else:
        up, south, down, north = north, up, south, down
    if board[x][y] == 0:
        board[x][y] = down
    else:
        down = board[x][y]
        board[x][y] = 0
    print(up)
