"""Gives the runner its orders as the grader does: in a new interpreter, on a terminal."""

import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE_PARENT = str(Path(__file__).parent.parent)
START = "import os, sys; os.dup2(int(sys.argv[3]), 3); sys.path[0] = sys.argv[1]; from grader_python.runner import main; main()"  # noqa: E501
# Compiled files must stay out of the package, which cargo watches and builds into the grader.
sys.pycache_prefix = str(Path(PACKAGE_PARENT).parent / "target" / "pycache")
WORLD = {
    "seed": 1,
    "midnight": 1_700_006_400,
    "course_files": [],
    "steered": {"by_ordinal": {}},
    "shows_traceback": False,
    "shares_start": False,
    "fixtures": [],
    "fixture_folder": "",
    "window": {"takes_moves": False, "cpu_seconds": 4},
}


@pytest.fixture
def submission(tmp_path, monkeypatch):
    folder = tmp_path / "scratch" / "submission"
    folder.mkdir(parents=True)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def events_of(submission, tmp_path):
    def events_of(task):
        orders, events = tmp_path / "orders", tmp_path / "events"
        libraries = [path for path in sys.path if path.startswith(sys.base_prefix)]
        orders.write_text(json.dumps({"task": task, "world": WORLD, "import_path": libraries}))
        python = [sys.executable, "-S", "-X", f"pycache_prefix={sys.pycache_prefix}"]
        ours, terminal = pty.openpty()
        with events.open("w") as file:
            command = [*python, "-c", START, PACKAGE_PARENT, orders, str(file.fileno())]
            subprocess.run(command, stdin=terminal, stdout=terminal, pass_fds=[file.fileno()], timeout=60)
        os.close(terminal)
        os.close(ours)
        return [json.loads(line) for line in events.read_text().splitlines()]

    return events_of


@pytest.fixture
def replay(submission, events_of):
    """Replays `game.py` with these lines or calls: under a watcher, or else with each edit."""

    def replay(source, typed=(), requests=None, watcher="replay.tracer", edits=(), seconds=5):
        (submission / "game.py").write_text(source)
        task = {"kind": "call", "requests": requests} if requests else {"kind": "script", "args": []}
        job = {
            "files": sorted(path.name for path in submission.glob("*.py")),
            "inputs": [{"task": {**task, "file": "game.py"}, "typed": list(typed), "guesses": []}],
            "seconds": {"opening": 5, "later": seconds},
            "watcher": None if edits else watcher,
            "edits": list(edits),
            "unedited": [],
        }
        results = [event["replayed"] for event in events_of({"kind": "replay", "job": job})[1:]]
        return [runs[0] for runs in results] if edits else results[0]

    return replay
