"""What a learner would submit: split, tuple swaps and one join."""


def main() -> None:
    n, m, x, y, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    top = bottom = north = south = east = west = 0
    answer = []
    for command in input().split():
        if command == "1" and y < m - 1:
            y, top, east, bottom, west = y + 1, west, top, east, bottom
        elif command == "2" and y > 0:
            y, top, west, bottom, east = y - 1, east, top, west, bottom
        elif command == "3" and x > 0:
            x, top, north, bottom, south = x - 1, south, top, north, bottom
        elif command == "4" and x < n - 1:
            x, top, south, bottom, north = x + 1, north, top, south, bottom
        else:
            continue
        if board[x][y] == 0:
            board[x][y] = bottom
        else:
            bottom, board[x][y] = board[x][y], 0
        answer.append(top)
    print("\n".join(map(str, answer)))


main()
