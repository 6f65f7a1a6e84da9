"""Lines that keep their line ends, and files that have been read to their end."""

from __future__ import annotations

import ast
import io
from types import FrameType

from ..edits.source import Splice
from . import probes
from .probes import look_up
from .sightings import Kind, Sighting, line, note, shown
from .source import Source, called, name_of, receiver

LINE_END = Kind(
    "A line end is left on",
    "A line that is read from a file ends in the character '\\n', which counts like any letter. "
    "Take it off with `strip`.",
)
FILE_USED_UP = Kind(
    "A file is read a second time",
    "A file that has been read to its end gives nothing more. Read it once into a list, and use the list.",
)
READERS = ("read", "readline", "readlines")
MOST_LINES = 5000


def watch(source: Source) -> None:
    # By the id of the line, which is kept here so that the id is not used again.
    read_by: dict[int, tuple[str, ast.expr]] = {}
    blamed: dict[ast.expr, Splice] = {}
    what_if: list[Splice] = []
    was_read: list[object] = []

    def remember(value: object, reader: ast.expr) -> None:
        for text in value[:MOST_LINES] if isinstance(value, list) else [value]:
            if isinstance(text, str) and len(text) > 1 and text.endswith("\n"):
                read_by.setdefault(id(text), (text, reader))

    def watch_file(file: ast.expr) -> None:
        def see(value: object, _: FrameType) -> None:
            if not isinstance(value, io.TextIOWrapper) or value.closed or not value.seekable():
                return
            if value in was_read and not value.buffer.peek(1) and name_of(file):
                message = (
                    f"`{name_of(file)}` had already been read, so {line(file)} did not get its lines from the start."
                )
                rewound = source.replace(file, f"({name_of(file)}.seek(0), {name_of(file)})[1]")
                # `in` must then get past the line ends as well.
                stripped = source.replace(file, f"({name_of(file)}.seek(0), {name_of(file)}.read().split())[1]")
                is_searched = isinstance(source.parents[file], ast.Compare)
                note(Sighting(FILE_USED_UP, source, file, message, "gain", [[stripped if is_searched else rewound]]))
            was_read.append(value)

        probes.on_value(file, see)

    def watch_loop(loop: ast.For) -> None:
        is_file = [False]
        probes.on_value(loop.iter, lambda value, _: is_file.__setitem__(0, isinstance(value, io.TextIOBase)))
        probes.on("entering", loop, lambda frame: remember(is_file[0] and look_up(frame, loop.target), loop.iter))
        watch_file(loop.iter)

    def watch_reader(call: ast.Call, file: ast.expr) -> None:
        if called(call) != "read":
            probes.on_value(call, lambda value, _: remember(value, call))
        if called(call) != "readline":
            watch_file(file)

    def watch_use(use: ast.expr) -> None:
        def see(value: object, _: FrameType) -> None:
            text = (
                value[0]
                if isinstance(value, list) and value and isinstance(source.parents[use], ast.Compare)
                else value
            )
            if id(text) not in read_by or (reader := read_by[id(text)][1]) in blamed:
                return
            code = source.code(reader)
            stripped = (
                f"{code}.rstrip('\\n')" if called(reader) == "readline" else f"[it.rstrip('\\n') for it in {code}]"
            )
            # Two files with line ends may cancel out, so every sighting shares one what-if that strips them all.
            blamed[reader] = source.replace(reader, stripped)
            what_if[:] = blamed.values()
            verb = "held" if text is not value else "was"
            message = f"On {line(use)}, `{source.code(use)}` {verb} {shown(text)}, "
            message += f"with the line end that {line(reader)} read from the file."
            note(Sighting(LINE_END, source, reader, message, "gain", [what_if]))

        probes.on_value(use, see)

    for loop in source.every(ast.For):
        watch_loop(loop)
        watch_use(loop.iter)
    for call in source.every(ast.Call):
        if called(call) in READERS and (file := receiver(call)):
            watch_reader(call, file)
        elif name_of(call.func) in ("len", "list", "sorted") and call.args:
            watch_use(call.args[0])
    for comparison in source.every(ast.Compare):
        watch_file(comparison.comparators[0])
        for side in (comparison.left, *comparison.comparators):
            watch_use(side)
