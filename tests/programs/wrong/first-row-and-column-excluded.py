# verdict: wrong-answer
# rules: bounds
# ids: wall-too-near
# commands: 1
# Refuses any move that ends in row 0 or column 0.
def solve():
    h, w, row, col, _ = map(int, input().split())
    area = [list(map(int, input().split())) for _ in range(h)]
    value = [0] * 7
    up, front, right = 1, 5, 3  # 마주 보는 면의 합은 7
    result = []
    for move in input().split():
        nr = row + (move == "4") - (move == "3")
        nc = col + (move == "1") - (move == "2")
        if not (0 < nr < h and 0 < nc < w):
            continue
        row, col = nr, nc
        if move == "1":
            up, right = 7 - right, up
        elif move == "2":
            up, right = right, 7 - up
        elif move == "3":
            up, front = front, 7 - up
        else:
            up, front = 7 - front, up
        if area[row][col] == 0:
            area[row][col] = value[7 - up]
        else:
            value[7 - up], area[row][col] = area[row][col], 0
        result.append(value[up])
    print("\n".join(map(str, result)))


solve()
