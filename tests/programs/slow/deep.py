n = int(input())
a = list(map(int, input().split()))
present = set(a)
def answer(i):
    if i < n:
        print(int(a[i] + 1 in present))
        answer(i + 1)
answer(0)
