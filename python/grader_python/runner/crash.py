"""Describes an uncaught exception by the student's own line."""

from __future__ import annotations

import io
import os
import sys

from .channel import SUBMISSION

LONGEST_TEXT = 2000
MOST_FRAMES = 20
# Files among the student's that the course wrote. An error is shown at the line that called into one.
course_files = {SUBMISSION + "graphics.py"}


def describe(error: BaseException) -> dict[str, object]:
    try:
        message = str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:
        message = ""
    place = None
    if found := innermost_place(error):
        path, line = found
        place = {"file": path[len(SUBMISSION) :], "line": line, "source": source_line(path, line)}
    frames = [(path[len(SUBMISSION) :], line) for path, line in own_places(error)[-MOST_FRAMES:]]
    return {"kind": type(error).__name__[:100], "message": message[:LONGEST_TEXT], "place": place, "frames": frames}


def innermost_place(error: BaseException) -> tuple[str, int] | None:
    return next(reversed(own_places(error)), None)


def own_places(error: BaseException) -> list[tuple[str, int]]:
    places = []
    entry = error.__traceback__
    while entry is not None:
        places.append((entry.tb_frame.f_code.co_filename, entry.tb_lineno))
        entry = entry.tb_next
    if isinstance(error, SyntaxError):
        places.append((str(error.filename), error.lineno or 1))
    own = [(path, max(line or 1, 1)) for path, line in places if path.startswith(SUBMISSION)]
    return [place for place in own if place[0] not in course_files]


def source_line(path: str, line: int) -> str:
    try:
        with io.FileIO(path) as file:
            text = file.read().splitlines()[line - 1]
    except (OSError, IndexError, MemoryError):
        return ""
    return text.decode("utf-8-sig", "replace").strip()[:LONGEST_TEXT]


def show_traceback(error: BaseException) -> None:
    """Print what Python would, with only the calls in the student's own files."""
    # A student's file may have the name of a module that `traceback` needs.
    sys.path[:] = [entry for entry in sys.path if not (entry + os.sep).startswith(SUBMISSION)]
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    frames[:] = [frame for frame in frames if frame.filename.startswith(SUBMISSION)]
    lines = ["Traceback (most recent call last):\n", *frames.format()] if frames else []
    lines += traceback.format_exception_only(type(error), error)
    if sys.__stdout__ and not sys.__stdout__.closed:
        sys.__stdout__.flush()
    os.write(1, ("\n" + "".join(lines)).replace(SUBMISSION, "").encode(errors="replace"))
