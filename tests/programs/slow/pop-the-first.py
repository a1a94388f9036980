n = int(input())
a = list(map(int, input().split()))
present = set(a)
while a:
    x = a.pop(0)  # hot
    print(int(x + 1 in present))
