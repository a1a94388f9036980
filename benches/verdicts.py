"""Judges programs whose verdict on Baekjoon is known, and counts how often we agree.

The folder has a `manifest.tsv` with the columns `path`, `problem` and `verdict`. A seeded draw sets a
third of the problems aside, and `--part` chooses those or the rest.
"""

import argparse
import collections
import csv
import json
import random
import shutil
import subprocess
import tempfile
from pathlib import Path

from common import print_counts

EXTRA_TESTS = ("singlegen", "testcase")
UNDER_PYPY = "only under PyPy"


def judge(program: Path, problem: Path, options: argparse.Namespace) -> tuple[str, str]:
    """The verdict, and the name of the test that decided it."""
    command = [options.dicewalk, "check", str(program), "--problem", str(problem)]
    command += ["--problems", str(options.collection), "--json", "--no-explain", "--jobs", "1"]
    command += ["--random", options.random] if options.random else []
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    if ran.returncode == 2:
        return "not-judged", ran.stderr.strip()
    report = json.loads(ran.stdout)
    if "passes-under-pypy" in report["warning_ids"]:
        return "accepted", UNDER_PYPY
    return report["verdict"], (report["counterexample"] or {"name": ""})["name"]


def judge_all(rows: list[dict[str, str]], options: argparse.Namespace) -> list[str]:
    """What became of each program for one problem."""
    problem, results = options.collection / "testcase/boj" / rows[0]["problem"], []
    with tempfile.TemporaryDirectory() as scratch:
        bare = Path(scratch) / problem.name
        ignored = shutil.ignore_patterns(*(f"{start}*" for start in EXTRA_TESTS))
        shutil.copytree(problem, bare, ignore=ignored)
        for row in rows:
            program, was_accepted = options.programs / row["path"], row["verdict"] == "accepted"
            verdict, test = judge(program, problem, options)
            print(f"{row['path']}: {row['verdict']} there, {verdict} here {test}", flush=True)
            agrees = verdict != "not-judged" and was_accepted == (verdict == "accepted")
            results.append(f"{'accepted' if was_accepted else 'rejected'}, agreed: {agrees}")
            if test == UNDER_PYPY:
                results.append(f"{'accepted' if was_accepted else 'rejected'}, {UNDER_PYPY} here")
            if not was_accepted:
                if test.startswith(EXTRA_TESTS):
                    agrees = judge(program, bare, options)[0] not in ("accepted", "not-judged")
                results.append(f"rejected, agreed without the extra tests: {agrees}")
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collection", type=Path)
    parser.add_argument("programs", type=Path)
    parser.add_argument("--dicewalk", default="target/release/dicewalk")
    parser.add_argument("--part", choices=["set-aside", "tuning"], default="set-aside")
    parser.add_argument("--random", help="the number of generated cases, for a quicker run")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()

    by_problem = collections.defaultdict(list)
    with (options.programs / "manifest.tsv").open(encoding="utf-8") as manifest:
        for row in csv.DictReader(manifest, delimiter="\t"):
            by_problem[row["problem"]].append(row)
    set_aside = random.Random(options.seed).sample(sorted(by_problem), len(by_problem) // 3)
    wanted = options.part == "set-aside"
    chosen = [rows for problem, rows in by_problem.items() if (problem in set_aside) == wanted]
    print_counts(lambda rows: judge_all(rows, options), chosen)


if __name__ == "__main__":
    main()
