"""Judges the right and the rejected programs of problems drawn from testcase.ac's collection.

It prints each refusal and each wrong verdict, and then the counts.
"""

import argparse
import json
import random
import subprocess
from pathlib import Path

from common import print_counts

OUR_LANGUAGES = {".c", ".cpp", ".java", ".js", ".py", ".rs"}


def judge(problem: Path, options: argparse.Namespace) -> list[str]:
    """What became of each of the problem's programs of the kind that was asked for."""
    dicewalk, stem = options.dicewalk, options.programs
    programs = [path for path in sorted(problem.glob(f"{stem}*")) if path.suffix in OUR_LANGUAGES]
    flags = ["--problem", str(problem), "--json", "--no-explain", "--jobs", "1"]
    flags += ["--random", options.random] if options.random else []
    if not programs:
        print(f"{problem.name}: no program in our languages", flush=True)
        return ["problem not loaded"]
    command = [dicewalk, "check", *map(str, programs), *flags]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    if ran.returncode == 2:
        print(f"{problem.name}: {ran.stderr.strip()}", flush=True)
        return ["problem not loaded"]
    results = ["problem loaded"]
    for report in map(json.loads, ran.stdout.splitlines()):
        is_accepted = report["verdict"] == "accepted"
        if is_accepted != (stem == "correct"):
            print(f"{report['program']}: {report['verdict']}", flush=True)
        results.append("program accepted" if is_accepted else "program rejected")
    if stem == "correct":
        missed = [bound["name"] for bound in report["bounds"] if not bound["reached_high"]]
        has_large_cases = report["tests"] is not None and report["tests"]["large"]["cases"] > 0
        results += ["problem with large cases"] * has_large_cases
        results += ["problem with every upper bound reached"] * (has_large_cases and not missed)
        if missed or not has_large_cases:
            print(f"{problem.name}: large cases: {has_large_cases}, not at {missed}", flush=True)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collection", type=Path)
    parser.add_argument("--dicewalk", default="target/release/dicewalk")
    parser.add_argument("--programs", choices=["correct", "rejected"], default="correct")
    parser.add_argument("--with-checker", action="store_true", help="only those that have one")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--random", help="the number of generated cases, for a quicker run")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()

    needed = ["correct*", f"{options.programs}*"]
    needed.append("checker.*" if options.with_checker else "generator*")
    problems = sorted((options.collection / "testcase/boj").iterdir())
    problems = [one for one in problems if all(any(one.glob(name)) for name in needed)]
    drawn = random.Random(options.seed).sample(problems, min(options.count, len(problems)))
    print_counts(lambda one: judge(one, options), drawn)


if __name__ == "__main__":
    main()
