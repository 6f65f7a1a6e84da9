"""The two ways in which a call can fail: as it would in Tk, or because the stand-in lacks it."""

from __future__ import annotations

import os
import sys

from ..runner import channel, crash, origins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, NoReturn

# The grader gives a review for an error of this kind.
NOT_SUPPORTED = "NotSupportedByTheGrader"

before_giving_up: list[Callable[[], None]] = []


class TclError(Exception):
    pass


def give_up(reason: str) -> NoReturn:
    """End the run here. An exception would let a handler go on to something that we then misjudge."""
    for task in before_giving_up:
        task()
    place = None
    for frame in filter(origins.is_students, origins.stack(sys._getframe())):
        path, line = frame.f_code.co_filename, frame.f_lineno
        if path not in crash.course_files:
            place = {"file": path[len(channel.SUBMISSION) :], "line": line, "source": crash.source_line(path, line)}
    channel.send({"raised": {"kind": NOT_SUPPORTED, "message": reason, "place": place}})
    os._exit(1)


def refuse(feature: str) -> NoReturn:
    give_up(f"It uses {feature}, which the grader's window does not have.")
