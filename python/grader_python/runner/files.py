"""Shows the lab's fixtures at their absolute paths, and reports how they are used."""

from __future__ import annotations

import atexit
import builtins
import io
import os

from . import channel, imports, paths
from .imports import Replacement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any, Callable

MOST_HELD = 64
MOST_REPORTED = 5000
TAKERS_OF_A_PATH = [
    "stat",
    "lstat",
    "statvfs",
    "access",
    "listdir",
    "scandir",
    "chdir",
    "readlink",
    "listxattr",
    "getxattr",
    "mkdir",
    "rmdir",
    "remove",
    "unlink",
    "truncate",
    "chmod",
    "utime",
]
TAKERS_OF_TWO_PATHS = ["rename", "replace"]

# From the path that the program asks for to the one that we serve.
redirects: dict[str, str] = {}
# From the path that we serve to the lab's name for it.
fixtures: dict[str, str] = {}
# Holding a file keeps the garbage collector from closing it on the program's behalf.
held: list[tuple[str, IO[Any]]] = []
reports_left = iter(range(MOST_REPORTED))


def report(event: dict[str, str]) -> bool:
    """Reports stop after a while: opening a file in a tight loop is slow, but it is no flood."""
    allowed = next(reports_left, None) is not None
    if allowed:
        channel.send(event)
    return allowed


def locate(path: Any) -> tuple[Any, str | None]:
    """The path to use in place of this one, and the lab's name for it if it is a fixture."""
    try:
        written = os.fsdecode(path)
        absolute = "/" + os.path.abspath(written).lstrip("/")
    except (TypeError, ValueError, OSError):
        return path, None
    if absolute in ("/dev/random", "/dev/urandom"):
        report({"unpinned": absolute})
    served = redirects.get(absolute) or paths.in_private_tmp(absolute) or paths.as_on_windows(written)
    return served or path, fixtures.get(served or absolute)


def open_file(original: Callable[..., IO[Any]], /, file: Any, *args: Any, **options: Any) -> Any:
    path, fixture = locate(file)
    if options.get("opener"):
        return original(file, *args, **options)
    opened = original(path, *args, **options)
    if fixture is not None and report({"opened": fixture}):
        report_closed()
        if opened.writable():
            # Holding this one would delay what was written to it.
            channel.send({"closed": fixture})
        else:
            held.append((fixture, opened))
            del held[:-MOST_HELD]
    return opened


def open_descriptor(original: Callable[..., int], /, path: Any, *args: Any, **options: Any) -> int:
    served, fixture = (path, None) if is_from_a_descriptor(options) else locate(path)
    descriptor = original(served, *args, **options)
    if fixture is not None and report({"opened": fixture}):
        channel.send({"closed": fixture})
    return descriptor


def is_from_a_descriptor(options: dict[str, Any]) -> bool:
    return any(name.endswith("dir_fd") and value is not None for name, value in options.items())


def both_redirected(original: Callable[..., None], /, *args: Any, **options: Any) -> None:
    if len(args) == 2 and not is_from_a_descriptor(options):
        source, target = (locate(path)[0] for path in args)
        # The program may be changing just the capitals of a name.
        args = (source, args[1] if target == os.path.abspath(source) else target)
    original(*args, **options)


def adjust_sqlite(module: Any) -> None:
    Replacement(module, "connect", redirected)


def redirected(original: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
    if is_from_a_descriptor(options):
        return original(*args, **options)
    if args:
        args = (locate(args[0])[0], *args[1:])
    elif "path" in options:
        options["path"] = locate(options["path"])[0]
    return original(*args, **options)


def report_closed() -> None:
    for entry in held[:]:
        fixture, file = entry
        try:
            closed = file.closed
        except ValueError:  # It was detached, so another object has the file now.
            closed = True
        if closed and entry in held:
            held.remove(entry)
            channel.send({"closed": fixture})


def install(fixture_paths: list[str], folder: str) -> None:
    for path in fixture_paths:
        absolute = os.path.abspath(path)
        if os.path.isabs(path):
            for shown in (absolute, os.path.dirname(absolute)):
                redirects[shown] = folder + shown
        fixtures[redirects[absolute] if os.path.isabs(path) else absolute] = path
    vars(io)["open"] = Replacement(builtins, "open", open_file)
    Replacement(os, "open", open_descriptor)
    for name in filter(vars(os).__contains__, TAKERS_OF_A_PATH):
        Replacement(os, name, redirected)
    for name in TAKERS_OF_TWO_PATHS:
        Replacement(os, name, both_redirected)
    imports.adjust(sqlite3=adjust_sqlite)
    atexit.register(report_closed)
