n = int(input())
a = list(map(int, input().split()))
from bisect import bisect_left
for x in a:
    b = sorted(a)  # hot
    at = bisect_left(b, x + 1)
    print(int(at < n and b[at] == x + 1))
