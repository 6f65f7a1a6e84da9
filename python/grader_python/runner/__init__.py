"""Runs a student's file as Python would, in a world that the grader controls.

This package starts with every run, so it imports nothing slow. It also leaves modules
such as `random` unimported, so that a student's own file of that name still wins.
"""

from __future__ import annotations

import builtins
import io
import os
import site
import sys

from . import chance, channel, clock, draws, files, host, imports, keyboard, origins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def main() -> None:
    plan = channel.receive(sys.argv[2])
    # Child processes reach the interpreter through our descriptors, not their own.
    own_descriptors = ("/proc/self/", f"/proc/{os.getpid()}/")
    sys.executable = sys.executable.replace(*own_descriptors)
    if "LD_LIBRARY_PATH" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"].replace(*own_descriptors)
    sys.path[:] = plan["import_path"]
    task = plan["task"]
    if task["kind"] == "tool":
        run_tool(task["source"], task["args"])
        return

    restore_site_builtins()
    keyboard.install()
    files.install(plan["fixtures"], plan["fixture_folder"])
    chance.install(plan["seed"])
    clock.install(plan["seed"])
    host.install()
    origins.install()
    draws.install(task["steered"])
    imports.install()
    channel.send("ready")
    run_student(task)


def restore_site_builtins() -> None:
    """Add what `site` would have added: we skip its work, since it can double the start-up time."""
    site.setquit()
    site.setcopyright()
    site.sethelper()


def run_tool(source: str, args: list[str]) -> None:
    channel.send("ready")
    sys.argv = ["tool", *args]
    sys.stdout = printed = io.StringIO()
    try:
        exec(compile(source, "<tool>", "exec"), new_module("__main__", "<tool>"))
    finally:
        channel.send({"printed": printed.getvalue()})


def run_student(task: dict[str, Any]) -> None:
    path = os.path.abspath(task["file"])
    sys.argv = [task["file"], *task.get("args", [])]
    sys.path.insert(0, os.path.dirname(path))
    stem = os.path.splitext(os.path.basename(path))[0]
    names = new_module("__main__" if task["kind"] == "script" else stem, path)
    room_to_report = bytes(4 << 20)
    try:
        with io.FileIO(path) as file:
            source = file.read()
        if task["kind"] == "call":
            from . import calls

            calls.serve(source, path, names, task["requests"])
        elif task["kind"] == "expression":
            from . import loading

            loading.load_in_silence(source, path, names)
            exec(compile(task["expression"], "<case>", "exec", dont_inherit=True), names)
        else:
            exec(compile(source, path, "exec", dont_inherit=True), names)
    except SystemExit:
        raise
    except BaseException as error:  # noqa: BLE001
        del room_to_report
        from . import crash

        channel.send({"raised": crash.describe(error)})
        sys.exit(1)


def new_module(name: str, path: str) -> dict[str, Any]:
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(__file__=path, __builtins__=builtins)
    return vars(module)
