n, m = map(int, input().split())
land = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "#"}
count = 0
while land:
    count += 1
    stack = [land.pop()]
    while stack:
        r, c = stack.pop()
        for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if near in land:
                land.remove(near)
                stack.append(near)
print(count)
