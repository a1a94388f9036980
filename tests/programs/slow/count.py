n = int(input())
a = list(map(int, input().split()))
for i in range(n):
    print(min(1, a.count(a[i] + 1)))  # hot
