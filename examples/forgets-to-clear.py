# A model-written solution with one mistake. Try: dicewalk check examples/forgets-to-clear.py
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
top = bottom = north = south = east = west = 0

for command in map(int, input().split()):
    dx, dy = [(0, 1), (0, -1), (-1, 0), (1, 0)][command - 1]
    if not (0 <= x + dx < n and 0 <= y + dy < m):
        continue
    x, y = x + dx, y + dy
    if command == 1:
        top, east, bottom, west = west, top, east, bottom
    elif command == 2:
        top, west, bottom, east = east, top, west, bottom
    elif command == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, south, bottom, north = north, top, south, bottom
    if board[x][y] == 0:
        board[x][y] = bottom
    else:
        bottom = board[x][y]
    print(top)
