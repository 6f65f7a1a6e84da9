#!/usr/bin/env python3
"""Times the grader against check50, pexpect and Python's own start, and prints Markdown tables.

Exits 1 if a target is missed. Build first, with `cargo build --release`. See docs/speed.md.
"""

import argparse
import json
import os
import pty
import select
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SUITES = ROOT / "benches" / "speed_suites"
DIALOGUES: dict[str, list[list[str]]] = json.loads((SUITES / "dialogues.json").read_text())
CORES = len(os.sched_getaffinity(0))
LABS = ["twist", "scrabble", "ghost"]
# Each game, with the end of its first prompt.
GAMES = {
    "twist": b"to shuffle): ",
    "scrabble provide": b"your hand? ",
    "ghost": b"Choice: ",
    "ghost --perfect": b"Choice: ",
}
LEAST_GAIN_ON_CHECK50 = 40
LEAST_GAIN_ON_PEXPECT = 2
MOST_STARTS = 25
STARTS_TIMED = 10
PROMPT_ROUNDS_IN_A_ROUND = 10

Timer = Callable[[], float]


class Times:
    """The seconds that each contestant took, in rounds in which all of them ran once."""

    def __init__(self, timers: dict[str, Timer], rounds: int) -> None:
        names = list(timers)
        self.seconds: dict[str, list[float]] = {name: [] for name in names}
        for number in range(rounds):
            first = number % len(names)
            for name in names[first:] + names[:first]:
                self.seconds[name].append(timers[name]())

    def shown(self, name: str) -> str:
        milliseconds = 1000 * statistics.median(self.seconds[name])
        return f"{milliseconds:.{0 if milliseconds >= 100 else 1}f} ms"

    def ratio(self, name: str, base: str) -> float:
        """Taken within each round, since the machine's speed drifts between rounds."""
        return statistics.median(one / other for one, other in zip(self.seconds[name], self.seconds[base], strict=True))


class Bench:
    def __init__(self, programs: Path, python: str, venv: Path, scratch: Path, rounds: int) -> None:
        self.programs = programs
        self.python = python
        self.venv = venv
        self.scratch = scratch
        self.rounds = rounds
        self.work = scratch / "work"
        self.environment = {"PATH": os.defpath, "HOME": str(scratch), "LANG": "C.UTF-8", "STUDENT_PYTHON": python}
        self.runs: dict[str, int] = {}
        self.protection = ""
        self.met_every_target = True

    def run(self, command: list[str | Path], typed: str = "", **variables: str) -> tuple[float, str]:
        """Returns the seconds and the output. A contestant that fails stops the benchmark."""
        environment = self.environment | variables
        start = time.perf_counter()
        done = subprocess.run(command, input=typed, capture_output=True, text=True, cwd=self.work, env=environment)
        seconds = time.perf_counter() - start
        if done.returncode != 0:
            sys.exit(f"{' '.join(map(str, command))} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
        return seconds, done.stdout

    def grader(self, submission: Path, lab: str, *flags: str) -> float:
        check: list[str | Path] = [self.programs / "grader", "check", submission, "--lab", lab, "--format", "json"]
        seconds, printed = self.run([*check, "--python", self.python, "--require-protection", "kernel", *flags])
        report = json.loads(printed)
        if report["score"] != report["max_score"]:
            sys.exit(f"{submission} lost points in {lab}")
        self.runs[lab] = report["timing"]["runs"]
        self.protection = report["protection"]
        return seconds

    def check50(self, workers: int) -> float:
        checks = self.scratch / "suites" / "for_check50"
        command: list[str | Path] = [self.venv / "bin" / "check50", "--dev", checks, "-o", "json"]
        seconds, printed = self.run(command, CHECK50_WORKERS=str(workers))
        if [result["name"] for result in json.loads(printed)["results"] if result["passed"]] != list(DIALOGUES):
            sys.exit(f"check50 did not pass every dialogue:\n{printed}")
        return seconds

    def pexpect(self, workers: int) -> float:
        return self.run([self.venv / "bin" / "python", SUITES / "for_pexpect.py", str(workers)])[0]

    def bare(self) -> float:
        entries = ("".join(f"{typed}\n" for typed, _ in turns) for turns in DIALOGUES.values())
        return sum(self.run([self.python, "twist.py"], typed)[0] for typed in entries)

    def python_start(self) -> float:
        return statistics.mean(self.run([self.python, "-c", "import random"])[0] for _ in range(STARTS_TIMED))

    def first_prompt(self, command: list[str], prompt: bytes) -> float:
        ours, theirs = pty.openpty()
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=self.environment)
        try:
            printed = b""
            while not printed.endswith(prompt):
                if not select.select([ours], [], [], 10)[0]:
                    sys.exit(f"{' '.join(command)} did not print {prompt!r}, but {printed!r}")
                printed += os.read(ours, 1 << 16)
            return time.perf_counter() - start
        finally:
            process.kill()
            process.wait()
            os.close(ours)
            os.close(theirs)

    def verdict(self, target: str, is_met: bool) -> str:
        self.met_every_target &= is_met
        return f"{target}: {'met' if is_met else '**missed**'}"

    def lay_out(self) -> None:
        """All contestants get one copy of the game, which reads its lists from its own folder."""
        self.work.mkdir()
        source = (sample("twist") / "twist.py").read_text()
        (self.work / "twist.py").write_text(source.replace("/usr/local/doc/", ""))
        (self.work / "twist_puzzles.txt").write_text("cherub\n")
        shutil.copy(ROOT / "cases" / "twist" / "words.txt", self.work / "twist_words.txt")
        shutil.copytree(SUITES, self.scratch / "suites")
        cases = {"format": 1, "cases": [case(name, turns) for name, turns in DIALOGUES.items()]}
        (self.scratch / "suites" / "lab" / "cases.yaml").write_text(json.dumps(cases))

    def dialogues(self, workers: int) -> None:
        """Every contestant gets the same number of workers."""
        lab = str(self.scratch / "suites" / "lab")
        grader = partial(self.grader, self.work, lab, "--jobs", str(workers))
        ours, check50, pexpect = "`grader`", "check50", "Tuned pexpect"
        timers: dict[str, Timer] = {
            ours: grader,
            "`grader --cold-starts`": partial(grader, "--cold-starts"),
            check50: partial(self.check50, workers),
            pexpect: partial(self.pexpect, workers),
        }
        if workers == 1:
            timers["Bare runs"] = self.bare
        times = Times(timers, self.rounds)
        if self.runs[lab] != len(DIALOGUES):
            sys.exit(f"the grader made {self.runs[lab]} runs, so it did other work than the rest")
        targets = {
            name: self.verdict(f"at least {least}", times.ratio(name, ours) >= least)
            for name, least in [(check50, LEAST_GAIN_ON_CHECK50), (pexpect, LEAST_GAIN_ON_PEXPECT)]
        }
        print_heading(f"Ten dialogues, {workers} at a time", "Time", "Times as long as `grader`", "Target")
        for name in timers:
            print_row(name, times.shown(name), f"{times.ratio(name, ours):.2f}", targets.get(name, ""))

    def full_checks(self) -> None:
        python = '`python3 -c "import random"`'
        timers: dict[str, Timer] = {lab: partial(self.grader, sample(lab), lab) for lab in LABS}
        times = Times(timers | {python: self.python_start}, self.rounds)
        print_heading("A full check", "Runs", "Time", "In Python starts", "Target")
        for lab in LABS:
            starts = times.ratio(lab, python)
            target = self.verdict(f"at most {MOST_STARTS}", starts <= MOST_STARTS)
            print_row(f"`{lab}`", str(self.runs[lab]), times.shown(lab), f"{starts:.0f}", target)
        print_row(python, "", times.shown(python), "1", "")

    def first_prompts(self) -> None:
        python = "`python3 -c \"input('? ')\"`"
        timers: dict[str, Timer] = {
            f"`reference {game}`": partial(self.first_prompt, [str(self.programs / "reference"), *game.split()], prompt)
            for game, prompt in GAMES.items()
        }
        timers[python] = partial(self.first_prompt, [self.python, "-c", "input('? ')"], b"? ")
        times = Times(timers, self.rounds * PROMPT_ROUNDS_IN_A_ROUND)
        print_heading("To the first prompt", "Time", "Over Python", "Target")
        for name in timers:
            ratio = times.ratio(name, python)
            print_row(
                name, times.shown(name), f"{ratio:.2f}", "" if name == python else self.verdict("under 1", ratio < 1)
            )


def sample(lab: str) -> Path:
    return ROOT / "tests" / "submissions" / lab / "handout-sample"


def case(name: str, turns: list[list[str]]) -> dict[str, object]:
    steps = [step for typed, expected in turns for step in ({"send": typed}, {"expect": expected})]
    return {"id": name.replace("_", "-"), "name": name, "requirement": "speed", "points": 1, "steps": [*steps, "ends"]}


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def install_rivals(python: str, venv: Path) -> None:
    if not (venv / "bin" / "check50").exists():
        print(f"Installing check50 and pexpect into {venv}", file=sys.stderr)
        subprocess.run([python, "-m", "venv", venv], check=True)
        subprocess.run([venv / "bin" / "pip", "install", "-q", "-r", SUITES / "requirements.txt"], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=ROOT / "target" / "release", help="holds grader and reference")
    parser.add_argument("--python", default="/usr/bin/python3", help="the interpreter for all contestants")
    parser.add_argument("--venv", type=Path, default=ROOT / "target" / "speed-venv", help="made if it is missing")
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    for program in (args.bin / "grader", args.bin / "reference", args.python):
        if not shutil.which(program):
            parser.error(f"there is no program {program}")
    python = os.path.abspath(shutil.which(args.python) or args.python)
    install_rivals(python, args.venv)

    load = os.getloadavg()[0]
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.bin.resolve(), python, args.venv.resolve(), Path(scratch), args.rounds)
        bench.lay_out()
        for workers in sorted({1, CORES}):
            bench.dialogues(workers)
        bench.full_checks()
        bench.first_prompts()
        version = bench.run([python, "--version"])[1].strip()
    system = os.uname()
    print(f"\n{CORES} {system.machine} cores, {version}, {args.rounds} rounds, load average {load:.1f} at the start.")
    print(f"Protection: {bench.protection}.")
    return 0 if bench.met_every_target else 1


if __name__ == "__main__":
    sys.exit(main())
