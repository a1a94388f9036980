import sys

lines = sys.stdin.read().split("\n")
assert lines.pop() == ""
n, m = map(int, lines[0].split(" "))
assert m >= 1 and len(lines) == m + 1
for line in lines[1:]:
    a, b = map(int, line.split(" "))
    assert 1 <= a < b <= n
