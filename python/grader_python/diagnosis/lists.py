"""Lists that change where the student did not mean them to."""

from __future__ import annotations

import ast
import copy
from types import FrameType

from . import probes
from .probes import look_up
from .sightings import Kind, Needs, Sighting, line, note, shown, shown_beside
from .source import Source, argument, assigned, changed, name_of, own, parameters, returned

SHARED = Kind(
    "Two names hold one list",
    "`=` never copies a list. It gives the same list a second name. Make a copy, or build a new list.",
)
SHARED_ROWS = Kind(
    "Every row is the same list",
    "`*` repeats one list, and does not copy it. Make a new list for each row, in a loop.",
)
CALLERS_LIST = Kind(
    "A function uses up its caller's list",
    "A parameter is the caller's own list, not a copy of it. Have the function work on a copy.",
)
WALKED = Kind(
    "A list is changed while a loop walks through it",
    "A `for` loop keeps its place by position, so it skips an item each time one is taken out. "
    "Loop over a copy, or build a new list.",
)
COPY = "__import__('copy').copy"


def shared_lists(source: Source) -> None:
    # By the id of the list, which is kept here so that the id is not used again.
    aliases: dict[int, tuple[object, ast.Assign]] = {}
    rows: dict[int, tuple[object, ast.BinOp]] = {}

    def watch_alias(statement: ast.Assign) -> None:
        def see(value: object, _: FrameType) -> None:
            if type(value) in (list, dict, set):
                aliases[id(value)] = (value, statement)

        probes.on_value(statement.value, see)

    def watch_rows(product: ast.BinOp) -> None:
        def see(value: object, _: FrameType) -> None:
            if isinstance(value, list) and len(value) > 1 and isinstance(value[0], list):
                rows[id(value[0])] = (value, product)

        probes.on_value(product, see)

    def watch_change(statement: ast.stmt, target: ast.expr) -> None:
        def see(frame: FrameType) -> None:
            value = look_up(frame, target)
            if id(value) in rows:
                grid, product = rows.pop(id(value))
                message = f"The rows that {line(product)} made are one list, "
                message += f"so {line(statement)} changed them all: {shown(grid)}."
                what_if = source.replace(product, f"[row[:] for row in {source.code(product)}]")
                note(Sighting(SHARED_ROWS, source, product, message, "change", [[what_if]]))
            if id(value) in aliases:
                alias = aliases.pop(id(value))[1]
                first, second = [*map(source.code, alias.targets), source.code(alias.value)][:2]
                message = (
                    f"`{first}` and `{second}` are the same {type(value).__name__}, so {line(statement)} "
                    f"changed both. Each then held {shown(value)}."
                )
                needs: Needs = "change" if is_meant_as_a_copy(source, alias) else "gain"
                copies = "; ".join(
                    f"{source.code(name)} = {COPY}({source.code(alias.value)})" for name in alias.targets
                )
                note(Sighting(SHARED, source, alias, message, needs, [[source.replace(alias, copies)]]))

        probes.on("after", statement, see)

    for statement in source.every(ast.Assign):
        if len(statement.targets) > 1 or (
            name_of(statement.value) and isinstance(statement.targets[0], (ast.Name, ast.Attribute))
        ):
            watch_alias(statement)
    for product in source.every(ast.BinOp):
        if isinstance(product.op, ast.Mult) and isinstance(product.left, ast.List):
            watch_rows(product)
    for other in ast.walk(source.tree):
        if isinstance(other, ast.stmt) and (target := changed(other)):
            watch_change(other, target)


def is_meant_as_a_copy(source: Source, alias: ast.Assign) -> bool:
    """A second name for convenience is chosen by an `if`, or takes over from the first."""
    scope = source.scope(alias)
    is_returned = isinstance(scope, ast.FunctionDef) and assigned(alias) in map(name_of, returned(scope))
    are_both_used = len(alias.targets) > 1 or is_returned or source.is_read_after(name_of(alias.value), alias, scope)
    return source.parents[alias] is scope and are_both_used and all(map(name_of, alias.targets))


def used_up_lists(source: Source) -> None:
    def watch(call: ast.Call, function: ast.FunctionDef, given: ast.Name, change: ast.stmt) -> None:
        before: list[object] = []

        def see_argument(value: object, _: FrameType) -> None:
            before[:] = [value, copy.copy(value)] if type(value) in (list, dict, set) else []

        def see_result(_: object, __: FrameType) -> None:
            if before and before[0] != before[1]:
                after, first = shown_beside(*before), shown_beside(*before[::-1])
                message = f"`{given.id}` was {first} before the call of `{function.name}` on {line(call)}, "
                message += f"and {after} after it, because {line(change)} changed it."
                what_if = source.replace(given, f"{COPY}({given.id})")
                note(Sighting(CALLERS_LIST, source, change, message, "gain", [[what_if]]))

        probes.on_value(given, see_argument)
        probes.on_value(call, see_result)

    for call in source.every(ast.Call):
        function = source.callee(call)
        for parameter in parameters(function) if function else []:
            assert function is not None
            changes = [it for it in own(function, ast.stmt) if name_of(changed(it)) == parameter]
            given = argument(call, function, parameter)
            # `hand = play(hand)` means to change it.
            if changes and isinstance(given, ast.Name) and assigned(source.parents[call]) != given.id:
                watch(call, function, given, changes[0])


def walked_lists(source: Source) -> None:
    def watch(loop: ast.For) -> None:
        walked: list[list[object]] = []

        def begin(value: object, _: FrameType) -> None:
            walked[:] = [value, value[:]] if isinstance(value, list) else []

        def end_pass(frame: FrameType) -> None:
            if walked and len(walked[0]) < len(walked[1]):
                place = next(place for place, it in enumerate(walked[1]) if it is look_up(frame, loop.target))
                if not (missed := walked[1][place + 1 : place + 2]) or any(
                    it is missed[0] for it in walked[0][place + 1 :]
                ):
                    return
                message = f"When the loop on {line(loop)} came to {shown(walked[1][place])}, an item was taken out of "
                message += f"`{source.code(loop.iter)}`. The rest moved up, so the loop skipped {shown(missed[0])}."
                what_if = source.replace(loop.iter, f"list({source.code(loop.iter)})")
                note(Sighting(WALKED, source, loop, message, "change", [[what_if]]))
                walked.clear()

        probes.on_value(loop.iter, begin)
        probes.on("leaving", loop, end_pass)

    for loop in source.every(ast.For):
        if isinstance(loop.iter, (ast.Name, ast.Attribute)) and name_of(loop.target):
            watch(loop)


FINDERS = [shared_lists, used_up_lists, walked_lists]
