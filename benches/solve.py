"""`dicewalk solve` beside its peers. Pass names (c, c++, java, python) to run only those."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from common import IS_TINY, ROOT, build_dicewalk, seconds

BASELINES = ROOT / "benches" / "baselines"
# Side of the map, commands, and timed runs of each program.
CASES = [
    (20, 1000, 1001),
    (20, 50_000_000, 9),
    (2000, 50_000_000, 9),
    (2, 50_000_000, 9),
    (20, 5_000_000, 9),
    (632, 5_000_000, 9),
]
# A program stops being repeated on a case once it has taken this many seconds.
PATIENCE = 4


def build_programs(folder: Path) -> dict[str, list[str]]:
    subprocess.run(["gcc", "-O3", "-o", folder / "c", BASELINES / "tuned.c"], check=True)
    subprocess.run(["g++", "-O2", "-o", folder / "cpp", BASELINES / "idiomatic.cpp"], check=True)
    subprocess.run(["javac", "-d", folder, BASELINES / "Idiomatic.java"], check=True)
    peers = {
        "c": [str(folder / "c")],
        "c++": [str(folder / "cpp")],
        "java": ["java", "-XX:+UseSerialGC", "-cp", str(folder), "Idiomatic"],
        "python": [sys.executable, str(BASELINES / "idiomatic.py")],
    }
    return {"dicewalk": [build_dicewalk()]} | {name: peers[name] for name in sys.argv[1:] or peers}


def digest_and_megabytes(command: list[str], case: Path) -> tuple[str, float]:
    """GNU time is small; a child of Python's would start its peak at Python's own."""
    answer = case.with_suffix(".out")
    with case.open("rb") as source, answer.open("wb") as sink:
        timed = ["/usr/bin/time", "--format=%M", *command]
        done = subprocess.run(timed, stdin=source, stdout=sink, stderr=subprocess.PIPE, check=True)
    with answer.open("rb") as written:
        return hashlib.file_digest(written, "sha256").hexdigest(), int(done.stderr) / 1024


def main(folder: Path) -> None:
    programs, case = build_programs(folder), folder / "case.in"
    print(f"| Map | Commands | {' | '.join(programs)} |\n|{'---|' * (len(programs) + 2)}")
    for side, commands, repeats in [(20, 1000, 1)] if IS_TINY else CASES:
        sizes = f"--rows={side} --cols={side} --commands={commands}".split()
        subprocess.run([*programs["dicewalk"], "gen", *sizes, "-o", case], check=True)
        checked = {name: digest_and_megabytes(command, case) for name, command in programs.items()}
        if len({digest for digest, _ in checked.values()}) != 1:
            sys.exit(f"the outputs differ: {checked}")

        times: dict[str, list[float]] = {name: [] for name in programs}
        for _ in range(repeats):
            for name, command in programs.items():
                if sum(times[name]) < PATIENCE:
                    times[name].append(seconds(command, case))
        ours = median(times["dicewalk"])
        cells = [
            f"{median(taken) / ours:.1f}×, {checked[name][1]:.0f} MB"
            for name, taken in times.items()
        ]
        cells[0] = f"{ours * 1000:.2f} ms, {checked['dicewalk'][1]:.0f} MB"
        print(f"| {side} × {side} | {commands:,} | {' | '.join(cells)} |", flush=True)
    subprocess.run(["gcc", "-O3", "-o", folder / "floor", BASELINES / "exchange.c"], check=True)
    subprocess.run([folder / "floor"], check=True)


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
