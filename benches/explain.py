"""What a named diagnosis costs: runs of the program, and time of the tool's own."""

import json
import subprocess
import time
from pathlib import Path
from statistics import median

from common import PROGRAMS, build_dicewalk


def check(dicewalk: str, source: Path, *flags: str) -> tuple[int, float]:
    started = time.perf_counter()
    done = subprocess.run(
        [dicewalk, "check", "--json", source, *flags], capture_output=True, check=False
    )
    return json.loads(done.stdout)["runs"], time.perf_counter() - started


def main() -> None:
    dicewalk, runs, times = build_dicewalk(), [], []
    for source in sorted((PROGRAMS / "wrong").iterdir()):
        count, with_diagnosis = check(dicewalk, source)
        runs.append(count)
        # This still holds the extra runs of the program, so it is an upper bound.
        times.append(with_diagnosis - check(dicewalk, source, "--no-explain")[1])
    print(f"{len(runs)} programs; runs: median {median(runs):.0f}, most {max(runs)}")
    print(f"time added by explaining: median {median(times):.2f} s, most {max(times):.2f} s")


main()
