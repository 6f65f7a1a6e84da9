#!/usr/bin/env python3
"""Shows that the time to judge a dialogue grows in step with its size, and prints a Markdown table.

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

Steps = list[dict[str, object]]
Workload = Callable[[int], tuple[str, Steps]]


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


WORKLOADS: dict[str, tuple[Workload, int]] = {
    "`number`, turns": (many_turns, 300),
    "`number`, numbers in each of ten turns": (many_numbers, 1200),
    "`spelled`, letters after a long gap": (long_gap, 20_000),
    "`grid`, boards in one turn": (many_boards, 300),
}


def seconds_to_check(grader: Path, workload: Workload, size: int) -> float:
    program, steps = workload(size)
    case = {"id": "sized", "name": "It holds", "requirement": "size", "points": 1, "steps": steps}
    with tempfile.TemporaryDirectory() as scratch:
        lab, work = Path(scratch), Path(scratch) / "work"
        work.mkdir()
        (work / "main.py").write_text(program)
        (lab / "lab.yaml").write_text(json.dumps(LAB))
        (lab / "cases.yaml").write_text(json.dumps({"format": 1, "cases": [case]}))
        started = time.perf_counter()
        subprocess.run([grader, "check", work, "--lab", lab], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grader", type=Path, default=ROOT / "target" / "release" / "grader")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    print("| Check and what grows | Size | Time | Ten times the size | Ratio |\n|---|---|---|---|---|")
    growths = []
    for name, (workload, size) in WORKLOADS.items():
        rounds = [[seconds_to_check(args.grader, workload, n) for n in (size, 10 * size)] for _ in range(args.rounds)]
        small, large = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
        growths.append(statistics.median(after / before for before, after in rounds))
        print(f"| {name} | {size:,} | {small:.0f} ms | {large:.0f} ms | {growths[-1]:.1f} |", flush=True)
    return 1 if max(growths) > MOST_GROWTH else 0


if __name__ == "__main__":
    sys.exit(main())
