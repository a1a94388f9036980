# verdict: accepted
# No mistake: a pasted block for each direction, and faces by name in a dictionary.
import sys
input = sys.stdin.readline

N, M, r, c, K = map(int, input().split())
area = []
for _ in range(N):
    area.append(list(map(int, input().split())))
orders = list(map(int, input().split()))
dice = {'top': 0, 'bottom': 0, 'east': 0, 'west': 0, 'north': 0, 'south': 0}


def stamp(r, c):
    if area[r][c] == 0:
        area[r][c] = dice['bottom']
    else:
        dice['bottom'] = area[r][c]
        area[r][c] = 0
    print(dice['top'])


for order in orders:
    old = dice.copy()
    if order == 1 and c + 1 < M:
        c += 1
        dice['top'] = old['west']
        dice['east'] = old['top']
        dice['bottom'] = old['east']
        dice['west'] = old['bottom']
        stamp(r, c)
    elif order == 2 and c - 1 >= 0:
        c -= 1
        dice['top'] = old['east']
        dice['west'] = old['top']
        dice['bottom'] = old['west']
        dice['east'] = old['bottom']
        stamp(r, c)
    elif order == 3 and r - 1 >= 0:
        r -= 1
        dice['top'] = old['south']
        dice['north'] = old['top']
        dice['bottom'] = old['north']
        dice['south'] = old['bottom']
        stamp(r, c)
    elif order == 4 and r + 1 < N:
        r += 1
        dice['top'] = old['north']
        dice['south'] = old['top']
        dice['bottom'] = old['south']
        dice['north'] = old['bottom']
        stamp(r, c)
