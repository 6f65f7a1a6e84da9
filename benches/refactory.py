"""Measures how often `grader explain` offers a fix for a real student's program, and how often that fix is right.

DATA is the unpacked data.zip of https://github.com/githubhuyang/refactory. Each exercise becomes a lab with the
data set's tests. A fixed program is then graded, in the sandbox, on random inputs that are made here.
"""

from __future__ import annotations

import argparse
import json
import random
import subprocess
import tempfile
from pathlib import Path

NEW_INPUTS = 150
MONTHS = ("May", "June", "July", "August")


def random_call(exercise: str, chance: random.Random) -> str:
    """An input that the exercise allows."""
    size = chance.randint(0, 8)
    numbers = [chance.randint(-9, 9) for _ in range(size)]
    if exercise == "question_1":
        return f"search({chance.randint(-10, 10)}, {chance.choice([list, tuple])(sorted(numbers))})"
    if exercise == "question_2":
        dates = [(month, str(day)) for month in MONTHS for day in range(14, 19)]
        month, day = chance.choice(dates)
        function, first = chance.choice([("unique_day", day), ("unique_month", month), ("contains_unique_day", month)])
        return f"{function}({first!r}, {tuple(chance.sample(dates, size + 1))})"
    if exercise == "question_3":
        return f"remove_extras({[number // 3 for number in numbers]})"
    if exercise == "question_4":
        return f"sort_age({[(chance.choice('MF'), age) for age in chance.sample(range(1, 90), size)]})"
    return f"top_k({numbers}, {chance.randint(0, size)})"


def write_lab(folder: Path, exercise: Path, expressions: list[str]) -> None:
    (folder / "solution").mkdir(parents=True)
    (folder / "solution/main.py").write_text((exercise / "code/reference/reference.py").read_text())
    shared = exercise / "code/global.py"
    given = shared.read_text().strip() if shared.exists() else ""
    step = {"expressions": expressions, **({"given": given} if given else {})}
    case = {"id": "tests", "name": "Tests", "points": 1, "steps": [{"evaluate": step}]}
    (folder / "cases.yaml").write_text(json.dumps({"format": 1, "cases": [case]}))
    lab = {"format": 1, "name": "lab", "title": exercise.name, "files": ["main.py"], "program": {"python": "main.py"}}
    rest = {"solution": {"folder": "solution"}, "case_files": ["cases.yaml"], "limits": {"cpu_seconds": 1}}
    (folder / "lab.yaml").write_text(json.dumps({**lab, **rest}))


def measure(program: Path, labs: Path, grader: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "main.py").write_text(program.read_text())
        options = [folder, "--jobs", "1", "--format", "json", "--lab"]
        found = subprocess.run([grader, "explain", "--show-fix", *options, str(labs / "tests")], capture_output=True)
        if found.returncode != 1:
            return "passes as it is" if found.returncode == 0 else "not graded"
        fixes = json.loads(found.stdout)["fixes"]
        for fix in fixes:
            subprocess.run(["patch", "-p1", "--silent"], input=fix["patch"].encode(), cwd=folder, check=True)
        if not fixes:
            return "no fix"
        checked = subprocess.run([grader, "check", *options, str(labs / "new")], capture_output=True)
        return "right fix" if checked.returncode == 0 else "wrong fix"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--grader", default="target/release/grader")
    parser.add_argument("--sample", type=int, default=200, help="how many programs to draw, with --seed")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    chance = random.Random(args.seed)
    programs = sorted(args.data.glob("question_*/code/wrong/*.py"))
    chance.shuffle(programs)
    outcomes = []
    with tempfile.TemporaryDirectory() as labs:
        for exercise in sorted(args.data.glob("question_*")):
            tests = [path.read_text().strip() for path in sorted(exercise.glob("ans/input_*"))]
            write_lab(Path(labs, exercise.name, "tests"), exercise, tests)
            new = [random_call(exercise.name, chance) for _ in range(NEW_INPUTS)]
            write_lab(Path(labs, exercise.name, "new"), exercise, new)
        for program in programs[: args.sample]:
            outcomes.append(measure(program, Path(labs, program.parents[2].name), args.grader))
            print(f"{outcomes[-1]:16} {program.name}", flush=True)
    print(", ".join(f"{outcome}: {outcomes.count(outcome)}" for outcome in sorted(set(outcomes))))


if __name__ == "__main__":
    main()
