"""Time, the tool's own memory, and busy cores, for classes of 30, 100 and 300. It needs Linux."""

import csv
import os
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from common import IS_TINY, PROGRAMS, build_dicewalk

RIGHT = ["plain.c"] * 3 + ["plain.cpp"] * 3 + ["plain.py"]
# Three in ten stop at the first wall, and get a diagnosis, a fix and a page.
WRONG = ["plain.c", "plain.py", "plain.c"]


def ten_programs() -> list[tuple[str, str]]:
    """The name and the text of each."""

    def text(name: str) -> str:
        return (PROGRAMS / "right" / name).read_text("utf-8")

    right = [(name, text(name)) for name in RIGHT]
    return right + [(name, text(name).replace("continue", "break")) for name in WRONG]


def peak_kilobytes(pid: int) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmHWM")), 0)


def measure(dicewalk: str, count: int, folder: Path) -> None:
    for number, (name, text) in enumerate(ten_programs() * (count // 10)):
        student = folder / "class" / f"{number:03}"
        student.mkdir(parents=True)
        (student / name).write_text(text, "utf-8")
    command = [dicewalk, "check", "class", "--csv", "class.csv", "--reports", "pages"]
    before, started, peak = os.times(), time.perf_counter(), 0
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as tool:
        while tool.poll() is None:
            peak = max(peak, peak_kilobytes(tool.pid))
            time.sleep(0.1)
    seconds, after = time.perf_counter() - started, os.times()
    with (folder / "class.csv").open(encoding="utf-8-sig", newline="") as table:
        verdicts = Counter(row["verdict"] for row in csv.DictReader(table))
    if verdicts != {"accepted": count // 10 * len(RIGHT), "wrong-answer": count // 10 * len(WRONG)}:
        raise RuntimeError(f"the verdicts are {verdicts}")
    busy = (sum(after[2:4]) - sum(before[2:4])) / seconds
    print(
        f"{count:4}: {seconds:5.1f} s, {seconds / count:.2f} s each, "
        f"{peak / 1024:.0f} MB, {busy:.2f} cores busy"
    )


def main() -> None:
    dicewalk = build_dicewalk()
    for count in (10,) if IS_TINY else (30, 100, 300):
        with tempfile.TemporaryDirectory() as folder:
            measure(dicewalk, count, Path(folder))


main()
