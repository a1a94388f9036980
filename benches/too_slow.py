"""Times how long after the verdict a slow program's line and growth are on the screen.

Each line of LIST has a program's path and its problem. Other flags are passed on to `check`.
"""

import argparse
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import build_dicewalk


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path)
    parser.add_argument("--at-once", type=int, default=1)
    options, flags = parser.parse_known_args()
    dicewalk = build_dicewalk()

    def seconds_to_explain(line: str) -> float | None:
        program, problem = line.rsplit(maxsplit=1)
        # The report is shown before the search for a fix begins, so that search is left out.
        command = [dicewalk, "check", program, "--problem", problem, "--fix-time", "0", *flags]
        with subprocess.Popen([*command, "--lang", "en"], stdout=subprocess.PIPE) as check:
            assert check.stdout is not None
            verdict, judged = check.stdout.readline().decode(), time.perf_counter()
            report = check.stdout.read().decode()
        seconds = time.perf_counter() - judged
        print(f"{verdict}{report}({seconds:.1f} s after the verdict)\n", flush=True)
        return seconds if "Time limit exceeded" in verdict else None

    with ThreadPoolExecutor(options.at_once) as pool:
        results = pool.map(seconds_to_explain, options.list.read_text("utf-8").splitlines())
        times = [seconds for seconds in results if seconds is not None]
    median, longest = statistics.median(times), max(times)
    print(f"{len(times)} time-outs: {median:.1f} s at the median, and {longest:.1f} s at most")


main()
