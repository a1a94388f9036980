"""`solve` in this checkout beside another build of dicewalk, whose path is the argument."""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from common import build_dicewalk, seconds

# Side of the map, commands, and timed runs of each build.
CASES = [(20, 1000, 3001), (20, 50_000_000, 15), (2000, 50_000_000, 15)]


def main(case: Path, other: str) -> None:
    ours = build_dicewalk()
    for side, commands, repeats in CASES:
        sizes = f"--rows={side} --cols={side} --commands={commands}".split()
        subprocess.run([ours, "gen", *sizes, "-o", case], check=True)
        pairs = [(seconds([ours], case), seconds([other], case)) for _ in range(repeats)]
        new, old = (median(times) * 1000 for times in zip(*pairs, strict=True))
        print(f"{side} × {side}, {commands:,}: {new:.2f} ms, {new / old:.2f} times {old:.2f} ms")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch) / "case.in", sys.argv[1])
