"""What `dicewalk check` costs beyond the program's own launches."""

import subprocess
import tempfile
from pathlib import Path
from statistics import median

from common import IS_TINY, PROGRAMS, build_dicewalk, seconds


def main(folder: Path) -> None:
    dicewalk = build_dicewalk()
    program = str(folder / "right")
    subprocess.run([dicewalk, "export", folder / "cases"], check=True, capture_output=True)
    subprocess.run(["g++", "-O2", "-o", program, PROGRAMS / "right" / "plain.cpp"], check=True)
    cases = sorted((folder / "cases").glob("*.in"))

    bare, judged = [], []
    for _ in range(1 if IS_TINY else 51):
        bare.append(sum(seconds([program], case) for case in cases))
        judged.append(seconds([dicewalk, "check", "--", program]))
    print(f"{len(cases)} bare launches in a row: {median(bare) * 1000:.1f} ms")
    print(f"judged: {median(judged) * 1000:.1f} ms, {median(judged) / median(bare):.2f} times that")

    for name in ["plain.cpp"] if IS_TINY else ["plain.cpp", "plain.py", "plain.java"]:
        command = [dicewalk, "check", str(PROGRAMS / "right" / name)]
        print(f"{name}, with building: {median(seconds(command) for _ in range(5)):.2f} s")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
