"""Judges the right and the rejected programs of problems drawn from testcase.ac's collection.

It prints each refusal and each wrong verdict, and then the counts.
"""

import argparse
import collections
import json
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

OUR_LANGUAGES = {".c", ".cpp", ".java", ".js", ".py", ".rs"}


def judge(dicewalk: str, problem: Path, stem: str) -> list[str]:
    """What became of each program whose name begins with `stem`."""
    programs = [path for path in sorted(problem.glob(f"{stem}*")) if path.suffix in OUR_LANGUAGES]
    flags = ["--problem", str(problem), "--json", "--no-explain", "--jobs", "1"]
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
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collection", type=Path)
    parser.add_argument("--dicewalk", default="target/release/dicewalk")
    parser.add_argument("--programs", choices=["correct", "rejected"], default="correct")
    parser.add_argument("--with-checker", action="store_true", help="only those that have one")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()

    needed = ["correct*", f"{options.programs}*"]
    needed.append("checker.*" if options.with_checker else "generator*")
    problems = sorted((options.collection / "testcase/boj").iterdir())
    problems = [one for one in problems if all(any(one.glob(name)) for name in needed)]
    drawn = random.Random(options.seed).sample(problems, min(options.count, len(problems)))
    counts: collections.Counter[str] = collections.Counter()
    with ThreadPoolExecutor(2) as pool:
        for results in pool.map(lambda one: judge(options.dicewalk, one, options.programs), drawn):
            counts.update(results)
    for what, count in sorted(counts.items()):
        print(f"{what}: {count}")


if __name__ == "__main__":
    main()
