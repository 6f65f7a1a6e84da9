"""Loads a student's file without playing its game."""

from __future__ import annotations

import io
import os
import sys

from . import channel, crash, keyboard, origins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import NoReturn

    from _typeshed import TraceFunction

    from .code import Code


class AskedForInput(BaseException):
    """Not an `Exception`, so that it passes the handlers which ask again."""


def refuse_input() -> NoReturn:
    # A bare `except:` catches even this, so raise it again at each line until it is out.
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if frame.f_code.co_filename.startswith(channel.SUBMISSION):
            frame.f_trace = raise_again
        frame = frame.f_back
    sys.settrace(lambda *_: None)
    raise AskedForInput


def raise_again(frame: FrameType, event: str, _argument: object) -> TraceFunction:
    if event == "line":
        line = crash.source_line(frame.f_code.co_filename, frame.f_lineno)
        if not line.startswith("except"):
            raise AskedForInput
    return raise_again


def flush_output() -> None:
    sys.settrace(None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.IOBase) and not stream.closed:
            stream.flush()


def load_in_silence(code: Code, names: dict[str, object]) -> None:
    """Load the file, hiding what it prints, and then give it the keyboard."""
    announce_wait, keyboard.announce_wait = keyboard.announce_wait, refuse_input
    terminal, nowhere = os.dup(1), os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        origins.point_descriptor(nowhere, descriptor)
    load(code, names)
    flush_output()
    for descriptor in (1, 2):
        origins.point_descriptor(terminal, descriptor)
    os.close(terminal)
    os.close(nowhere)
    keyboard.announce_wait = announce_wait
    # The file may have ended with exit(), which closes standard input.
    if sys.stdin.closed:
        keyboard.open_standard_input()


def load(code: Code, names: dict[str, object]) -> None:
    """Run the file one statement at a time, passing over those that start the program."""
    program_started = False
    for statement in code.statements():
        if statement is None:
            program_started = True
            continue
        try:
            exec(statement, names)
        except (AskedForInput, SystemExit):
            program_started = True
        except Exception as error:
            # What follows a statement that we passed over may miss that statement's results.
            if not (program_started or wanted_arguments(error)):
                raise
            program_started = True
        sys.settrace(None)


def wanted_arguments(error: Exception) -> bool:
    place = crash.innermost_place(error)
    return place is not None and "argv" in crash.source_line(*place)
