"""Measures how often `grader explain` finds a fix, how near its line is to the fault, and how long it takes.

FOLDER is laid out like tests/submissions: LAB/NAME/ holds a program. If it has a faults.json, each fault is
planted in it in turn. If it has a wrong.json, it is tried as it is.
"""

from __future__ import annotations

import argparse
import difflib
import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# These requirements are about the source text, and not about what the program does.
NOT_BEHAVIOUR = {"collaboration", "design", "docstrings", "header", "naming", "readme"}
NEAR = 2


@dataclass
class Sample:
    lab: str
    folder: Path
    fault: Any

    @property
    def name(self) -> str:
        return f"{self.lab}/{self.folder.name}" + (f"+{self.fault['id']}" if self.fault else "")


@dataclass
class Result:
    is_whole: bool
    gains: bool
    is_near: bool
    seconds: float


def samples(root: Path) -> list[Sample]:
    found = []
    for folder in sorted(path for path in root.glob("*/*") if path.is_dir()):
        if (folder / "faults.json").exists():
            faults = json.loads((folder / "faults.json").read_text("utf-8"))
            planted = [fault for fault in faults if fault["requirement"] not in NOT_BEHAVIOUR and "edits" in fault]
            found += [Sample(folder.parent.name, folder, fault) for fault in planted]
        elif (folder / "wrong.json").exists() and not folder.name.startswith("cheat-"):
            found.append(Sample(folder.parent.name, folder, None))
    return found


def plant(sample: Sample, target: Path) -> set[int]:
    """Writes the sample out, and returns the lines that its fault changed."""
    ignored = shutil.ignore_patterns("faults.json", "wrong.json")
    shutil.copytree(sample.folder, target, ignore=ignored, copy_function=shutil.copyfile)
    target.chmod(0o755)
    if not sample.fault:
        return set()
    path = target / sample.fault["file"]
    right = wrong = path.read_text("utf-8")
    for edit in sample.fault["edits"]:
        wrong = wrong.replace(edit["find"], edit["replace"])
    path.write_text(wrong, "utf-8")
    changes = difflib.SequenceMatcher(None, right.splitlines(), wrong.splitlines(), autojunk=False).get_opcodes()
    changed = [(start, end) for tag, _, _, start, end in changes if tag != "equal"]
    # A line that was taken out stood between two others, and either may be named.
    return {line for start, end in changed for line in (range(start + 1, end + 1) if end > start else (start, end + 1))}


def measure(sample: Sample, args: argparse.Namespace) -> Result | None:
    """`None` if the fault costs no points, so that there is nothing to explain."""
    lab = str(args.labs / sample.lab) if args.labs else sample.lab
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "submission"
        planted = plant(sample, folder)
        command = [args.grader, "explain", str(folder), "--lab", lab, "--format", "json", "--show-fix"]
        started = time.perf_counter()
        run = subprocess.run([*command, "--jobs", str(args.jobs)], capture_output=True, text=True)
        seconds = time.perf_counter() - started
        if run.returncode == 0:
            print(f"unnoticed {sample.name}")
            return None
        if run.returncode != 1:
            print(f"broken    {sample.name}: {run.stderr.strip()}")
            return Result(False, False, False, seconds)
        report = json.loads(run.stdout)
        fixes = report["fixes"]
        for fix in fixes:
            if subprocess.run(["patch", "-p1", "--silent"], input=fix["patch"].encode(), cwd=folder).returncode:
                print(f"broken    {sample.name}: a patch does not apply")
                return Result(False, False, False, seconds)
    is_whole = bool(fixes) and fixes[-1]["score"] == report["max_score"]
    is_near = any(abs(fix["line"] - line) <= NEAR for fix in fixes for line in planted)
    outcome = "none" if not fixes else "part" if not is_whole else "whole" if is_near or not planted else "elsewhere"
    print(f"{outcome:9} {sample.name}: {report['score']}, {report['tries']} tries, {seconds:.1f} s", flush=True)
    for fix in fixes if args.show_fixes else []:
        changed = [line for line in fix["patch"].splitlines()[2:] if line[:1] in "+-"]
        print(f"    line {fix['line']}, {fix['score']}: {fix['kind']}", *changed, sep="\n      ")
    return Result(is_whole, bool(fixes), is_whole and is_near, seconds)


def compare_classes(faulty: list[Sample], args: argparse.Namespace) -> None:
    """Times a class of these samples and as many right programs, without `--explain` and with it."""
    seconds = [0.0, 0.0]
    for lab in sorted({sample.lab for sample in faulty}):
        wrong = [sample for sample in faulty if sample.lab == lab]
        with tempfile.TemporaryDirectory() as scratch:
            for number, sample in enumerate(wrong + [Sample(lab, sample.folder, None) for sample in wrong]):
                folder = Path(scratch, "class", f"student{number}")
                plant(sample, folder)
                # Equal submissions would share one result.
                for path in folder.glob("*.py"):
                    path.write_bytes(path.read_bytes() + f"\n# Student {number}\n".encode())
            options = ["--lab", str(args.labs / lab) if args.labs else lab, "--jobs", str(args.jobs)]
            for way, more in enumerate([["--out", f"{scratch}/plain"], ["--out", f"{scratch}/more", "--explain"]]):
                started = time.perf_counter()
                subprocess.run(
                    [args.grader, "class", f"{scratch}/class", *options, *more], capture_output=True, check=True
                )
                seconds[way] += time.perf_counter() - started
    plain, explained = seconds
    print(f"{2 * len(faulty)} students: {plain:.1f} s, and {explained:.1f} s with --explain", end=", ")
    print(f"or {explained / plain:.1f} times as long")


def python_start() -> float:
    def once() -> float:
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", "import random"], check=True)
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(21))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--grader", default="target/release/grader")
    parser.add_argument("--labs", type=Path, help="the folder of the labs, if they are not built in")
    parser.add_argument("--only", default="", help="samples whose name contains this text")
    parser.add_argument("--sample", type=int, help="try only this many, drawn with --seed")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--at-once", type=int, default=1, help="more than one search at a time spoils the timings")
    parser.add_argument("--show-fixes", action="store_true")
    parser.add_argument("--as-class", action="store_true", help="time a class in which half have one of the faults")
    args = parser.parse_args()

    chosen = [sample for sample in samples(args.folder) if args.only in sample.name]
    random.Random(args.seed).shuffle(chosen)
    if args.as_class:
        compare_classes([sample for sample in chosen if sample.fault][: args.sample], args)
        return
    with ThreadPoolExecutor(args.at_once) as pool:
        results = list(filter(None, pool.map(lambda sample: measure(sample, args), chosen[: args.sample])))
    if not results:
        sys.exit("no sample lost points")
    whole = sum(result.is_whole for result in results)
    print(f"{len(results)} of {len(chosen)} samples were tried and lost points")
    print(f"a proven fix for {sum(result.gains for result in results)}, and full marks for {whole}")
    if any(sample.fault for sample in chosen):
        print(f"of those {whole}, {sum(result.is_near for result in results)} name a line within {NEAR} of the fault")
    median, start = statistics.median(result.seconds for result in results), python_start()
    print(f"median {median:.1f} s, or {median / start:.0f} Python starts", end="; ")
    longest = max(result.seconds for result in results)
    print(f"longest {longest:.1f} s, or {longest / start:.0f}")


if __name__ == "__main__":
    main()
