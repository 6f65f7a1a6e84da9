"""Has the running program call us at chosen expressions and statements, and changes nothing that it does."""

from __future__ import annotations

import ast
import builtins
import sys
from collections import defaultdict
from types import FrameType
from typing import Callable

from .source import Source

# A run is taken to be endless after this many probes. A count, unlike a clock, is the same every time.
MOST_WORK = 1_500_000
# A probe that has found nothing in this many looks is unlikely to, and would slow a long word list.
MOST_LOOKS = 5000
MISSING = object()

OnValue = Callable[[object, FrameType], None]
OnFrame = Callable[[FrameType], None]

callbacks: list[OnValue] = []
# The numbers of the probes, by where they stand and the node that they stand at.
placed: defaultdict[tuple[str, ast.AST], list[int]] = defaultdict(list)


def on_value(node: ast.expr, callback: OnValue) -> None:
    placed["value", node].append(len(callbacks))
    callbacks.append(callback)


def on(where: str, statement: ast.stmt, callback: OnFrame) -> None:
    """`where` is "before" or "after" the statement, or "entering" or "leaving" its body."""
    placed[where, statement].append(len(callbacks))
    callbacks.append(lambda _, frame: callback(frame))


def look_up(frame: FrameType, node: ast.AST | str | None) -> object:
    """The value of a name, or of an item of a list. It runs none of the student's code."""
    if isinstance(node, ast.Subscript):
        # Python 3.8 wraps the index.
        index = node.slice.value if type(node.slice).__name__ == "Index" else node.slice  # type: ignore[attr-defined]
        items, place = look_up(frame, node.value), look_up(frame, index)
        is_there = isinstance(items, (list, str)) and isinstance(place, int) and -len(items) <= place < len(items)
        return items[place] if is_there else MISSING  # type: ignore[index]
    if isinstance(node, ast.Constant):
        return node.value
    name = node.id if isinstance(node, ast.Name) else node
    if not isinstance(name, str):
        return MISSING
    return frame.f_locals.get(name, frame.f_globals.get(name, MISSING))


def start(give_up: Callable[[], None]) -> None:
    looks, work = [0] * len(callbacks), iter(range(MOST_WORK))

    def see(probe: int, value: object = None) -> object:
        if next(work, None) is None:
            give_up()
        looks[probe] += 1
        if looks[probe] <= MOST_LOOKS:
            try:
                callbacks[probe](value, sys._getframe(1))
            except Exception:
                looks[probe] = MOST_LOOKS  # A value that a probe cannot read must not change the run.
        return value

    vars(builtins)["_grader_see"] = see


def instrumented(source: Source) -> ast.Module:
    """A second tree, since the probes still ask questions of the first."""
    tree = ast.parse(source.text)
    Inserter(dict(zip(ast.walk(tree), ast.walk(source.tree)))).visit(tree)
    return ast.fix_missing_locations(tree)


class Inserter(ast.NodeTransformer):
    def __init__(self, originals: dict[ast.AST, ast.AST]) -> None:
        self.originals = originals

    def call(self, probe: int, node: ast.AST, *value: ast.expr) -> ast.expr:
        return ast.copy_location(ast.Call(ast.Name("_grader_see", ast.Load()), [ast.Constant(probe), *value], []), node)

    def statements(self, where: str, node: ast.AST) -> list[ast.stmt]:
        probes = placed.get((where, self.originals[node]), [])
        return [ast.copy_location(ast.Expr(self.call(probe, node)), node) for probe in probes]

    def visit(self, node: ast.AST) -> object:
        self.generic_visit(node)
        if isinstance(node, ast.expr):
            for probe in placed.get(("value", self.originals[node]), []):
                node = self.call(probe, node, node)
            return node
        if isinstance(node, (ast.FunctionDef, ast.For, ast.While)):
            docstring = node.body[: isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None]
            body = [*self.statements("entering", node), *node.body[len(docstring) :]] or [ast.Pass()]
            if leaving := self.statements("leaving", node):
                body = [ast.copy_location(ast.Try(body, [], [], leaving), node)]
            node.body = docstring + body
        if isinstance(node, ast.stmt):
            return [*self.statements("before", node), node, *self.statements("after", node)]
        return node
