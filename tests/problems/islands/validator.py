import sys

lines = sys.stdin.read().split("\n")
assert lines.pop() == ""
n, m = map(int, lines[0].split(" "))
assert n >= 1 and m >= 1 and len(lines) == n + 1
assert all(len(row) == m and set(row) <= set("#.") for row in lines[1:])
