"""Counts how many wrong programs `check` fixes, and how many of its fixes are false.

SET holds a folder for each problem, and that holds the programs in `wrong/`. The problem's tests are
in `problem/` beside them, or else the folder's name is the problem's number. A fix is tested
afterwards on `held-out/` if that is there, and a complete one on further generated cases.
"""

import argparse
import collections
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from common import build_dicewalk

RUNS_BUT_IS_WRONG = {"wrong-answer", "runtime-error", "presentation-error", "time-limit"}
# Far from the seeds of judging and of the proofs.
FURTHER_SEED = "987000"


@dataclass
class Bench:
    dicewalk: str
    flags: list[str]
    further: str

    def check(self, program: Path, problem: str | Path, *flags: str) -> Any:
        command = [self.dicewalk, "check", str(program), "--problem", str(problem), "--json"]
        ran = subprocess.run([*command, *flags], capture_output=True, check=False)
        return json.loads(ran.stdout) if ran.stdout else {"verdict": "not judged"}

    def measure(self, program: Path) -> tuple[str, Any]:
        folder = program.parent.parent
        problem = folder / "problem" if (folder / "problem").is_dir() else folder.name
        report = self.check(program, problem, *self.flags)
        if report["verdict"] not in RUNS_BUT_IS_WRONG:
            return f"left out: {report['verdict']}", report
        fix = report["fix"]
        if not fix or not fix["proof"]:
            return f"missed: {report['fix_search']['no_fix'] or 'only a first step'}", report
        claim = "complete fix" if fix["complete"] else "suggestion"
        if (folder / "held-out").is_dir():
            test = [str(folder / "held-out")]
        elif fix["complete"]:
            test = [str(problem), "--random", self.further, "--seed", FURTHER_SEED]
        else:
            return claim, report
        with tempfile.TemporaryDirectory() as scratch:
            fixed = Path(scratch) / program.name
            fixed.write_text(fix["source"], "utf-8")
            holds = self.check(fixed, *test, "--no-explain")["verdict"] == "accepted"
        return f"{claim} that {'holds' if holds else 'FAILS'} on further tests", report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path)
    parser.add_argument("--dicewalk", help="a binary, in place of a release build")
    parser.add_argument("--further", default="2000", help="cases for each complete fix")
    parser.add_argument("--reports", type=Path, help="a file for each program's JSON")
    options, flags = parser.parse_known_args()
    bench = Bench(options.dicewalk or build_dicewalk(), flags, options.further)

    counts: collections.Counter[str] = collections.Counter()
    seconds = collections.defaultdict(list)
    for program in sorted(options.set.glob("*/wrong/*")):
        outcome, report = bench.measure(program)
        print(f"{program}: {outcome}", flush=True)
        counts[outcome] += 1
        if not outcome.startswith(("left out", "missed")):
            seconds[program.suffix].append(report["fix_search"]["seconds"])
        if options.reports:
            with options.reports.open("a", encoding="utf-8") as file:
                print(json.dumps({"outcome": outcome, **report}), file=file)
    for outcome, count in sorted(counts.items()):
        print(f"{outcome}: {count}")
    for language, times in sorted(seconds.items()):
        print(f"{language}: a fix takes {median(times):.1f} s at the median")


if __name__ == "__main__":
    main()
