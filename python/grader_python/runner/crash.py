"""Describes an uncaught exception by the student's own line."""

from __future__ import annotations

import io

from .channel import SUBMISSION

LONGEST_TEXT = 2000


def describe(error: BaseException) -> dict[str, object]:
    try:
        message = str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:  # noqa: BLE001
        message = ""
    place = None
    if found := innermost_place(error):
        path, line = found
        place = {"file": path[len(SUBMISSION) :], "line": line, "source": source_line(path, line)}
    return {"kind": type(error).__name__[:100], "message": message[:LONGEST_TEXT], "place": place}


def innermost_place(error: BaseException) -> tuple[str, int] | None:
    places = []
    entry = error.__traceback__
    while entry is not None:
        places.append((entry.tb_frame.f_code.co_filename, entry.tb_lineno))
        entry = entry.tb_next
    if isinstance(error, SyntaxError):
        places.append((str(error.filename), error.lineno or 1))
    own = [(path, max(line or 1, 1)) for path, line in places if path.startswith(SUBMISSION)]
    return own[-1] if own else None


def source_line(path: str, line: int) -> str:
    try:
        with io.FileIO(path) as file:
            text = file.read().splitlines()[line - 1]
    except (OSError, IndexError, MemoryError):
        return ""
    return text.decode("utf-8-sig", "replace").strip()[:LONGEST_TEXT]
