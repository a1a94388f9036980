import sys

edges = open(sys.argv[1]).read().splitlines()[1:]
if open(sys.argv[2]).read().strip() not in edges:
    sys.exit("no such edge")
