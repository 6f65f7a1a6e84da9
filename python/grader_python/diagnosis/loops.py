"""Loops that do less than the student expects."""

from __future__ import annotations

import ast
import copy
from types import FrameType

from . import probes
from .probes import look_up
from .sightings import Kind, Sighting, differ, line, note, shown, shown_beside
from .source import Loop, Source, assigned, called, changed, name_of, own, uses

LOOP_VARIABLE = Kind(
    "Changing a loop's variable does not change the list",
    "`=` gives the loop's variable a new value, and leaves the list alone. "
    "Assign to the item by its index, or build a new list.",
)
EARLY_RETURN = Kind(
    "A `return` ends the loop at its first item",
    "`return` leaves the whole function at once. An answer that depends on every item belongs after the loop.",
)
LAST_ONE_WINS = Kind(
    "Only the last item decides",
    "Each pass replaces what the last one found. Set the variable once before the loop, "
    "and inside it change the variable in one direction only.",
)
STARTED_AFRESH = Kind(
    "A variable starts afresh on every pass",
    "A line inside a loop runs on every pass. What must last from pass to pass is set up before the loop.",
)
SEQUENCES = (list, str, range, tuple)


def loop_variables(source: Source) -> None:
    def watch(loop: ast.For, store: ast.stmt) -> None:
        name, listed = name_of(loop.target), name_of(loop.iter)
        before: list[object] = [None]

        def see(frame: FrameType) -> None:
            items, value = look_up(frame, listed), look_up(frame, name)
            if isinstance(items, list) and differ(value, before[0]):
                message = f"`{name}` became {shown(value)}, but `{listed}` still holds {shown(before[0])}."
                what_if = [
                    source.replace(loop.target, f"_grader_index, {name}"),
                    source.replace(loop.iter, f"enumerate({listed})"),
                    source.after(store, f"{listed}[_grader_index] = {name}"),
                ]
                needs_gain = source.is_read_after(name, store, loop)
                note(Sighting(LOOP_VARIABLE, source, store, message, "gain" if needs_gain else "change", [what_if]))

        probes.on("before", store, lambda frame: before.__setitem__(0, look_up(frame, name)))
        probes.on("after", store, see)

    for loop in source.every(ast.For):
        for store in own(loop, ast.stmt) if name_of(loop.iter) and name_of(loop.target) else []:
            if assigned(store) == name_of(loop.target):
                watch(loop, store)


def last_returns(block: list[ast.stmt]) -> list[ast.Return]:
    """The `return` at the end of each way through the block, or none if some way has none."""
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        branches = [last_returns(last.body), last_returns(last.orelse)]
        return branches[0] + branches[1] if all(branches) else []
    return [last] if isinstance(last, ast.Return) else []


def early_returns(source: Source) -> None:
    def watch(loop: ast.For, returns: list[ast.Return]) -> None:
        def see(items: object, _: FrameType) -> None:
            is_long = isinstance(items, SEQUENCES) and len(items) > 1
            if is_long or hasattr(items, "readline"):
                first = f"only {shown(items[0])}, the first of {len(items)} items" if is_long else "only the first line"  # type: ignore[index, arg-type]
                message = f"Every way through the loop on {line(loop)} ends in `return`, so it looked at {first}."
                what_ifs = [[source.replace(it, "pass"), source.after(loop, source.code(it))] for it in returns[::-1]]
                note(Sighting(EARLY_RETURN, source, returns[-1], message, "change", what_ifs))

        probes.on_value(loop.iter, see)

    for loop in source.every(ast.For):
        returns = last_returns(loop.body)
        takes_the_first = (
            len(loop.body) == len(returns) == 1 and name_of(returns[0].value) == name_of(loop.target) != ""
        )
        if returns and not takes_the_first and not any(own(loop, ast.Continue)):
            watch(loop, returns)


def overwritten_flags(source: Source) -> None:
    def watch(loop: ast.For, name: str, stores: list[ast.stmt]) -> None:
        values: list[object] = []

        def see(frame: FrameType) -> None:
            values.append(look_up(frame, name))
            if len(values) > 1 and differ(values[-2], values[-1]):
                item = shown(look_up(frame, loop.target))
                message = f"`{name}` was {shown(values[-2])}, until the pass for {item} made it {shown(values[-1])}."
                what_ifs = [[source.before(loop, source.code(it)), source.replace(it, "pass")] for it in stores]
                note(Sighting(LAST_ONE_WINS, source, stores[-1], message, "change", what_ifs))

        probes.on("before", loop, lambda _: values.clear())
        probes.on("leaving", loop, see)

    for loop in source.every(ast.For):
        for choice in (it for it in loop.body if isinstance(it, ast.If) and it.orelse):
            stores = [choice.body[-1], choice.orelse[-1]]
            are_constants = all(isinstance(it, ast.Assign) and isinstance(it.value, ast.Constant) for it in stores)
            name = assigned(stores[0])
            if are_constants and name and name == assigned(stores[1]) and not uses(loop, name, ast.Load):
                watch(loop, name, stores)


def fresh_starts(source: Source) -> None:
    def watch(loop: Loop, store: ast.Assign) -> None:
        name = assigned(store)
        first: list[object] = []

        def see(value: object, frame: FrameType) -> None:
            # What the last pass made of it, where that is not what this line had given it.
            if first and differ(old := look_up(frame, name), value) and differ(old, first[0]):
                message = f"`{name}` had become {shown_beside(old, value)}, "
                message += f"and on the next pass {line(store)} set it to {shown_beside(value, old)}."
                once = f"{name} = {source.code(store.value)} if _grader_once.pop(0, 0) else {name}"
                what_if = [source.before(loop, "_grader_once = {0: 1}"), source.replace(store, once)]
                note(Sighting(STARTED_AFRESH, source, store, message, "gain", [what_if]))
            first[:] = [copy.copy(value)]

        probes.on("before", loop, lambda _: first.clear())
        probes.on_value(store.value, see)

    loops: list[Loop] = [*source.every(ast.While), *source.every(ast.For)]
    for loop in loops:
        for store in (it for it in loop.body if isinstance(it, ast.Assign) and assigned(it)):
            is_typed = any(called(node) == "input" for node in ast.walk(store))
            if not is_typed and not uses(store, assigned(store), ast.Load) and builds_on(loop, assigned(store)):
                watch(loop, store)


def builds_on(loop: Loop, name: str) -> bool:
    """Whether the loop adds to the variable, and does not merely replace it."""
    for statement in own(loop, ast.stmt):
        is_update = isinstance(statement, ast.AugAssign) or uses(statement, name, ast.Load)
        if name_of(changed(statement)) == name or (assigned(statement) == name and is_update):
            return True
    return False


FINDERS = [loop_variables, early_returns, overwritten_flags, fresh_starts]
