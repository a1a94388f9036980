"""What the benchmarks share: a release build, and a launcher that costs almost nothing."""

import collections
import json
import os
import subprocess
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "tests" / "programs"
# CI sets this, to run each benchmark once at a size that measures nothing.
IS_TINY = "DICEWALK_TINY" in os.environ
ENVIRONMENT = dict(os.environb)


def build_dicewalk() -> str:
    """The binary that DICEWALK names, or else a release build."""
    if given := os.environ.get("DICEWALK"):
        return given
    command = ["cargo", "build", "--release", "--quiet", "--message-format=json"]
    messages = subprocess.check_output(command, cwd=ROOT).splitlines()
    return str(next(path for line in messages if (path := json.loads(line).get("executable"))))


def seconds(command: list[str], stdin: str | Path = os.devnull, stdout: str = os.devnull) -> float:
    """The wall time of one run, from launch to exit. The run must succeed."""
    with open(stdin, "rb") as source, open(stdout, "wb") as sink:
        streams = [
            (os.POSIX_SPAWN_DUP2, file.fileno(), fd) for fd, file in enumerate([source, sink])
        ]
        started = time.perf_counter()
        _, status = os.waitpid(
            os.posix_spawnp(command[0], command, ENVIRONMENT, file_actions=streams), 0
        )
        elapsed = time.perf_counter() - started
    if status != 0:
        raise RuntimeError(f"{command} ended with wait status {status}")
    return elapsed


def print_counts(outcomes_of: Callable[[T], list[str]], items: Iterable[T]) -> None:
    """Works on two items at a time, and prints how often each outcome came up."""
    counts: collections.Counter[str] = collections.Counter()
    with ThreadPoolExecutor(2) as pool:
        for outcomes in pool.map(outcomes_of, items):
            counts.update(outcomes)
    for outcome, count in sorted(counts.items()):
        print(f"{outcome}: {count}")
