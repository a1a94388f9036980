# ABOUT_THE_HEADER
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))

for command in commands:
    # ABOUT_THE_COMMANDS
    # YOUR_TURN
    pass
