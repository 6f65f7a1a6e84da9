"""A stand-in for the part of tkinter that `turtle` and Zelle's `graphics.py` use. It needs no display.

Clicks and keys arrive as typed lines, and the text in the window is printed, so a run that draws is
recorded, replayed and judged like any other. `lab/window.rs` is at the other end.

This file starts with every run. The rest is loaded when a program imports tkinter.
"""

from __future__ import annotations

import sys

from ..runner import imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Callable

    from ..runner.orders import Window

settings: Window = {"takes_moves": False, "cpu_seconds": 0}


class Finder:
    """Finds and loads `tkinter` and its submodules, whether or not the real ones are installed."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != "tkinter":
            return None
        from importlib.machinery import ModuleSpec

        return ModuleSpec(name, self, is_package=name == "tkinter")  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        from . import modules

        modules.fill(module)


def at_full_speed(move: Callable[[object, object], None]) -> Callable[[object, object], None]:
    def moved(turtle: object, where: object) -> None:
        state = vars(turtle)
        speed, state["_speed"] = state["_speed"], 0
        try:
            move(turtle, where)
        finally:
            state["_speed"] = speed

    return moved


def adjust_turtle(module: ModuleType) -> None:
    """A slow turtle is drawn anew every few pixels, which costs time and leaves the same picture."""
    for name in ("_goto", "_rotate"):
        setattr(module.RawTurtle, name, at_full_speed(getattr(module.RawTurtle, name)))


def install(given: Window) -> None:
    settings.update(given)
    sys.meta_path.insert(0, Finder())
    imports.adjust(turtle=adjust_turtle)
