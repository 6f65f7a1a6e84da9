"""Answers the grader's requests about a student's file: calls, expressions and statements."""

from __future__ import annotations

import builtins
import os
import sys

from . import channel, crash, keyboard, origins, values
from .loading import AskedForInput, flush_output, load, refuse_input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .code import Code
    from .orders import Request

# What the case's own statements have named. The student's code never sees it.
case_names: dict[str, object] = {}


def serve(code: Code, names: dict[str, object], requests: list[Request]) -> None:
    keyboard.announce_wait = refuse_input
    supply_given(requests, names)
    if any("test" in request for request in requests):
        # A test imports the file itself, and must not find this empty module under its name.
        del sys.modules[str(names["__name__"])]
    else:
        load(code, names)
    for request in requests:
        # Pausing between calls lets the grader tell whose output is whose.
        flush_output()
        origins.begin_exchange()
        channel.send({"waiting": {"alone": True}})
        keyboard.wait_for(1)
        channel.send({"answer": answer(request, names)})
    flush_output()
    os._exit(0)


def supply_given(requests: list[Request], names: dict[str, object]) -> None:
    for request in requests:
        if "given" in request:
            exec(compile(request["given"], "<case>", "exec", dont_inherit=True), names)


def answer(request: Request, names: dict[str, object]) -> object:
    try:
        value, arguments = None, []
        if "call" in request:
            name = request["call"]["function"]
            function = names.get(name)
            if not callable(function):
                return undefined(name, names)
            arguments = [values.argument(data) for data in request["call"]["arguments"]]
            value = function(*arguments)
        elif "evaluate" in request:
            bound = {name: values.argument(data) for name, data in request["evaluate"]["names"].items()}
            value = run(request["evaluate"]["expression"].strip(), "eval", names, bound)
        elif "test" in request:
            from .. import suite

            value = suite.run(request["test"])
        elif "execute" in request:
            run(request["execute"], "exec", names, {})
        after = [values.plain(argument) for argument in arguments]
        return {"returned": {"value": values.plain(value), "arguments": after}}
    except AskedForInput:
        return "asked_for_input"
    except SystemExit as stop:
        return {"exited": stop.code & 0xFF if isinstance(stop.code, int) else int(bool(stop.code))}
    except BaseException as error:
        is_ours = crash.innermost_place(error) is None
        if is_ours and isinstance(error, NameError) and str(error).count("'") == 2:
            return undefined(str(error).split("'")[1], names)
        classes = [kind.__name__ for kind in type(error).__mro__]
        return {"raised": {"exception": crash.describe(error), "classes": classes}}


def run(code: str, mode: str, names: dict[str, object], bound: dict[str, object]) -> object:
    # A student's `list = [...]` must not take `list()` away from the case.
    visible = {
        name: value
        for name, value in names.items()
        if callable(value) or not callable(vars(builtins).get(name)) or name not in called(code)
    }
    before = {**visible, **case_names, **bound}
    scope = dict(before)
    try:
        return eval(compile(code, "<case>", mode, dont_inherit=True), scope)
    finally:
        case_names.update((name, value) for name, value in scope.items() if before.get(name, scope) is not value)


def called(code: str) -> list[str]:
    """The words that stand before an opening bracket."""
    spaced = "".join(sign if sign.isalnum() or sign in "_(" else " " for sign in code)
    return [piece.rpartition(" ")[2] for piece in spaced.split("(")[:-1]]


def undefined(name: str, names: dict[str, object]) -> object:
    module = names["__name__"]
    callables = ((own, value) for own, value in names.items() if callable(value))
    defined = [own for own, value in callables if getattr(value, "__module__", None) == module]
    return {"undefined": {"name": name, "defined": defined}}
