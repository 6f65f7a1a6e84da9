"""A canvas that keeps its items, and draws nothing."""

from __future__ import annotations

import itertools
import math

from . import loop, words
from .errors import TclError, refuse
from .items import Item, numbers
from .widgets import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from .events import Handler

DEFAULTS: dict[str, object] = {"width": 378, "height": 265, "bg": "#d9d9d9"}
ids = itertools.count(1)


def creator(kind: str, fewest_numbers: int) -> Callable[..., int]:
    def create(canvas: Canvas, *args: object, **options: object) -> int:
        if args and isinstance(last := args[-1], dict):
            args, options = args[:-1], {**last, **options}
        points = numbers(args)
        if len(points) < fewest_numbers or len(points) % 2:
            raise TclError(f"wrong # coordinates for a {kind}: got {len(points)}")
        number = next(ids)
        canvas._tk_items[number] = Item(kind, points, options)
        return number

    return create


class Canvas(Widget):
    def __init__(self, master: Widget | None = None, cnf: dict[str, object] | None = None, **options: object) -> None:
        Widget.__init__(self, master, {**DEFAULTS, **(cnf or {})}, **options)
        # From the lowest to the topmost.
        self._tk_items: dict[int, Item] = {}
        loop.canvases.append(self)

    create_arc = creator("arc", 4)
    create_image = creator("image", 2)
    create_line = creator("line", 4)
    create_oval = creator("oval", 4)
    create_polygon = creator("polygon", 2)
    create_rectangle = creator("rectangle", 4)
    create_text = creator("text", 2)
    create_window = creator("window", 2)

    def create_bitmap(self, *_: object, **__: object) -> None:
        refuse("a bitmap")

    def find_withtag(self, tag: object) -> tuple[int, ...]:
        if isinstance(tag, int):
            return (tag,) if tag in self._tk_items else ()
        if isinstance(tag, tuple) and len(tag) == 1:
            return self.find_withtag(tag[0])
        if tag == "current":
            refuse("the tag `current`")
        items = self._tk_items.items()
        return tuple(number for number, item in items if tag in ("all", str(number), *item.tags))

    def find_all(self) -> tuple[int, ...]:
        return tuple(self._tk_items)

    def _tk_find(self, tag: object) -> list[Item]:
        return [self._tk_items[number] for number in self.find_withtag(tag)]

    def type(self, tag: object) -> str | None:
        return next((item.kind for item in self._tk_find(tag)), None)

    def gettags(self, tag: object) -> tuple[str, ...]:
        return next((tuple(item.tags) for item in self._tk_find(tag)), ())

    def coords(self, tag: object, *points: object) -> list[float]:
        for item in self._tk_find(tag)[:1]:
            item.points = numbers(points) or item.points
            return item.points[:]
        return []

    def bbox(self, tag: object) -> tuple[int, ...] | None:
        boxes = [item.box() for item in self._tk_find(tag)]
        sides = zip((min, min, max, max), zip(*boxes))
        return tuple(math.floor(outermost(side)) for outermost, side in sides) or None

    def move(self, tag: object, across: object, down: object) -> None:
        steps = numbers([across, down])
        for item in self._tk_find(tag):
            item.points = [at + step for at, step in zip(item.points, itertools.cycle(steps))]

    def moveto(self, *_: object, **__: object) -> None:
        refuse("`Canvas.moveto`")

    def scale(self, *_: object) -> None:
        refuse("`Canvas.scale`")

    def itemconfigure(self, tag: object, cnf: dict[str, object] | None = None, **options: object) -> None:
        options = {**cnf, **options} if cnf else options
        for item in self._tk_find(tag):
            if options.get("text", item.options.get("text")) != item.options.get("text"):
                words.note_removal(item)
            item.configure(options)

    itemconfig = itemconfigure

    def itemcget(self, tag: object, option: str) -> str:
        return next((str(item.options.get(option, "")) for item in self._tk_find(tag)), "")

    def delete(self, *tags: object) -> None:
        for tag in tags:
            for number in self.find_withtag(tag):
                words.note_removal(self._tk_items.pop(number))

    def tag_raise(self, tag: object, above: object = None) -> None:
        for number in self.find_withtag(tag):
            self._tk_items[number] = self._tk_items.pop(number)

    def tag_lower(self, tag: object, below: object = None) -> None:
        lowest = {number: self._tk_items[number] for number in self.find_withtag(tag)}
        self._tk_items = {**lowest, **self._tk_items}

    def tag_bind(self, tag: object, sequence: str, func: Handler | None = None, add: object = None) -> None:
        loop.bindings.add((self, tag), sequence, func, bool(add))

    def tag_unbind(self, tag: object, sequence: str, funcid: object = None) -> None:
        loop.bindings.remove((self, tag), sequence)

    def canvasx(self, screenx: float) -> float:
        return screenx + self._tk_corner()[0]

    def canvasy(self, screeny: float) -> float:
        return screeny + self._tk_corner()[1]

    def _tk_corner(self) -> tuple[float, float]:
        """The point at the top left. Turtle sets a region, and keeps its middle in view."""
        region = self._tk_options.get("scrollregion")
        if not isinstance(region, (tuple, list)):
            return 0, 0
        left, top, right, bottom = numbers(region)
        return (left + right - self.winfo_width()) / 2, (top + bottom - self.winfo_height()) / 2
