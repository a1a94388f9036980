print(min(map(int, open(0).readlines()[1].split())))
