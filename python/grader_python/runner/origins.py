"""Finds the student's lines behind a read, a write or a draw, and marks output with them.

The grader takes the marks out again: see `marks.rs`.
"""

from __future__ import annotations

import atexit
import os
import sys

from . import channel
from .imports import Replacement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

MOST_ORIGINS = 3000
MOST_FRAMES = 32
MARKS_IN_EXCHANGE = 10_000
# Deep recursion makes each look at the stack slow, and the program's CPU time pays for it.
FRAMES_IN_RUN = 2_000_000
END_MARK = "\x1b_g\x1b\\"

point_descriptor = os.dup2
numbers: dict[tuple[str, ...], int] = {}
# From the instructions on the stack to their chain. It holds the code, so that its id is not reused.
chains: dict[tuple[int, ...], tuple[tuple[str, ...], list[object]]] = {}
marked_streams: list[Any] = []
marks_left = MARKS_IN_EXCHANGE
frames_left = FRAMES_IN_RUN


def current() -> tuple[str, ...]:
    """The student's lines on the stack, as `file:line`, from the outermost."""
    global frames_left
    instructions: list[int] = []
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        instructions += (id(frame.f_code), frame.f_lasti)
        frame = frame.f_back
    frames_left -= len(instructions) // 2
    key = tuple(instructions)
    if key not in chains:
        if len(chains) >= MOST_ORIGINS:
            chains.clear()
        frames = stack(sys._getframe(1))
        frames_left -= 4 * len(frames)
        found = chains[key] = folded(frames), [frame.f_code for frame in frames]
        return found[0]
    return chains.get(key, ((), []))[0]


def stack(frame: FrameType | None) -> list[FrameType]:
    frames = []
    while frame is not None:
        frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def folded(frames: list[FrameType]) -> tuple[str, ...]:
    """When a function comes round again, all since its last call is forgotten."""
    functions: list[int] = []
    lines: list[str] = []
    for frame in frames:
        if id(frame.f_code) in functions:
            again = functions.index(id(frame.f_code))
            del functions[again:], lines[again:]
        if line := line_of(frame):
            functions.append(id(frame.f_code))
            lines.append(line)
    # A comprehension has a frame of its own in some versions only.
    return tuple(dict.fromkeys(lines))[-MOST_FRAMES:]


def is_students(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(channel.SUBMISSION)


def line_of(frame: FrameType) -> str | None:
    if not (is_students(frame) and frame.f_lineno):
        return None
    return f"{os.path.normpath(frame.f_code.co_filename[len(channel.SUBMISSION) :])}:{frame.f_lineno}"


def identify() -> int | None:
    """A number for the current origin, whose meaning the grader has been told."""
    chain = current()
    if chain and chain not in numbers and len(numbers) < MOST_ORIGINS:
        # A hash, since a counter would give one number two meanings after a fork.
        number = hash(chain) & 0xFF_FFFF_FFFF
        channel.send({"origin": [number, list(chain)]})
        numbers[chain] = number
    return numbers.get(chain)


def mark_writes(stream: Any) -> None:
    original = stream.write

    def write(text: str, /) -> Any:
        global marks_left
        if marks_left > 0 and frames_left > 0 and type(text) is str and text.strip():
            marks_left -= 1
            try:
                if marked_streams and (number := identify()) is not None:
                    original(f"\x1b_g{number:x}\x1b\\{text}{END_MARK}")
                    return len(text)
            except (UnicodeError, RecursionError):
                pass  # If the text itself is at fault, the plain write raises the true error.
        return original(text)

    stream.write = write
    marked_streams.append(stream)


def stop_marking() -> None:
    while marked_streams:
        vars(marked_streams.pop()).pop("write", None)


def redirect(original: Any, source: int, target: int, /, *rest: Any, **options: Any) -> Any:
    """Marks are for the terminal, and must not end up in a file."""
    if target in (1, 2):
        stop_marking()
    return original(source, target, *rest, **options)


def begin_exchange() -> None:
    global marks_left
    marks_left = MARKS_IN_EXCHANGE


def allow_prompt() -> None:
    """A question keeps its origin, however much was printed before it."""
    global marks_left
    marks_left = max(marks_left, 1)


def install() -> None:
    mark_writes(sys.stdout)
    mark_writes(sys.stderr)
    Replacement(os, "dup2", redirect)
    atexit.register(stop_marking)
