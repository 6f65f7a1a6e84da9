"""Functions that fetch for themselves what their caller has already given them."""

from __future__ import annotations

import ast
from types import FrameType

from . import probes
from .probes import look_up
from .sightings import Kind, Sighting, line, note, shown
from .source import Source, assigned, name_of, own, parameters, uses

IGNORED = Kind(
    "A function ignores what it is given",
    "A parameter already holds what the caller passed. Work with that, and do not fetch the value again or replace it.",
)


def watch(source: Source) -> None:
    for function in source.functions.values():
        for name in parameters(function):
            reads = uses(function, name, ast.Load)
            stores = [store for store in own(function, ast.Assign) if assigned(store) == name]
            if not any(name_of(node) == name for node in ast.walk(function)):
                watch_unused(source, function, name)
            elif stores and all(source.start(read) > source.end(stores[0]) for read in reads):
                watch_replaced(source, function, stores[0])


def watch_unused(source: Source, function: ast.FunctionDef, name: str) -> None:
    walked = [loop.iter for loop in own(function, ast.For)] + [loop.iter for loop in own(function, ast.comprehension)]
    passed_on = [value for call in own(function, ast.Call) if source.callee(call) for value in call.args]
    # The what-if uses the parameter in the place of some other value that the function works through.
    rivals = [value for value in walked + passed_on if name_of(value) not in parameters(function)]

    def see(frame: FrameType) -> None:
        message = f"`{function.name}` was given {shown(look_up(frame, name))} as `{name}`, but no line of it uses that."
        note(Sighting(IGNORED, source, function, message, "gain", [[source.replace(it, name)] for it in rivals]))

    probes.on("entering", function, see)


def watch_replaced(source: Source, function: ast.FunctionDef, store: ast.Assign) -> None:
    name = assigned(store)

    # This looks before the line runs, since it may wait for input that never comes.
    def see(frame: FrameType) -> None:
        message = (
            f"`{function.name}` was given {shown(look_up(frame, name))} as `{name}`, but {line(store)} replaces that "
            "before anything has used it."
        )
        note(Sighting(IGNORED, source, store, message, "gain", [[source.replace(store, "pass")]]))

    probes.on("entering", function, see)
