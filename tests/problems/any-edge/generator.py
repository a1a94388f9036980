import random
import sys

random.seed(int(sys.argv[1]))
edges = [sorted(random.sample(range(1, 10), 2)) for _ in range(4)]
print(9, 4)
for edge in edges:
    print(*edge)
