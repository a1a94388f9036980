# verdict: wrong-answer
# rules: roll
# ids: one-face
# commands: 3
# Remembers only the top face and looks the next one up by direction, losing how the die is turned.
n, m, x, y, k = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]

# 지금 윗면 번호 -> 동, 서, 북, 남으로 굴린 뒤의 윗면 번호
after = {
    1: [4, 3, 5, 2],
    2: [4, 3, 1, 6],
    3: [1, 6, 5, 2],
    4: [6, 1, 5, 2],
    5: [4, 3, 6, 1],
    6: [3, 4, 2, 5],
}
dirs = [(0, 1), (0, -1), (-1, 0), (1, 0)]
written = [0] * 7
now = 1

for d in map(int, input().split()):
    nx, ny = x + dirs[d - 1][0], y + dirs[d - 1][1]
    if 0 <= nx < n and 0 <= ny < m:
        x, y = nx, ny
        now = after[now][d - 1]
        if arr[x][y] == 0:
            arr[x][y] = written[7 - now]
        else:
            written[7 - now] = arr[x][y]
            arr[x][y] = 0
        print(written[now])
