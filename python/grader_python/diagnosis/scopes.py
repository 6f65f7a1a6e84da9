"""Values that do not last as long as the student expects, and values that last longer."""

from __future__ import annotations

import ast
import copy
from types import FrameType

from ..edits.source import Splice
from . import probes
from .probes import look_up
from .sightings import Kind, Sighting, differ, line, note, shown
from .source import Loop, Source, argument, assigned, called, changed, name_of, own, parameters, returned, uses

LOST = Kind(
    "A function changes only its own variable",
    "A function's parameters and variables are its own, even where the names are the same as the caller's. "
    "Return the new value, and have the caller keep it with `=`.",
)
LEFT_BY_A_CALL = Kind(
    "A value is left over from an earlier call",
    "What is set up outside a function, or as a parameter's default, is set up only once. "
    "Give it its first value inside the function.",
)
LEFT_BY_A_GAME = Kind(
    "A value is left over from an earlier game",
    "What is set up before the loop of games is set up only once. Give it its first value at the start of each game.",
)
KEPT = "globals().setdefault('_grader_kept', {})"


class Together:
    """Whoever loses one value this way loses others, and keeping just one may gain nothing."""

    def __init__(self) -> None:
        self.calls: set[ast.Call] = set()
        self.what_if: list[Splice] = []

    def after(self, call: ast.Call, what_if: list[Splice]) -> list[list[Splice]]:
        """The call's own what-if, and then the one that grows to hold every call's."""
        if call not in self.calls:
            self.calls.add(call)
            self.what_if += what_if
        return [what_if, self.what_if]


def lost_assignments(source: Source) -> None:
    together = Together()
    for function in source.functions.values():
        calls = [call for call in source.every(ast.Call) if source.callee(call) is function]
        shared = {name for statement in own(function, ast.Global) for name in statement.names}
        given_back = {node.id for value in returned(function) for node in ast.walk(value) if isinstance(node, ast.Name)}
        stores = [
            store
            for store in own(function, ast.stmt)
            if (name := assigned(store))
            and name not in shared | given_back
            and (name in parameters(function) or not source.is_read_after(name, store, function))
        ]
        if stores:
            calls = [call for call in calls if source.scope(call) is not function]
            watch_stores(source, function, stores, calls, together)


def watch_stores(
    source: Source, function: ast.FunctionDef, stores: list[ast.stmt], calls: list[ast.Call], together: Together
) -> None:
    latest: dict[str, tuple[object, ast.stmt]] = {}

    def watch_store(store: ast.stmt) -> None:
        name = assigned(store)
        probes.on("after", store, lambda frame: latest.update({name: (look_up(frame, name), store)}))

    def watch_call(call: ast.Call) -> None:
        caller = source.scope(call)
        place = f"in `{caller.name}`" if isinstance(caller, ast.FunctionDef) else "outside it"

        def see(_: object, frame: FrameType) -> None:
            for name, (value, store) in latest.items():
                outer = name_of(argument(call, function, name)) if name in parameters(function) else name
                if not differ(value, old := look_up(frame, outer)):
                    continue
                still = "is still" if outer == name else f"`{outer}` is still"
                message = f"`{name}` became {shown(value)} inside `{function.name}`, and {still} {shown(old)} {place}."
                taken = f"{KEPT}.pop({name!r}, {outer})"
                is_local = outer in frame.f_locals
                handed_back = f"({outer} := {taken})" if is_local else f"globals().update({outer}={taken})"
                what_if = [source.after(it, f"{KEPT}[{name!r}] = {name}") for it in stores if assigned(it) == name]
                what_if.append(source.replace(call, f"({source.code(call)}, {handed_back})[0]"))
                is_unread = not source.is_read_after(name, store, function)
                note(
                    Sighting(
                        LOST, source, store, message, "change" if is_unread else "gain", together.after(call, what_if)
                    )
                )

        probes.on_value(call, see)

    probes.on("entering", function, lambda _: latest.clear())
    for store in stores:
        watch_store(store)
    for call in calls:
        watch_call(call)


def first_value(node: ast.expr) -> object:
    """The value of a literal, such as a count starts from."""
    try:
        return set() if called(node) == "set" else ast.literal_eval(node)
    except (ValueError, TypeError):
        return probes.MISSING


def first_values(statements: list[ast.stmt]) -> list[ast.Assign]:
    stores = (it for it in statements if isinstance(it, ast.Assign) and assigned(it))
    return [store for store in stores if first_value(store.value) is not probes.MISSING]


def left_by_calls(source: Source) -> None:
    def watch(function: ast.FunctionDef, name: str, first: ast.expr, what_if: Splice) -> None:
        at_entry: list[object] = []
        has_changed_it: list[bool] = []

        def enter(frame: FrameType) -> None:
            at_entry[:] = [copy.copy(look_up(frame, name))]
            if has_changed_it and differ(at_entry[0], first_value(first)):
                message = (
                    f"`{name}` starts as {source.code(first)}, but it still held {shown(at_entry[0])} from an earlier "
                    f"call when `{function.name}` was called again."
                )
                note(Sighting(LEFT_BY_A_CALL, source, first, message, "gain", [[what_if]]))

        def leave(frame: FrameType) -> None:
            if differ(at_entry[0], look_up(frame, name)):
                has_changed_it[:] = [True]

        probes.on("entering", function, enter)
        probes.on("leaving", function, leave)

    is_changed = changed_names(source)
    for function in source.every(ast.FunctionDef):
        start, defaults = function.body[0], function.args.defaults
        for name, default in zip(reversed(parameters(function)), reversed(defaults)):
            if isinstance(default, (ast.List, ast.Dict)):
                is_default = f"any({name} is it for it in {function.name}.__defaults__)"
                reset = f"{name} = {source.code(default)} if {is_default} else {name}"
                watch(function, name, default, source.before(start, reset))
        declared = {name for statement in own(function, ast.Global) for name in statement.names}
        for store in first_values(source.tree.body):
            name = assigned(store)
            is_own = name in parameters(function) or (uses(function, name, ast.Store) and name not in declared)
            if name in is_changed and not is_own:
                reset = f"globals()[{name!r}] = {source.code(store.value)}"
                watch(function, name, store.value, source.before(start, reset))


def changed_names(source: Source) -> set[str]:
    """Those that some function may change, so that constants need no probe."""
    names = {name for statement in source.every(ast.Global) for name in statement.names}
    return names | {name_of(changed(node)) for node in ast.walk(source.tree)}


def left_by_games(source: Source) -> None:
    def watch(loop: Loop, store: ast.Assign) -> None:
        name = assigned(store)

        def begin(frame: FrameType) -> None:
            if differ(value := look_up(frame, name), first_value(store.value)):
                message = (
                    f"`{name}` starts as {source.code(store.value)}, but it still held {shown(value)} when the loop "
                    f"on {line(loop)} came round again."
                )
                what_if = source.before(loop.body[0], source.code(store))
                note(Sighting(LEFT_BY_A_GAME, source, store, message, "gain", [[what_if]]))

        probes.on("entering", loop, begin)

    for loop in source.every(ast.While):
        holds_games = any(own(loop, ast.While)) and not source.loops(loop)
        for store in first_values(source.scope(loop).body) if holds_games else []:
            if store.lineno < loop.lineno and not uses(ast.Expr(loop.test), assigned(store), ast.Load):
                watch(loop, store)


FINDERS = [lost_assignments, left_by_calls, left_by_games]
