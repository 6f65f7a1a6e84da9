"""The dialogues as check50 checks, with its default settings."""

import json
import os
import shlex
from pathlib import Path

import check50  # type: ignore

DIALOGUES = json.loads((Path(__file__).parent.parent / "dialogues.json").read_text())


def add_check(name: str, turns: list[list[str]]) -> None:
    def play() -> None:
        game = check50.run(shlex.join([os.environ["STUDENT_PYTHON"], "twist.py"]))
        for typed, expected in turns:
            game.stdin(typed).stdout(expected, regex=False)
        game.exit(0)

    play.__name__ = play.__qualname__ = play.__doc__ = name
    globals()[name] = check50.check()(play)


for name, turns in DIALOGUES.items():
    add_check(name, turns)
