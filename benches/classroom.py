"""Time, the tool's own memory, and busy cores, for classes of 30, 100 and 300. It needs Linux.

It takes a binary, or else makes a release build.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import PROGRAMS, build_dicewalk

# Three in ten are wrong, and get a diagnosis, a fix and a page.
TEN = ["right/plain.c"] * 3 + ["right/plain.cpp"] * 3 + ["right/plain.py"]
TEN += ["wrong/blocked-stops-loop.c", "wrong/blocked-prints-top.py", "wrong/blocked-stops-loop.c"]


def peak_kilobytes(pid: int) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmHWM")), 0)


def measure(dicewalk: str, count: int, folder: Path) -> None:
    for number in range(count):
        student = folder / "class" / f"{number:03}"
        student.mkdir(parents=True)
        shutil.copy(PROGRAMS / TEN[number % len(TEN)], student)
    command = [dicewalk, "check", "class", "--csv", "class.csv", "--reports", "pages"]
    before, started, peak = os.times(), time.perf_counter(), 0
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as tool:
        while tool.poll() is None:
            peak = max(peak, peak_kilobytes(tool.pid))
            time.sleep(0.1)
    seconds, after = time.perf_counter() - started, os.times()
    if len((folder / "class.csv").read_text("utf-8").splitlines()) != count + 1:
        raise RuntimeError("a row is missing")
    busy = (sum(after[2:4]) - sum(before[2:4])) / seconds
    print(
        f"{count:4}: {seconds:5.1f} s, {seconds / count:.2f} s each, "
        f"{peak / 1024:.0f} MB, {busy:.2f} cores busy"
    )


def main() -> None:
    dicewalk = sys.argv[1] if sys.argv[1:] else build_dicewalk()
    for count in (30, 100, 300):
        with tempfile.TemporaryDirectory() as folder:
            measure(dicewalk, count, Path(folder))


main()
