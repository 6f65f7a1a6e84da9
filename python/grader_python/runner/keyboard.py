"""Tells the grader when the program is about to wait for a line."""

from __future__ import annotations

import builtins
import io
import os
import sys

from . import channel, checkpoint, clock, files, imports, origins
from .imports import Replacement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

CLEAR_SCREEN = b"\x1b[H\x1b[2J"

LOOKS_THAT_WAIT = 3

read_descriptor = os.read
# Whether the grader already knows that we want the next line.
announced = False
# How often in a row the program has looked for a line and printed nothing, and its count of writes.
empty_looks = writes_at_look = 0
# What a replay has typed, which is read before the terminal. An empty item is the end of the input.
replayed: list[bytes] = []


class Keyboard(io.FileIO):
    """Standard input below its buffers, where every read goes to the terminal."""

    def readinto(self, buffer: Any, /) -> int:
        typed = read_typed(len(buffer))
        buffer[: len(typed)] = typed
        return len(typed)

    def readall(self) -> bytes:
        return b"".join(iter(lambda: read_typed(io.DEFAULT_BUFFER_SIZE), b""))


def read_typed(count: int) -> bytes:
    global announced, empty_looks
    typed = wait_for(count) if replayed else read_without_waiting(count)
    if typed is None:
        clock.readers.let_main_thread_answer()
        checkpoint.offer()
        announce_wait()
        with clock.readers:
            typed = wait_for(count)
    announced = False
    empty_looks = 0
    return typed


def wait_for(count: int) -> bytes:
    if not replayed:
        return read_descriptor(0, count)
    line = replayed.pop(0)
    if len(line) > count or not line:
        replayed.insert(0, line[count:])
    return line[:count]


def read_without_waiting(count: int) -> bytes | None:
    was_blocking = os.get_blocking(0)
    os.set_blocking(0, False)
    try:
        return read_descriptor(0, count)
    except BlockingIOError:
        return None
    finally:
        os.set_blocking(0, was_blocking)


def announce_wait() -> None:
    global announced
    if not announced:
        announced = True
        files.report_closed()
        origins.begin_exchange()
        channel.send({"waiting": {"alone": not clock.has_threads(), "origin": origins.identify()}})


def ask(_original: object, prompt: object = "", /) -> str:
    """`input`, through `sys.stdin`: on a terminal the real one goes round it."""
    sys.stdin.isatty()  # Raises if exit() has closed it, before any prompt shows.
    sys.stderr.flush()
    origins.allow_prompt()
    sys.stdout.write(str(prompt))
    sys.stdout.flush()
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line[:-1] if line.endswith("\n") else line


def read(original: Callable[[int, int], bytes], descriptor: int, count: int, /) -> bytes:
    return read_typed(count) if descriptor == 0 else original(descriptor, count)


def select(original: Callable[..., Any], readers: Any, *rest: Any) -> Any:
    """The usual way to ask for a line with a time limit."""
    readers = list(readers)
    if (0 in readers or sys.stdin in readers) and not original([0], [], [], 0)[0]:
        if rest[2:] != (0,):
            announce_wait()
        elif keeps_looking():
            announce_wait()
            rest = rest[:2]
        if replayed:
            return [reader for reader in readers if reader in (0, sys.stdin)], [], []
        with clock.readers:
            return original(readers, *rest)
    return original(readers, *rest)


def keeps_looking() -> bool:
    """One look clears what was typed ahead, and an animation looks as it prints. This is neither."""
    global empty_looks, writes_at_look
    empty_looks = empty_looks + 1 if writes_at_look == origins.marks_left else 1
    writes_at_look = origins.marks_left
    return empty_looks >= LOOKS_THAT_WAIT


def open_keyboard(original: Callable[..., Any], /, file: Any, *args: Any, **options: Any) -> Any:
    mode = args[0] if args else options.get("mode", "r")
    if file in (0, "/dev/stdin", "/dev/tty") and mode in ("r", "rt", "rb"):
        typed = io.BufferedReader(Keyboard(0, closefd=False))
        return typed if mode == "rb" else io.TextIOWrapper(typed, "utf-8", newline="\n")
    return original(file, *args, **options)


def system(original: Callable[[Any], int], /, command: Any) -> int:
    """Games clear the screen every turn: spare them a shell, and the need for `clear`."""
    if command in ("clear", "cls"):
        os.write(1, CLEAR_SCREEN)
        return 0
    return original(command)


def adjust_getpass(module: Any) -> None:
    module.getpass = lambda prompt="Password: ", stream=None, **_: input(prompt)


def adjust_select(module: Any) -> None:
    Replacement(module, "select", select)


def open_standard_input() -> None:
    vars(sys)["stdin"] = vars(sys)["__stdin__"] = open(0)


def install() -> None:
    Replacement(builtins, "input", ask)
    Replacement(builtins, "open", open_keyboard)
    Replacement(os, "read", read)
    Replacement(os, "system", system)
    open_standard_input()
    imports.adjust(getpass=adjust_getpass, select=adjust_select)
