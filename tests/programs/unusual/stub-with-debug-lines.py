# verdict: wrong-answer
# observations: unexplained
# stage: one-move
# warnings: extra-output, no-answer
# Unfinished: it only shows each command.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))
for c in commands:
    print("command", c)  # <- here
