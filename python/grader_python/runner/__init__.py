"""Runs a student's file as Python would, in a world that the grader controls.

This package starts with every run, so it imports nothing slow. It also leaves modules
such as `random` unimported, so that a student's own file of that name still wins.
"""

from __future__ import annotations

import os
import site
import sys

from .. import window
from . import (
    chance,
    channel,
    checkpoint,
    clock,
    crash,
    draws,
    files,
    host,
    imports,
    keyboard,
    origins,
    processes,
    program,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .orders import Orders, Tool, World


def main() -> None:
    orders = channel.receive(sys.argv[2])
    # Child processes reach the interpreter through our descriptors, not their own.
    own_descriptors = ("/proc/self/", f"/proc/{os.getpid()}/")
    sys.executable = sys.executable.replace(*own_descriptors)
    if "LD_LIBRARY_PATH" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"].replace(*own_descriptors)
    run(orders)


def run(orders: Orders) -> None:
    sys.path[:] = orders["import_path"]
    task = orders["task"]
    if task["kind"] == "tool":
        run_tool(task)
        return
    install(orders["world"])
    channel.send("ready")
    if task["kind"] == "replay":
        from .. import replay

        replay.serve(task["job"])
        return
    program.run_and_report(task, orders["world"]["shows_traceback"])


def install(world: World) -> None:
    restore_site_builtins()
    crash.course_files.update(channel.SUBMISSION + name for name in world["course_files"])
    keyboard.install()
    files.install(world["fixtures"], world["fixture_folder"])
    chance.install(world["seed"])
    clock.install(world["seed"], world["midnight"])
    host.install()
    processes.install()
    origins.install()
    draws.install(world["steered"])
    window.install(world["window"])
    if world["shares_start"]:
        checkpoint.install()
    imports.install()


def restore_site_builtins() -> None:
    """Add what `site` would have added: we skip its work, since it can double the start-up time."""
    site.setquit()
    site.setcopyright()
    site.sethelper()


def run_tool(task: Tool) -> None:
    import json
    import warnings

    channel.send("ready")
    warnings.simplefilter("ignore")
    # A long chain of `elif` or of `+` makes a deep tree.
    sys.setrecursionlimit(10_000)
    tool = __import__("grader_python." + task["module"], fromlist=["run"])
    channel.send_json(json.dumps({"result": tool.run(task["argument"])}, ensure_ascii=False))
