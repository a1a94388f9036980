"""Times the first and a later check of a right C++ program, beside an earlier binary."""

import argparse
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path


def first_and_later(dicewalk: str, problem: Path) -> list[float]:
    """The wall times of two checks of a copy of the problem's own solution, from an empty cache."""
    times = []
    with tempfile.TemporaryDirectory() as scratch:
        program = shutil.copy(min(problem.glob("correct*.c*")), Path(scratch) / "a.cpp")
        environment = os.environ | {"DICEWALK_CACHE": str(Path(scratch) / "cache")}
        command = [dicewalk, "check", str(program), "--problem", str(problem)]
        for _ in range(2):
            started = time.perf_counter()
            subprocess.run(command, env=environment, capture_output=True, check=True)
            times.append(time.perf_counter() - started)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collection", type=Path)
    parser.add_argument("problems", nargs="+")
    parser.add_argument("--dicewalk", default="target/release/dicewalk")
    parser.add_argument("--beside", required=True)
    options = parser.parse_args()

    rows = []
    for number in options.problems:
        problem = options.collection / "testcase/boj" / number
        rows.append(
            first_and_later(options.dicewalk, problem) + first_and_later(options.beside, problem)
        )
        print(number, *(f"{seconds:.1f}" for seconds in rows[-1]), flush=True)
    headings = ["first", "later", "first, beside", "later, beside"]
    for heading, column in zip(headings, zip(*rows, strict=True), strict=True):
        print(f"median {heading}: {statistics.median(column):.1f} s")


if __name__ == "__main__":
    main()
