"""Loads a student's file without playing its game, and calls its functions."""

from __future__ import annotations

import _ast
import io
import os
import sys

from . import channel, crash, keyboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

FUTURE_FLAGS = 0x1FE0000
DEEPEST_VALUE = 40
LONGEST_REPR = 500


class AskedForInput(BaseException):
    """Not an `Exception`, so that it passes the handlers which ask again."""


def refuse_input() -> NoReturn:
    # A bare `except:` catches even this, so raise it again at each line until it is out.
    frame: Any = sys._getframe()
    while frame is not None:
        if frame.f_code.co_filename.startswith(channel.SUBMISSION):
            frame.f_trace = raise_again
        frame = frame.f_back
    sys.settrace(lambda *_: None)
    raise AskedForInput


def raise_again(frame: Any, event: str, _argument: object) -> Any:
    if event == "line":
        line = crash.source_line(frame.f_code.co_filename, frame.f_lineno)
        if not line.startswith("except"):
            raise AskedForInput
    return raise_again


def serve(source: bytes, path: str, names: dict[str, Any], requests: list[Any]) -> None:
    keyboard.announce_wait = refuse_input
    load(source, path, names)
    for request in requests:
        # Pausing between calls lets the grader tell whose output is whose.
        flush_output()
        channel.send({"waiting": {"alone": True}})
        keyboard.read_descriptor(0, 1)
        channel.send({"answer": answer(request, names)})
    flush_output()
    os._exit(0)


def flush_output() -> None:
    sys.settrace(None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.IOBase) and not stream.closed:
            stream.flush()


def load(source: bytes, path: str, names: dict[str, Any]) -> None:
    """Run the file one statement at a time, passing over those that start the program."""
    tree: Any = compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    flags = 0
    program_started = False
    for statement in tree.body:
        if calls_main(statement):
            program_started = True
            continue
        code = compile(_ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & FUTURE_FLAGS
        try:
            exec(code, names)
        except (AskedForInput, SystemExit):
            program_started = True
        except Exception as error:
            # What follows a statement that we passed over may miss that statement's results.
            if not (program_started or wanted_arguments(error)):
                raise
            program_started = True
        sys.settrace(None)


def calls_main(statement: Any) -> bool:
    call = statement.value if isinstance(statement, _ast.Expr) else None
    return isinstance(call, _ast.Call) and getattr(call.func, "id", None) == "main"


def wanted_arguments(error: Exception) -> bool:
    place = crash.innermost_place(error)
    return place is not None and "argv" in crash.source_line(*place)


def answer(request: dict[str, Any], names: dict[str, Any]) -> object:
    try:
        if "evaluate" in request:
            bound = request["evaluate"]["names"]
            arguments = list(bound.values())
            value = eval(request["evaluate"]["expression"], {**names, **bound})
        else:
            function = names.get(request["call"]["function"])
            if not callable(function):
                return {"undefined": defined_functions(names)}
            arguments = request["call"]["arguments"]
            value = function(*arguments)
        result = {"value": plain(value), "class": type(value).__name__}
        return {"returned": {**result, "arguments": plain(arguments)}}
    except AskedForInput:
        return "asked_for_input"
    except SystemExit as stop:
        return {"exited": stop.code & 0xFF if isinstance(stop.code, int) else int(bool(stop.code))}
    except BaseException as error:  # noqa: BLE001
        return {"raised": crash.describe(error)}


def defined_functions(names: dict[str, Any]) -> list[str]:
    module = names["__name__"]
    callables = ((name, value) for name, value in names.items() if callable(value))
    return [name for name, value in callables if getattr(value, "__module__", None) == module]


def plain(value: Any, parents: tuple[int, ...] = ()) -> object:
    """The value as data that JSON can hold."""
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, int) and -(2**63) <= value < 2**64:
        return int(value)
    if isinstance(value, float) and abs(value) < float("inf"):
        return float(value)
    if id(value) not in parents and len(parents) < DEEPEST_VALUE:
        parents += (id(value),)
        if isinstance(value, (list, tuple)):
            return [plain(item, parents) for item in value]
        if isinstance(value, (set, frozenset)):
            return sorted((plain(item, parents) for item in value), key=repr)
        if isinstance(value, dict) and all(isinstance(key, (str, int)) for key in value):
            return {str(key): plain(item, parents) for key, item in value.items()}
    return {"repr": repr(value)[:LONGEST_REPR]}
