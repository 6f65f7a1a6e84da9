"""The names in the stand-ins for `tkinter` and its submodules."""

from __future__ import annotations

import atexit
import builtins

from ..runner.imports import Replacement
from . import errors, loop, widgets
from .canvas import Canvas
from .events import Event
from .items import PhotoImage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Callable

# Each stands for its own name in small letters.
CONSTANTS = """
    N S E W NE NW SE SW NS EW NSEW CENTER LEFT RIGHT TOP BOTTOM X Y BOTH NONE ALL END FIRST LAST ROUND
    BUTT PROJECTING BEVEL MITER ARC CHORD PIESLICE NORMAL HIDDEN DISABLED ACTIVE CURRENT HORIZONTAL
    VERTICAL SUNKEN RAISED FLAT RIDGE GROOVE SOLID INSERT WORD SINGLE MULTIPLE BROWSE EXTENDED
""".split()
# `from tkinter import *` must bring these too, so that using one is no NameError.
LACKING = """
    BitmapImage BooleanVar Button Checkbutton DoubleVar IntVar Label LabelFrame Listbox Menu Menubutton
    Message OptionMenu PanedWindow Radiobutton Scale Spinbox Text Variable
""".split()


def lacking(name: str) -> type:
    """A class, so that a program may import it or derive from it, as long as it makes none."""

    def refuse(*_: object, **__: object) -> None:
        errors.refuse(f"`{name}`")

    return type(name, (), {"__init__": refuse})


def ask_string(title: str, prompt: str, **_: object) -> str | None:
    try:
        return input(f"{prompt} ")
    except EOFError:
        return None


def asker(convert: Callable[[str], float]) -> Callable[..., float | None]:
    def ask(
        title: str,
        prompt: str,
        minvalue: float | None = None,
        maxvalue: float | None = None,
        **_: object,
    ) -> float | None:
        while (typed := ask_string(title, prompt)) is not None:
            try:
                value = convert(typed)
            except ValueError:
                print("Invalid: that is not a number. Please try again.")
                continue
            if minvalue is not None and value < minvalue:
                print(f"Invalid: the least allowed is {minvalue}. Please try again.")
            elif maxvalue is not None and value > maxvalue:
                print(f"Invalid: the most allowed is {maxvalue}. Please try again.")
            else:
                return value
        return None

    return ask


def show_message(title: object = "", message: object = "", **_: object) -> str:
    print(title, message, sep="\n")
    return "ok"


constants: dict[str, object] = {name: name.lower() for name in CONSTANTS}
constants.update(TRUE=1, YES=1, ON=1, FALSE=0, NO=0, OFF=0)
classes = (widgets.Tk, widgets.Toplevel, widgets.Frame, widgets.Scrollbar, widgets.Entry)
others = (widgets.StringVar, Canvas, PhotoImage, Event, errors.TclError)
CONTENTS: dict[str, dict[str, object]] = {
    "tkinter": {
        **constants,
        **{kind.__name__: kind for kind in (*classes, *others)},
        **{name: lacking(f"tkinter.{name}") for name in LACKING},
        "mainloop": loop.run,
        "TkVersion": 8.6,
    },
    "tkinter.constants": constants,
    "tkinter.simpledialog": {
        "askstring": ask_string,
        "askinteger": asker(int),
        "askfloat": asker(float),
    },
    "tkinter.messagebox": dict.fromkeys(["showinfo", "showwarning", "showerror"], show_message),
}
SUBMODULES = "colorchooser constants filedialog font messagebox scrolledtext simpledialog ttk"


def fill(module: ModuleType) -> None:
    def find_other(name: str) -> type:
        if name.startswith("__") or name in SUBMODULES.split():
            raise AttributeError(f"module '{module.__name__}' has no attribute '{name}'")
        return lacking(f"{module.__name__}.{name}")

    vars(module).update(CONTENTS.get(module.__name__, {}), __getattr__=find_other)
    if module.__name__ == "tkinter":
        Replacement(builtins, "input", loop.ask)
        atexit.register(loop.show)
        errors.before_giving_up.append(loop.show)
