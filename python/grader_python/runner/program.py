"""The one way in which a student's file is started."""

from __future__ import annotations

import builtins
import io
import os
import sys

from . import channel
from .code import Code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .orders import Call, Expression, Import, Script

# What a replay runs in place of the files on disk, by absolute path.
stand_ins: dict[str, Code] = {}


def run_and_report(task: Script | Import | Expression | Call, shows_traceback: bool) -> None:
    room_to_report = bytes(4 << 20)
    try:
        run(task)
    except SystemExit:
        raise
    except BaseException as error:
        del room_to_report
        from . import crash

        channel.send({"raised": crash.describe(error)})
        if shows_traceback:
            crash.show_traceback(error)
        sys.exit(1)


def run(task: Script | Import | Expression | Call) -> None:
    path = os.path.abspath(task["file"])
    sys.argv = [task["file"], *(task["args"] if task["kind"] == "script" else [])]
    sys.path.insert(0, os.path.dirname(path))
    stem = os.path.splitext(os.path.basename(path))[0]
    names = new_module("__main__" if task["kind"] == "script" else stem, path)
    code = read(path)
    if task["kind"] == "call":
        from . import calls

        calls.serve(code, names, task["requests"])
    elif task["kind"] == "expression":
        from . import loading

        loading.load_in_silence(code, names)
        exec(compile(task["expression"], "<case>", "exec", dont_inherit=True), names)
    else:
        exec(code.whole(), names)


def read(path: str) -> Code:
    if path in stand_ins:
        return stand_ins[path]
    with io.FileIO(path) as file:
        return Code(file.read(), path)


def new_module(name: str, path: str) -> dict[str, object]:
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(__file__=path, __builtins__=builtins)
    return vars(module)
