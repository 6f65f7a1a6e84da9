"""Crashes that come of a misconception, told with the values that Python's own message leaves out."""

from __future__ import annotations

import ast
import sys
from types import FrameType
from typing import Iterator

from . import probes, results
from .comparisons import TEXT_AND_NUMBER
from .probes import look_up
from .sightings import Kind, Sighting, line, note, shown
from .source import Source, assigned, called, changed, name_of, own, uses

FIXED_STRING = Kind(
    "A string is changed as if it were a list",
    "A string can never be changed in place. "
    "Turn it into a list with `list`, change that, and `join` it again if you need text.",
)
TEXT_IN_A_SUM = Kind(
    "Text and a number are mixed in a sum",
    "Python converts neither for you. Use `int` on text that holds a number, or `str` on a number that goes into text.",
)
ITEM_AS_INDEX = Kind(
    "An item is used as an index",
    "`for x in items` gives the items themselves, not their positions. Use `x`, or loop over `range(len(items))`.",
)
OTHERS_VARIABLE = Kind(
    "A function uses another function's variable",
    "A variable exists only in the function that sets it. Pass it in as an argument, or hand it out with `return`.",
)
HIDDEN_GLOBAL = Kind(
    "Assigning makes a variable the function's own",
    "A function that assigns to a name has its own variable of that name. Pass the value in, and return the new one.",
)

sources: dict[str, Source] = {}
last_error: list[BaseException] = []


def watch(source: Source) -> None:
    sources[source.full_path] = source
    for function in source.every(ast.FunctionDef):
        probes.on("leaving", function, lambda _: remember_error())


def remember_error() -> None:
    if (error := sys.exc_info()[1]) is not None:
        last_error[:] = [error]


def explain_last() -> None:
    """The grader drops these unless the run ended in a crash, since the program may have caught the error."""
    remember_error()
    entry, frames = last_error[0].__traceback__ if last_error else None, []
    while entry is not None:
        if entry.tb_frame.f_code.co_filename in sources:
            frames.append((entry.tb_frame, entry.tb_lineno))
        entry = entry.tb_next
    if frames:
        frame, number = frames[-1]
        source, error = sources[frame.f_code.co_filename], last_error[0]
        nodes = [it for it in ast.walk(source.tree) if isinstance(it, (ast.expr, ast.stmt)) and it.lineno == number]
        for node in nodes:
            for kind, message in reasons(source, node, frame, error):
                note(Sighting(kind, source, node, message, "crash"))
                return
        if "NoneType" in str(error):
            trace_none(nodes, [frame for frame, _ in frames])


def trace_none(nodes: list[ast.expr | ast.stmt], frames: list[FrameType]) -> None:
    for call, sighting in reversed(list(results.nones.items())):
        name = assigned(sighting.source.parents[call])
        is_still_none = any(look_up(frame, name) is None for frame in frames)
        uses_a_none = any(name_of(node) and look_up(frames[-1], node) is None for node in nodes)
        if call in nodes or (is_still_none and uses_a_none):
            note(sighting._replace(needs="crash"))
            return


def reasons(
    source: Source, node: ast.expr | ast.stmt, frame: FrameType, error: BaseException
) -> Iterator[tuple[Kind, str]]:
    told = str(error)

    def described(part: ast.expr) -> str:
        value = look_up(frame, part)
        what = f"the {'text' if isinstance(value, str) else 'number'} {shown(value)}"
        return what if isinstance(part, ast.Constant) else f"`{source.code(part)}`, {what},"

    target = changed(node)
    if target and "'str' object" in told and ("assignment" in told or "deletion" in told or "attribute" in told):
        method = called(node.value if isinstance(node, (ast.Expr, ast.Assign)) else node)
        doer = f"`{method}`" if method else line(node)
        if isinstance(value := look_up(frame, target), str):
            yield FIXED_STRING, f"`{source.code(target)}` is the string {shown(value)}, so {doer} cannot change it."
    if isinstance(error, TypeError) and "str" in told and (sides := operands(node)):
        kinds = {type(look_up(frame, side)) for side in sides}
        if kinds in ({str, int}, {str, float}):
            one, other = map(described, sides)
            if isinstance(node, ast.Compare) and "not supported between" in told:
                yield TEXT_AND_NUMBER, f"Python cannot compare {one} with {other.rstrip(',')}."
            elif not isinstance(node, ast.Compare) and ("concatenate" in told or "unsupported operand" in told):
                yield TEXT_IN_A_SUM, f"Python cannot calculate with {one} and {other.rstrip(',')}."
    if isinstance(node, ast.Subscript) and "indices must be" in told:
        for loop in source.loops(node):
            item = name_of(loop.target) if isinstance(loop, ast.For) else ""
            if uses(node, item, ast.Load) and isinstance(value := look_up(frame, item), str):
                yield ITEM_AS_INDEX, f"`{item}` is {shown(value)}, not a position in `{source.code(node.value)}`."
    name = name_of(node)
    if isinstance(error, UnboundLocalError) and f"'{name}'" in told and name in frame.f_globals:
        outside = shown(frame.f_globals[name])
        yield (
            HIDDEN_GLOBAL,
            f"`{name}` is {outside} outside `{frame.f_code.co_name}`, but the `{name}` inside it has no value yet.",
        )
    elif type(error) is NameError and f"name '{name}'" in told:
        for function in source.functions.values():
            if (
                function is not source.scope(node)
                and uses(function, name, ast.Store)
                and not any(own(function, ast.Global))
            ):
                yield OTHERS_VARIABLE, f"`{name}` is set inside `{function.name}`, so {line(node)} cannot see it."


def operands(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.Compare):
        return [node.left, node.comparators[0]]
    if isinstance(node, ast.AugAssign):
        return [node.target, node.value]
    return [node.left, node.right] if isinstance(node, ast.BinOp) else []
