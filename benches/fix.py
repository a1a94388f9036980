"""Plants slips in right programs, and counts how many `check` fixes, where, and how fast.

It ends with status 1 if a complete fix fails on further cases, or a share is under its target.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from common import PROGRAMS, build_dicewalk
from slips import Slip, draw, planted

RUNS_BUT_IS_WRONG = {"wrong-answer", "runtime-error", "presentation-error"}


@dataclass
class Result:
    language: str
    slips: int
    is_fixed: bool
    is_in_place: bool
    is_false: bool
    seconds: float
    # What the binary of `--beside` took, if it found a fix too.
    seconds_beside: float | None


class Sweep:
    def __init__(self, command: list[str], folder: Path, options: argparse.Namespace) -> None:
        self.command, self.folder, self.beside = command, folder, options.beside
        self.flags = ["--fix-time", options.fix_time]
        self.further = ["--no-explain", "--random", options.further, "--seed", "987000"]

    def check(self, name: str, text: str, *flags: str) -> Any:
        (self.folder / name).write_text(text, "utf-8")
        command = [*self.command, "--json", *flags, str(self.folder / name)]
        return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)

    def seconds_beside(self, name: str) -> float | None:
        command = [self.beside, "check", "--json", *self.flags, str(self.folder / name)]
        report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
        is_fixed = report["fix"] and report["fix"]["complete"]
        return float(report["fix_search"]["seconds"]) if is_fixed else None

    def harmful_slips(self, base: Path, lines: list[str], random: Random) -> list[tuple[str, Slip]]:
        """Three on different lines, each enough to get the program rejected."""
        found: list[tuple[str, Slip]] = []
        while len(found) < 3:
            kind, slip = draw(lines, random)
            if all(slip.keys().isdisjoint(other) for _, other in found):
                report = self.check(base.name, planted(lines, [slip]), "--no-explain")
                found += [(kind, slip)] * (report["verdict"] in RUNS_BUT_IS_WRONG)
        return found

    def measure(self, name: str, lines: list[str], kinds: list[tuple[str, Slip]]) -> Result | None:
        slips = [slip for _, slip in kinds]
        report = self.check(name, planted(lines, slips), *self.flags)
        if report["verdict"] not in RUNS_BUT_IS_WRONG:
            return None
        fix = report["fix"] if report["fix"] and report["fix"]["complete"] else None
        is_as_it_was = fix is not None and fix["source"].split() == planted(lines, []).split()
        is_false = is_in_place = False
        if fix:
            is_in_place = is_as_it_was or all(is_at(edit, slips) for edit in fix["edits"])
        if fix and not is_as_it_was:
            further = self.check(f"fixed-{name}", fix["source"], *self.further)
            is_false = further["verdict"] != "accepted"
        seconds = report["fix_search"]["seconds"]
        outcome = "FALSE" if is_false else "in place" if is_in_place else "elsewhere"
        described = ", ".join(f"{kind} at {min(slip) + 1}" for kind, slip in kinds)
        print(
            f"{outcome if fix else 'missed':9} {seconds:4.1f} s  {name}: {described}",
            file=sys.stderr,
        )
        beside = self.seconds_beside(name) if fix and self.beside else None
        language = Path(name).suffix
        return Result(language, len(slips), bool(fix), is_in_place, is_false, seconds, beside)


def is_at(edit: Any, slips: list[Slip]) -> bool:
    """A line that is added or moved is placed by its neighbour, so that may be one off."""
    before, after = edit["before"].split("\n"), edit["after"].split("\n")
    slack = int(len(before) != len(after) or not edit["after"])
    first, last = edit["line"] - 1 - slack, edit["line"] - 2 + len(before) + slack
    return any(first <= at <= last for slip in slips for at in slip)


def share(title: str, hits: list[bool], target: int) -> bool:
    print(f"{title}: {sum(hits)} of {len(hits)} (target {target}%)")
    return 100 * sum(hits) >= target * len(hits)


def report(results: list[Result]) -> bool:
    fixed = [one for one in results if one.is_fixed]
    for language in sorted({one.language for one in results}):
        times = [one.seconds for one in fixed if one.language == language]
        count = sum(one.language == language for one in results)
        print(
            f"{language}: {len(times)} of {count} fixed, in {median(times or [0]):.1f} s at the median"
        )
        both = [
            (one.seconds, one.seconds_beside)
            for one in fixed
            if one.language == language and one.seconds_beside
        ]
        if both:
            ours, theirs = (median(times) for times in zip(*both, strict=True))
            print(f"  of the {len(both)} that both fix: {ours:.1f} s, beside {theirs:.1f} s")
    shares = [
        share("One slip, fixed", [one.is_fixed for one in results if one.slips == 1], 90),
        share("Two or three, fixed", [one.is_fixed for one in results if one.slips > 1], 70),
        share("Fixes at the planted lines", [one.is_in_place for one in fixed], 85),
        share("Fixes that hold on further cases", [not one.is_false for one in fixed], 100),
    ]
    return all(shares)


def main() -> None:
    styles = [x for x in (PROGRAMS / "right").iterdir() if x.suffix in (".py", ".java", ".cpp")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bases", nargs="*", type=Path, default=sorted(styles))
    parser.add_argument("--problem", default="14499", help="the one that the bases solve")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--fix-time", default="20")
    parser.add_argument("--further", default="1000", help="cases for a fix that is not the base")
    parser.add_argument("--dicewalk", help="a binary, in place of a release build")
    parser.add_argument("--beside", help="an earlier binary, to time on the same dice programs")
    parser.add_argument("--keep", type=Path, help="a folder to leave the planted programs in")
    options = parser.parse_args()
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        dicewalk = options.dicewalk or build_dicewalk()
        command = [dicewalk, "check", "--problem", options.problem]
        sweep = Sweep(command, options.keep or Path(scratch), options)
        for base in options.bases:
            lines = base.read_text("utf-8-sig", "replace").splitlines()
            a, b, c = sweep.harmful_slips(base, lines, Random(f"{options.seed} {base.name}"))
            for number, kinds in enumerate([[a], [b], [a, c], [a, b, c]]):
                results.append(sweep.measure(f"{base.stem}-{number}{base.suffix}", lines, kinds))
    sys.exit(0 if report([one for one in results if one]) else 1)


main()
