def walk(row, column):
    global paths
    if row == 0 or column == 0:
        paths += 1
        return
    walk(row - 1, column)  # busy
    walk(row, column - 1)
paths = 0
walk(*map(int, input().split()))
print(paths)
