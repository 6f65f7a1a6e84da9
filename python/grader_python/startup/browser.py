"""Makes Pyodide ready for the runner, and supplies what a terminal and a process would.

`web/site/workers/python.js` calls `prepare` once and copies the interpreter's memory. It puts that
copy back before each call of `run`, so every run starts as a fork of one interpreter would.
"""

from __future__ import annotations

import _thread
import atexit
import gc
import io
import marshal
import os
import sys
import zipimport
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Callable, NoReturn

ORDERS = "/scratch/.orders.json"
LIBRARY = "/lib/"
BYTECODE = "/bytecode/"
# At home these can work, and here they end in an error whatever the program does.
NEEDS_A_SYSTEM = {"asyncio", "concurrent", "multiprocessing", "select", "selectors", "signal", "socket", "subprocess"}
WINDOWS_ONLY = {"msvcrt", "nt", "winreg", "winsound"}

# Pyodide's own modules stay alive here, so that none of their finalisers runs.
set_aside: list[ModuleType] = []


def end_run(device: str, detail: object) -> NoReturn:
    """The worker never returns from a write to one of its devices for endings."""
    os.write(os.open("/dev/" + device, os.O_WRONLY), str(detail).encode(errors="replace"))
    raise AssertionError


def lacking(what: str) -> Callable[..., NoReturn]:
    return lambda *_, **__: end_run("lacks", what)


class Terminal:
    """Standard input. A real read of it ends the turn, so a look that must not wait makes none."""

    def __init__(self) -> None:
        self.typed = b""
        self.is_blocking = True
        self.read_descriptor = os.read

    def read(self, descriptor: int, count: int, /) -> bytes:
        if descriptor != 0:
            return self.read_descriptor(descriptor, count)
        if not self.typed:
            if not self.is_blocking:
                raise BlockingIOError
            self.typed = self.read_descriptor(0, io.DEFAULT_BUFFER_SIZE)
        taken, self.typed = self.typed[:count], self.typed[count:]
        return taken

    def set_blocking(self, _descriptor: int, is_blocking: bool, /) -> None:
        self.is_blocking = is_blocking


def keep_bytecode() -> None:
    """The standard library comes as source, which each run would otherwise compile again."""
    load: Callable[[zipimport.zipimporter, str], tuple[CodeType, bool, str]] = vars(zipimport)["_get_module_code"]
    file_at = io.FileIO

    def load_once(importer: zipimport.zipimporter, name: str) -> object:
        if not importer.archive.startswith(LIBRARY):
            return load(importer, name)
        try:
            with file_at(BYTECODE + name) as file:
                return marshal.loads(file.readall())
        except FileNotFoundError:
            loaded = load(importer, name)
        with file_at(BYTECODE + name, "w") as file:
            file.write(marshal.dumps(loaded))
        return loaded

    vars(zipimport)["_get_module_code"] = load_once


def forget_pyodide() -> None:
    """The runner adjusts a module as it is imported, and a student's file may have a module's name."""
    for name, module in list(sys.modules.items()):
        spec: ModuleSpec | None = getattr(module, "__spec__", None)
        is_core = spec is not None and spec.origin in ("frozen", "built-in")
        if name == "select" or not (is_core or name.startswith(("encodings", "grader_python", "importlib"))):
            set_aside.append(sys.modules.pop(name))
    sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]


def what_is_lacking(error: BaseException, packages: list[str]) -> str | None:
    """Name what the program needed, if this error would not have happened on a computer."""
    if isinstance(error, ImportError) and error.name:
        name = error.name.partition(".")[0]
        may_be_at_home = name in packages or name in set(vars(sys)["stdlib_module_names"]) - WINDOWS_ONLY
        if isinstance(error, ModuleNotFoundError) and may_be_at_home and name not in sys.modules:
            return f"the module {name}"
    entry = error.__traceback__
    while entry is not None and entry.tb_next is not None:
        entry = entry.tb_next
    raiser = entry.tb_frame.f_globals.get("__name__") if entry else None
    lacker = getattr(getattr(error, "obj", None), "__name__", None)
    libraries = {str(name).partition(".")[0] for name in (raiser, lacker)}
    return next((f"more of the module {name}" for name in libraries & NEEDS_A_SYSTEM), None)


def prepare(packages: list[str]) -> None:
    """`packages` names well-known libraries, which a course may have installed."""
    keep_bytecode()
    forget_pyodide()
    terminal = Terminal()
    vars(os).update(
        read=terminal.read,
        set_blocking=terminal.set_blocking,
        get_blocking=lambda _: terminal.is_blocking,
        system=lacking("other programs"),
        fork=lacking("other processes"),
        register_at_fork=lambda **_: None,
        _exit=lambda code: end_run("exited", code & 0xFF),
    )
    vars(_thread).update(start_new_thread=lacking("threads"), start_joinable_thread=lacking("threads"))
    # Programs import it only so that the arrow keys work at a prompt.
    sys.modules["readline"] = ModuleType("readline")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(line_buffering=True)

    from grader_python.runner import crash

    describe = crash.describe

    def describe_unless_lacking(error: BaseException) -> object:
        if what := what_is_lacking(error, packages):
            end_run("lacks", what)
        return describe(error)

    vars(crash)["describe"] = describe_unless_lacking
    compile("pass", "<browser>", "exec")
    gc.collect()
    gc.freeze()


def run() -> NoReturn:
    from grader_python import runner

    code = 0
    try:
        orders = runner.channel.receive(ORDERS)
        orders["import_path"] = [path for path in sys.path if path.startswith(LIBRARY)]
        runner.run(orders)
    except SystemExit as stop:
        if isinstance(stop.code, int):
            code = stop.code & 0xFF
        elif stop.code is not None:
            print(stop.code, file=sys.stderr)
            code = 1
    atexit._run_exitfuncs()
    # A real interpreter closes every file as it ends.
    for stream in (*gc.get_objects(), sys.stdout, sys.stderr):
        if isinstance(stream, (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
            try:
                stream.flush()
            except (ValueError, OSError):
                continue
    end_run("exited", code)
