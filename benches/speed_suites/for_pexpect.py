"""The dialogues through pexpect, with every one of its sleeps turned off. Takes the number of workers."""

import json
import os
import sys
from pathlib import Path

import pexpect  # type: ignore

DIALOGUES = json.loads(Path(__file__).with_name("dialogues.json").read_text())


def play(turns: list[list[str]]) -> None:
    game = pexpect.spawn(os.environ["STUDENT_PYTHON"], ["twist.py"], encoding="utf-8", echo=False)
    game.delaybeforesend = game.delayafterread = None
    game.delayafterclose = game.delayafterterminate = 0
    game.ptyproc.delayafterclose = game.ptyproc.delayafterterminate = 0
    for typed, expected in turns:
        game.expect_exact("to shuffle): ")
        game.sendline(typed)
        game.expect_exact(expected)
    game.expect(pexpect.EOF)
    status = game.wait()
    game.close()
    if status != 0:
        raise RuntimeError(f"the game exited with {status}")


def main() -> None:
    workers = int(sys.argv[1])
    if workers == 1:
        for turns in DIALOGUES.values():
            play(turns)
    else:
        # Imported here, so that one worker does not pay for it.
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(play, DIALOGUES.values()))


if __name__ == "__main__":
    main()
