"""The values of the program's variables at the end of each turn, or of each pass of a function's loop."""

from __future__ import annotations

import ast
from types import FrameType
from typing import Dict, Tuple

from . import probes
from .probes import MISSING
from .sightings import PLAIN, shown_beside
from .source import Source, called, own

MOST_ROWS = 200
MOST_VARIABLES = 60
LONGEST_BOARD = 100

# Copies of the values, by the function and the name.
Row = Dict[Tuple[str, str], object]


class Variables:
    def __init__(self) -> None:
        self.sources: dict[str, Source] = {}
        self.turns: list[Row] = []
        self.passes: list[Row] = []
        self.last_passes: list[Row] = []
        self.left: FrameType | None = None

    def watch(self, source: Source) -> None:
        self.sources[source.full_path] = source
        for function in source.every(ast.FunctionDef):
            probes.on("leaving", function, self.leave)
            for loop in function.body:
                if isinstance(loop, (ast.For, ast.While)):
                    probes.on("leaving", loop, self.end_pass)

    def leave(self, frame: FrameType) -> None:
        """A run that has ended has no stack, so the function that it left last speaks for it."""
        self.left = frame

    def end_pass(self, frame: FrameType) -> None:
        is_outermost = frame.f_back is None or frame.f_back.f_code.co_filename not in self.sources
        if is_outermost and len(self.passes) < MOST_ROWS:
            self.passes.append(values(frame))

    def end_step(self, frame: FrameType | None) -> None:
        frames = []
        while frame is not None:
            frames += [frame] if frame.f_code.co_filename in self.sources else []
            frame = frame.f_back
        row: Row = {}
        for frame in frames or filter(None, [self.left]):
            row = {**row, **values(frame)}
        self.turns.append(row)
        self.last_passes, self.passes = self.passes, []

    def report(self) -> object:
        return {"turns": self.columns(self.turns[:MOST_ROWS]), "passes": self.columns(self.last_passes)}

    def columns(self, rows: list[Row]) -> list[object]:
        found: list[object] = []
        for function, name in list(dict.fromkeys(key for row in rows for key in row))[:MOST_VARIABLES]:
            reads = [(source, read) for source in self.sources.values() for read in source.by_kind.get(ast.Name, [])]
            own_reads = [(source, read) for source, read in reads if is_read_of(source, read, function, name)]
            found.append(
                {
                    "name": name,
                    "values": in_words([row.get((function, name), MISSING) for row in rows]),
                    "lines": sorted({line for source, read in own_reads for line in lines_under(source, read)}),
                    "is_shown": any(is_shown(source, read) for source, read in own_reads),
                }
            )
        return found


def values(frame: FrameType) -> Row:
    function = "" if frame.f_locals is frame.f_globals else frame.f_code.co_name
    row = {("", name): value for name, value in frame.f_globals.items()}
    row.update(((function, name), value) for name, value in frame.f_locals.items())
    return {key: snapshot(value) for key, value in row.items() if type(value) in PLAIN and not key[1].startswith("_")}


def snapshot(value: object, depth: int = 2) -> object:
    """Deep enough for a board of rows. It runs none of the student's code, as `deepcopy` might."""
    if type(value) is list and depth:
        return [snapshot(item, depth - 1) for item in value] if len(value) <= LONGEST_BOARD else value[:]
    return value.copy() if type(value) in (set, dict) and isinstance(value, (set, dict)) else value


def in_words(values: list[object]) -> list[str | None]:
    words: list[str | None] = []
    for before, value in zip([MISSING, *values], values):
        if value is MISSING:
            words.append(None)
        else:
            words.append(words[-1] if type(before) is type(value) and before == value else shown_beside(value, before))
    return words


def is_read_of(source: Source, node: ast.AST, function: str, name: str) -> bool:
    is_read = isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Load)
    return is_read and function in ("", getattr(source.scope(node), "name", ""))


def statement_of(source: Source, read: ast.AST) -> ast.stmt:
    return next(outer for outer in source.ancestors(read) if isinstance(outer, ast.stmt))


def lines_under(source: Source, read: ast.AST) -> list[int]:
    """The line that reads it, the lines that a test of it guards, and those of a function that it is given to."""
    statement = statement_of(source, read)
    reached: list[ast.AST] = [statement] if isinstance(statement, ast.If) else []
    reached += filter(None, [source.callee(source.parents[read])])
    return [statement.lineno, *(inner.lineno for outer in reached for inner in own(outer, ast.stmt))]


def is_shown(source: Source, read: ast.AST) -> bool:
    """Whether it is printed or returned, here or by a function that it is given to."""
    callee = source.callee(source.parents[read])
    calls = [*source.ancestors(read), *(own(callee, ast.Call) if callee else [])]
    return isinstance(statement_of(source, read), ast.Return) or any(called(call) == "print" for call in calls)
