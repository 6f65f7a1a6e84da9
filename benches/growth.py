#!/usr/bin/env python3
"""Shows that the time of each command grows in step with its input, and prints a Markdown table.

Exits 1 if ten times the size takes over fifteen times as long. Build first, with `cargo build --release`.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MOST_GROWTH = 15
LAB = {
    "format": 1,
    "name": "sizes",
    "title": "Sizes",
    "files": ["main.py"],
    "program": {"python": "main.py"},
    "limits": {"cpu_seconds": 60, "output_kb": 65536},
    "case_files": ["cases.yaml"],
}
DOUBLING = "print(int(input('Number: ')) * 2)\n"

Steps = list[dict[str, object]]
# It writes an input of the given size into a folder, and returns the grader's arguments and exit status for it.
Workload = Callable[[int, Path], tuple[list[str], int]]


def totals(turns: int, line: str) -> tuple[str, Steps]:
    """A program that prints this line with its running total, and the steps that follow that total."""
    program = f"total = 0\nwhile True:\n    total += int(input('Add: '))\n    print({line})\n"
    turn = [{"send": 7}, {"number": {"called": "the total", "is": "{{ 7 * (turn + 1) }}"}}]
    return program, [{"for_each": {"item": "turn", "in": f"{{{{ range({turns}) }}}}", "steps": turn}}]


def many_turns(size: int) -> tuple[str, Steps]:
    return totals(size, "'Total:', total")


def many_numbers(size: int) -> tuple[str, Steps]:
    return totals(10, f"*range(total * 100, total * 100 + {size}), 'make', total")


def long_gap(size: int) -> tuple[str, Steps]:
    """One long gap and then many spaced letters, which is slow if the gap is read again for each letter."""
    program = f"print('x' + '1' * {2 * size} + ' b' * {size})\nprint('Word: k o v')\n"
    return program, [{"spelled": {"text": "kov", "called": "the word"}}]


def many_boards(size: int) -> tuple[str, Steps]:
    program = f"print('X | O |  \\n  | X |  \\n  |   | O\\n\\n' * {size})\n"
    return program, [{"grid": {"rows": ["XO.", ".X.", "..O"], "called": "the board"}}]


def write_lab(folder: Path, program: str, cases: list[Steps]) -> None:
    (folder / "work").mkdir()
    (folder / "work/main.py").write_text(program)
    (folder / "lab.yaml").write_text(json.dumps(LAB))
    listed = [{"id": f"c{n}", "name": f"Case {n}", "points": 1, "steps": steps} for n, steps in enumerate(cases)]
    (folder / "cases.yaml").write_text(json.dumps({"format": 1, "cases": listed}))


def checking(dialogue: Callable[[int], tuple[str, Steps]]) -> Workload:
    def workload(size: int, folder: Path) -> tuple[list[str], int]:
        program, steps = dialogue(size)
        write_lab(folder, program, [steps])
        return ["check", "work", "--lab", "."], 0

    return workload


def many_cases(size: int, folder: Path) -> tuple[list[str], int]:
    write_lab(folder, DOUBLING, [[{"send": n}, {"expect": 2 * n}] for n in range(11, 11 + size)])
    return ["check", "work", "--lab", "."], 0


def many_cases_to_prove(size: int, folder: Path) -> tuple[list[str], int]:
    many_cases(size, folder)
    (folder / "lab.yaml").write_text(json.dumps({**LAB, "solution": {"folder": "work"}}))
    return ["verify", "."], 0


def many_functions(size: int, folder: Path) -> tuple[list[str], int]:
    """Each function runs, and the one slip is in the last line."""
    functions = "".join(f"def same{n}(value):\n    return value + {n} - {n}\n\n" for n in range(size))
    calls = "".join(f"number = same{n}(number)\n" for n in range(size))
    program = f"{functions}number = int(input('Number: '))\n{calls}print(number + 2)\n"
    write_lab(folder, program, [[{"send": n}, {"expect": 2 * n}] for n in (11, 23)])
    return ["explain", "work", "--lab", "."], 1


def many_entries(size: int, folder: Path) -> tuple[list[str], int]:
    program = "total = 0\nwhile (line := input('Add: ')) != 'q':\n    total += int(line)\nprint('Total:', total)\n"
    (folder / "main.py").write_text(program)
    (folder / "typed.txt").write_text("".join(f"{n * 7 % 90 + 3}\n" for n in range(size)) + "q\n")
    return ["new", "./lab", "--solution", "main.py", "--typed", "typed.txt"], 0


WORKLOADS: dict[str, tuple[Workload, int]] = {
    "`check`, turns": (checking(many_turns), 300),
    "`check`, numbers in each of ten turns": (checking(many_numbers), 1200),
    "`check`, letters after a long gap": (checking(long_gap), 20_000),
    "`check`, boards in one turn": (checking(many_boards), 300),
    "`check`, cases": (many_cases, 50),
    "`verify`, cases": (many_cases_to_prove, 10),
    "`explain`, functions": (many_functions, 30),
    "`new --solution`, typed lines": (many_entries, 10),
}


def seconds_to_run(grader: Path, workload: Workload, size: int) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        arguments, status = workload(size, Path(scratch))
        started = time.perf_counter()
        run = subprocess.run([grader.resolve(), *arguments], cwd=scratch, capture_output=True, text=True)
        if run.returncode != status:
            sys.exit(f"grader {arguments[0]} exited with {run.returncode}\n{run.stdout}{run.stderr}")
        return time.perf_counter() - started


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grader", type=Path, default=ROOT / "target" / "release" / "grader")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    print("| Command and what grows | Size | Time | Ten times the size | Ratio |\n|---|---|---|---|---|")
    growths = []
    for name, (workload, size) in WORKLOADS.items():
        rounds = [[seconds_to_run(args.grader, workload, n) for n in (size, 10 * size)] for _ in range(args.rounds)]
        small, large = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
        growths.append(statistics.median(after / before for before, after in rounds))
        print(f"| {name} | {size:,} | {small:.0f} ms | {large:.0f} ms | {growths[-1]:.1f} |", flush=True)
    return 1 if max(growths) > MOST_GROWTH else 0


if __name__ == "__main__":
    sys.exit(main())
