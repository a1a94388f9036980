# verdict: runtime-error
# rules: direction
# ids: crash-on-command
# commands: 1
# Indexes a list of four moves with the command itself, so command 4 raises IndexError.
from collections import deque

n, m, x, y, k = map(int, input().split())
maps = []
for _ in range(n):
    maps.append(list(map(int, input().split())))
orders = list(map(int, input().split()))

garo = deque([0, 0, 0, 0])  # 위, 동, 아래, 서
sero = deque([0, 0, 0, 0])  # 위, 남, 아래, 북
moves = [(0, 0), (0, 1), (0, -1), (-1, 0)]

for o in orders:
    a, b = moves[o]  # <- here
    if not (0 <= x + a < n and 0 <= y + b < m):
        continue
    x, y = x + a, y + b
    if o <= 2:
        garo.rotate(b)
        sero[0], sero[2] = garo[0], garo[2]
    else:
        sero.rotate(a)
        garo[0], garo[2] = sero[0], sero[2]
    if maps[x][y] == 0:
        maps[x][y] = garo[2]
    else:
        garo[2] = sero[2] = maps[x][y]
        maps[x][y] = 0
    print(garo[0])
