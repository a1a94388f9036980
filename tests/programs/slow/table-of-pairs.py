n = int(input())
a = list(map(int, input().split()))
table = []
for x in a:
    table.append([y == x + 1 for y in a])  # hot
for row in table:
    print(int(any(row)))
