# verdict: wrong-answer
# rules: start, blocked, roll, copy
# ids: start-elsewhere, blocked-prints, rolls-alike, cell-not-cleared
# commands: 1
# Starts at row 0, column 0, prints after an ignored command, turns east when it moves west, and never empties a cell.
def solve():
    h, w, row, col, _ = map(int, input().split())
    area = [list(map(int, input().split())) for _ in range(h)]
    row, col = 0, 0
    value = [0] * 7
    up, front, right = 1, 5, 3  # 마주 보는 면의 합은 7
    result = []
    for move in input().split():
        nr = row + (move == "4") - (move == "3")
        nc = col + (move == "1") - (move == "2")
        if nr not in range(h) or nc not in range(w):
            result.append(value[up])
            continue
        row, col = nr, nc
        if move == "1":
            up, right = 7 - right, up
        elif move == "2":
            up, right = 7 - right, up
        elif move == "3":
            up, front = front, 7 - up
        else:
            up, front = 7 - front, up
        if area[row][col] == 0:
            area[row][col] = value[7 - up]
        else:
            value[7 - up] = area[row][col]
        result.append(value[up])
    print("\n".join(map(str, result)))


solve()
