"""What a diagnosis costs: `explain.py [FOLDER [OTHER_BINARY]]`, on each program in the folder."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from common import PROGRAMS, build_dicewalk


def check(dicewalk: str, source: Path) -> tuple[float, int | None]:
    """The seconds, and the runs if a mistake was named."""
    can_fix = b"--fix-time" in subprocess.check_output([dicewalk, "check", "--help"])
    flags = ["--fix-time", "0"] if can_fix else []
    started = time.perf_counter()
    command = [dicewalk, "check", "--json", str(source), *flags]
    done = subprocess.run(command, capture_output=True, check=False)
    seconds, report = time.perf_counter() - started, json.loads(done.stdout)
    return seconds, report["runs"] if report["mistakes"] else None


def main(folder: Path, others: list[str]) -> None:
    builds = [build_dicewalk(), *others]
    rows = []
    for source in sorted(folder.iterdir()):
        rows.append([check(build, source) for build in builds])
        print(*(f"{seconds:5.1f} s" for seconds, _ in rows[-1]), source.name, file=sys.stderr)
    for build, results in zip(builds, zip(*rows, strict=True), strict=True):
        times = [seconds for seconds, _ in results]
        runs = [count for _, count in results if count is not None]
        print(f"{build}: median {median(times):.2f} s, most {max(times):.2f} s")
        print(f"  {len(runs)} of {len(times)} named, in {median(runs):.0f} runs at the median")


main(Path(sys.argv[1]) if sys.argv[1:] else PROGRAMS / "wrong", sys.argv[2:])
