# verdict: accepted
# No mistake: a place that is not in the dictionary is off the map.
def tip(die, a, b, c, d):
    die[a], die[b], die[c], die[d] = die[d], die[a], die[b], die[c]


rows, cols, i, j, count = map(int, input().split())
cells = {}
for p in range(rows):
    for q, text in enumerate(input().split()):
        cells[p, q] = int(text)

die = dict.fromkeys("UDEWNS", 0)
ways = [None, (0, 1, "UEDW"), (0, -1, "UWDE"), (-1, 0, "UNDS"), (1, 0, "USDN")]

for command in map(int, input().split()):
    di, dj, cycle = ways[command]
    if (i + di, j + dj) not in cells:
        continue
    i, j = i + di, j + dj
    tip(die, *cycle)
    if cells[i, j] > 0:
        die["D"] = cells[i, j]
        cells[i, j] = 0
    else:
        cells[i, j] = die["D"]
    print(die["U"])
