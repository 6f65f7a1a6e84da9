"""Results that are thrown away, and None that is taken for one."""

from __future__ import annotations

import ast
from types import FrameType

from ..edits.source import Splice
from . import probes
from .probes import look_up
from .sightings import Kind, Needs, Sighting, differ, line, note, shown
from .source import (
    CHANGERS,
    Source,
    argument,
    assigned,
    called,
    changed,
    name_of,
    own,
    receiver,
    returned,
    uses,
)

THROWN_AWAY = Kind(
    "A result is thrown away",
    "A result is lost unless you keep it with `=`, or pass it on with `return`. "
    "A string's methods never change the string: they give a new one.",
)
NONE_FROM_A_METHOD = Kind(
    "None is kept in place of a list",
    "`sort`, `append`, `shuffle` and their like change the list itself, and give back None. "
    "Call it on a line of its own, and then use the list.",
)
NONE_FROM_A_FUNCTION = Kind(
    "A function gives back None",
    "A function that ends without `return` gives None. Printing a value, or storing it, does not hand it back.",
)
CONVERTERS = ("sorted", "reversed", "int", "float", "str", "list", "round", "abs")
TEXT_METHODS = ("lower", "upper", "strip", "rstrip", "lstrip", "replace", "title", "capitalize", "split")
# Where None cannot be what was meant.
COMPUTING = (ast.If, ast.While, ast.UnaryOp, ast.Compare, ast.BinOp, ast.AugAssign, ast.For, ast.Subscript)

# Each call whose None was kept, with the words for it. A crash on None may be traced to one.
nones: dict[ast.Call, Sighting] = {}


def thrown_away(source: Source) -> None:
    def watch(statement: ast.Expr, targets: list[str], needs: Needs) -> None:
        def see(value: object, frame: FrameType) -> None:
            code = source.code(statement)
            lost = f"`{code}` gave {shown(value)}, but nothing kept it"
            stale = [name for name in targets if differ(look_up(frame, name), value)]
            if value is not None and source.callee(statement.value) is source.scope(statement):
                what_if = source.replace(statement, f"return {code}")
                note(Sighting(THROWN_AWAY, source, statement, f"{lost}.", "change", [[what_if]]))
            elif value is not None and stale:
                message = f"{lost}, so `{stale[0]}` is still {shown(look_up(frame, stale[0]))}."
                what_if = source.replace(statement, f"{stale[0]} = {code}")
                note(Sighting(THROWN_AWAY, source, statement, message, needs, [[what_if]]))

        probes.on_value(statement.value, see)

    for statement in source.every(ast.Expr):
        value = statement.value
        if (function := source.callee(value)) and returned(function) and function.name != "main":
            watch(statement, keepers(source, value, function), "gain" if has_effects(function) else "change")
        elif isinstance(value, ast.BinOp):
            watch(statement, [name_of(value.left)], "change")
        elif called(value) in TEXT_METHODS:
            # A change of case or of spaces may be only for looks, so it must be shown to matter.
            subject: ast.AST | None = value
            while subject is not None and receiver(subject):
                subject = receiver(subject)
            watch(statement, [name_of(subject)], "change" if called(value) in ("replace", "split") else "gain")
        elif isinstance(value, ast.Call) and name_of(value.func) in CONVERTERS and value.args:
            # `int(text)` alone in a `try` is a test of the text.
            is_a_test = any(isinstance(outer, ast.Try) for outer in source.ancestors(statement))
            watch(statement, [name_of(value.args[0])], "gain" if is_a_test else "change")


def keepers(source: Source, call: ast.expr, function: ast.FunctionDef) -> list[str]:
    """The variables that the result may be meant for, the likeliest first."""
    stores = own(source.scope(call), ast.Assign)
    names = [assigned(store) for store in stores if source.callee(store.value) is function]
    for value in returned(function):
        if isinstance(call, ast.Call) and (given := argument(call, function, name_of(value))):
            names.append(name_of(given))
        names.append(name_of(value.left if isinstance(value, ast.BinOp) else value))
    return list(filter(None, names))


def has_effects(function: ast.FunctionDef) -> bool:
    local = {assigned(store) for store in own(function, ast.Assign)}
    changes = (changed(statement) for statement in own(function, ast.stmt))
    speaks = any(called(call) in ("print", "input") for call in own(function, ast.Call))
    return speaks or any(own(function, ast.Global)) or any(it and name_of(it) not in local for it in changes)


def none_from_methods(source: Source) -> None:
    def watch(call: ast.Call, subject: ast.expr) -> None:
        def see(value: object, _: FrameType) -> None:
            if value is None:
                name = assigned(source.parents[call])
                message = f"`{source.code(call)}` gave None" + (f", so `{name}` became None." if name else ".")
                start, end = source.start(call), source.end(call)
                inner_start, inner_end = source.start(subject), source.end(subject)
                what_if = [
                    Splice(start, inner_start, f"(lambda it: ({source.text[start:inner_start]}it"),
                    Splice(inner_start, end, f"{source.text[inner_end:end]}, it)[1])({source.code(subject)})"),
                ]
                nones[call] = Sighting(NONE_FROM_A_METHOD, source, call, message, "change", [what_if])
                note(nones[call])

        probes.on_value(call, see)

    for call in source.every(ast.Call):
        is_used = not isinstance(source.parents[call], (ast.Expr, ast.Lambda))
        if is_used and called(call) in ("shuffle", *CHANGERS) and called(call) != "pop" and (subject := changed(call)):
            watch(call, subject)


def none_from_functions(source: Source) -> None:
    def watch(call: ast.Call, function: ast.FunctionDef) -> None:
        name = assigned(source.parents[call])
        why = "reached its end without a `return`" if returned(function) else "has no `return` with a value"
        told = f"`{function.name}` {why}, so its call on {line(call)} gave None"
        sighting = Sighting(
            NONE_FROM_A_FUNCTION, source, function, told + (f", and `{name}` became None." if name else "."), "gain"
        )

        def see_call(value: object, _: FrameType) -> None:
            if value is None:
                nones[call] = sighting

        def watch_use(use: ast.expr) -> None:
            def see(value: object, _: FrameType) -> None:
                if value is None and call in nones:
                    # `and` and `or` may be there only to choose whether the call is made.
                    user = next(it for it in source.ancestors(use) if not isinstance(it, ast.BoolOp))
                    computes = isinstance(user, COMPUTING)
                    what_ifs = [] if computes else likely_returns(source, function)
                    note(sighting._replace(needs="nothing" if computes else "gain", what_ifs=what_ifs))

            probes.on_value(use, see)

        probes.on_value(call, see_call)
        # A function that returns something elsewhere may mean None as "no".
        if not returned(function):
            for use in uses(source.scope(call), name, ast.Load) if name else [call]:
                watch_use(use)

    for call in source.every(ast.Call):
        function = source.callee(call)
        if function and not isinstance(source.parents[call], (ast.Expr, ast.Return, ast.Lambda)):
            watch(call, function)


def likely_returns(source: Source, function: ast.FunctionDef) -> list[list[Splice]]:
    printed = [source.code(call.args[-1]) for call in own(function, ast.Call) if called(call) == "print" and call.args]
    stored = [assigned(it) or name_of(changed(it)) for it in own(function, ast.stmt)]
    values = dict.fromkeys(printed[-1:] + list(filter(None, stored))[-1:])
    return [[source.after(function.body[-1], f"return {value}")] for value in values]


FINDERS = [thrown_away, none_from_methods, none_from_functions]
