"""Counts how often each statement runs, and adds up its cost. `mod.rs` describes the calls."""

import atexit
import os
import sys
import threading
import time
from typing import Callable, TypeVar

T = TypeVar("T")
MOST_PROBES = 4096
MEMORY, DEPTH = 1, 2

counts = [0] * MOST_PROBES
costs = [0.0] * MOST_PROBES
gauge: Callable[[], float] = time.perf_counter
current = depth = 0
before = 0.0


def at(probe: int) -> bool:
    global current, before
    spent = gauge() - before
    if spent > 0:
        costs[current] += spent
    current = probe
    counts[probe] += 1
    # The gauge is read again, so that the probe's own cost is left out.
    before = gauge()
    return True


def back(probe: int, value: T) -> T:
    at(probe)
    counts[probe] -= 1
    return value


def follow_the_depth(_frame: object, event: str, _argument: object) -> None:
    global depth
    depth += (event == "call") - (event == "return")
    costs[0] = max(costs[0], depth)


def report() -> None:
    back(current, None)
    ran = [probe for probe in range(MOST_PROBES) if counts[probe]]
    lines = [f"\ndicewalk-probe {probe} {counts[probe]} {costs[probe]}\n" for probe in ran]
    os.write(2, "".join(lines).encode())


def stop() -> None:
    report()
    os._exit(3)


def start(milliseconds: int, what: int) -> None:
    global gauge, before
    timer = threading.Timer(milliseconds / 1000, stop)
    timer.daemon = True
    timer.start()
    atexit.register(report)
    if what == MEMORY:
        import tracemalloc

        tracemalloc.start()
        gauge = lambda: tracemalloc.get_traced_memory()[0]
    elif what == DEPTH:
        gauge = float
        sys.setrecursionlimit(10**7)
        vars(sys)["setrecursionlimit"] = lambda _: None
        threading.setprofile(follow_the_depth)
        sys.setprofile(follow_the_depth)
    before = gauge()
