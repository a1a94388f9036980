n = int(input())
a = list(map(int, input().split()))
for x in a:
    print(1 if x + 1 in a else 0)  # hot
