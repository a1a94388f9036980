import random
import sys

random.seed(int(sys.argv[1]))
n, m = random.randint(4, 6), random.randint(4, 6)
print(n, m)
for _ in range(n):
    print("".join(random.choices("#.", k=m)))
