"""Windows, frames and entry boxes. Layout is left out: a picture shows one canvas."""

from __future__ import annotations

from . import colours, loop
from .errors import refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from .events import Handler

SCREEN_WIDTH, SCREEN_HEIGHT = 1920, 1080
SYNONYMS = {"background": "bg", "foreground": "fg"}

# These change nothing that a case or a picture shows.
WITHOUT_EFFECT = """
    attributes bell call columnconfigure deiconify grid grid_columnconfigure grid_forget
    grid_rowconfigure iconbitmap iconphoto maxsize minsize overrideredirect pack pack_forget place
    protocol resizable rowconfigure tkraise update_idletasks wm_attributes wm_protocol xview
    xview_moveto yview yview_moveto
""".split()
# Tk's other methods begin so. Any other name is the program's own slip, as it is in Tk.
BEGINNINGS_IN_TK = tuple(
    """
    addtag bind_ bindtags children clipboard_ createcommand dchars dtag eval event_ find_ focus
    getvar grab_ grid_ icon icursor image_ index insert keys lower nametowidget option_ pack_ place_
    postscript register scan_ select setvar state tk_ transient unbind_ wait_ winfo_ wm_ xview yview
    """.split()
)


class Widget:
    def __init__(self, master: Widget | None = None, cnf: dict[str, object] | None = None, **options: object) -> None:
        self.master = master if master or isinstance(self, Tk) else default_root()
        self.tk = self
        # A subclass has attributes of its own, so ours are named as its author would not.
        self._tk_options: dict[str, object] = {}
        self._tk_destroyed = False
        loop.widgets.append(self)
        Widget.configure(self, cnf, **options)

    def __getattr__(self, name: str) -> Callable[..., None]:
        if name in WITHOUT_EFFECT:
            return lambda *_, **__: None
        if name.startswith(BEGINNINGS_IN_TK) and name not in vars(type(self)):
            return lambda *_, **__: refuse(f"tkinter's `{name}`")
        raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")

    def configure(self, cnf: dict[str, object] | None = None, **options: object) -> None:
        for name, value in {**(cnf or {}), **options}.items():
            name = SYNONYMS.get(name, name)
            if value is not None:
                if name in SYNONYMS.values():
                    colours.parse(value)
                self._tk_options[name] = value

    config = configure

    def cget(self, key: str) -> object:
        return self._tk_options.get(SYNONYMS.get(key, key), "")

    def __getitem__(self, key: str) -> object:
        return self.cget(key)

    def __setitem__(self, key: str, value: object) -> None:
        self.configure({key: value})

    def bind(self, sequence: str, func: Handler | None = None, add: object = None) -> None:
        loop.bindings.add(self, sequence, func, bool(add))

    def bind_all(self, sequence: str, func: Handler | None = None, add: object = None) -> None:
        loop.bindings.add(loop.EVERY_WIDGET, sequence, func, bool(add))

    def unbind(self, sequence: str, funcid: object = None) -> None:
        loop.bindings.remove(self, sequence)

    def focus_set(self) -> None:
        loop.focus = self

    focus = focus_force = focus_set

    def after(self, ms: float, func: Callable[..., object] | None = None, *args: object) -> object:
        if func is None:
            loop.pause(ms)
            return None
        return loop.schedule(ms, lambda: func(*args))

    def after_idle(self, func: Callable[..., object], *args: object) -> object:
        return self.after(0, func, *args)

    def after_cancel(self, timer: int) -> None:
        loop.timers.pop(timer, None)

    def update(self) -> None:
        loop.update()

    def mainloop(self, n: int = 0) -> None:
        loop.run()

    def quit(self) -> None:
        loop.has_quit = True

    def destroy(self) -> None:
        self._tk_destroyed = True

    def lift(self, above: object = None) -> None:
        pass

    def winfo_exists(self) -> bool:
        return not self._tk_destroyed and (self.master is None or self.master.winfo_exists())

    def winfo_toplevel(self) -> Widget:
        return self if isinstance(self, Toplevel) or not self.master else self.master.winfo_toplevel()

    def winfo_width(self) -> int:
        return side(self, "width")

    def winfo_height(self) -> int:
        return side(self, "height")

    def winfo_screenwidth(self) -> int:
        return SCREEN_WIDTH

    def winfo_screenheight(self) -> int:
        return SCREEN_HEIGHT

    def winfo_rgb(self, color: str) -> tuple[int, ...]:
        return tuple(part * 0x101 for part in bytes.fromhex((colours.parse(color) or "#000000")[1:]))


def side(widget: Widget, which: str) -> int:
    """Turtle's canvas fills its window. Any other widget has the size that it asked for."""
    window = widget.winfo_toplevel()
    in_turtles_window = type(window).__module__ == "turtle" and which in window._tk_options
    size = (window if in_turtles_window else widget)._tk_options.get(which, 1)
    try:
        return round(float(str(size)))
    except ValueError:
        refuse(f"a size such as {size!r}")


class Toplevel(Widget):
    def title(self, string: object = None) -> str:
        self.configure(title=string)
        return str(self.cget("title"))

    wm_title = title

    def geometry(self, newGeometry: str = "") -> None:
        width, by, height = newGeometry.replace("-", "+").partition("+")[0].partition("x")
        if by:
            self.configure(width=width, height=height)

    def withdraw(self) -> None:
        pass


class Tk(Toplevel):
    def __init__(self, *_: object, **__: object) -> None:
        Toplevel.__init__(self)


def default_root() -> Tk:
    roots = (widget for widget in loop.widgets if isinstance(widget, Tk) and widget.winfo_exists())
    return next(roots, None) or Tk()


class Frame(Widget):
    pass


class Scrollbar(Widget):
    def set(self, first: object, last: object) -> None:
        pass


class StringVar:
    def __init__(self, master: object = None, value: object = "") -> None:
        self.set(value)

    def set(self, value: object) -> None:
        self.text = str(value)

    def get(self) -> str:
        return self.text


class Entry(Widget):
    def __init__(self, master: Widget | None = None, **options: object) -> None:
        Widget.__init__(self, master, None, **options)
        variable = options.get("textvariable")
        self.variable = variable if isinstance(variable, StringVar) else StringVar()
        self.times_filled = 0

    def get(self) -> str:
        return self.variable.get()

    def delete(self, *_: object) -> None:
        refuse("`Entry.delete`")
