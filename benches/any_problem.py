"""A first and a later check of a problem, against a shell script that does the same by hand.

The script builds a generator, the validator and a reference. Its loop then makes, validates and
answers 200 cases, and compares a right program's output on each. The build of that program is left
out of every figure.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from common import IS_TINY, build_dicewalk

CASES = 2 if IS_TINY else 200
BUILD = """
for name in generator validator correct; do
  g++ -O2 -std=gnu++2b -w -I "$TESTLIB" "$(ls "$PROBLEM/$name"*.c* | head -1)" -o $name
done
"""
LOOP = f"""
for seed in $(seq {CASES}); do
  ./generator $seed >in; ./validator <in; ./correct <in >answer
  ./learner <in >output; cmp output answer
done
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collection", type=Path)
    parser.add_argument("--problem", default="14503")
    parser.add_argument("--dicewalk")
    options = parser.parse_args()
    dicewalk, collection = options.dicewalk or build_dicewalk(), options.collection.resolve()
    with tempfile.TemporaryDirectory() as folder:
        variables = {
            **os.environ,
            "DICEWALK": str(Path(dicewalk).resolve()),
            "DICEWALK_CACHE": "cache",
            "PROBLEM": str(collection / "testcase/boj" / options.problem),
            "TESTLIB": str(collection / "third_party/testlib"),
        }

        def seconds(script: str) -> float:
            started = time.perf_counter()
            command = ["bash", "-ec", script]
            subprocess.run(command, cwd=folder, env=variables, check=True, capture_output=True)
            return time.perf_counter() - started

        build = seconds(BUILD)
        seconds("cp correct learner")
        loop = statistics.median(seconds(LOOP) for _ in range(3))
        check = f'"$DICEWALK" check --problem "$PROBLEM" --random {CASES} -- ./learner'
        first = seconds(check)
        later = statistics.median(seconds(check) for _ in range(5))
    print(f"The script: {build:.1f} s to build, {loop:.2f} s for its loop")
    print(f"A first check: {first:.1f} s, {first / (build + loop):.2f} of the script")
    print(f"A later check: {later:.2f} s, {later / loop:.2f} of its loop")


if __name__ == "__main__":
    main()
