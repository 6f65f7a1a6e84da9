"""What a canvas holds, and where each thing lies."""

from __future__ import annotations

import math
import time

from . import colours
from .errors import TclError, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable, Iterator

PIXELS_IN_A_POINT = 4 / 3
# As shares of the font's size. The real ones depend on the student's own fonts.
LETTER_WIDTH, LINE_HEIGHT = 0.55, 1.15
DEGREES_IN_A_STEP = 5
BLACK_BY_DEFAULT = {"line": "fill", "polygon": "fill", "text": "fill"}


def numbers(values: Iterable[object]) -> list[float]:
    """Tk takes coordinates singly, in pairs or in lists."""
    found: list[float] = []
    for value in values:
        if isinstance(value, (float, int)):
            found.append(float(value))
        elif isinstance(value, (list, tuple)):
            found += numbers(value)
        else:
            try:
                found.append(float(str(value)))
            except ValueError:
                raise TclError(f'bad screen distance "{value}"') from None
    return found


class Font:
    def __init__(self, written: object) -> None:
        parts = written if isinstance(written, (tuple, list)) else [written or ""]
        self.words = " ".join(map(str, parts)).lower().split()
        sizes = (int(word) for word in self.words if word.lstrip("-").isdigit())
        size = next(sizes, 0) or 10
        self.pixels = size * PIXELS_IN_A_POINT if size > 0 else -size

    def family(self) -> str:
        if any(word.startswith(("courier", "consolas", "mono")) for word in self.words):
            return "monospace"
        return "serif" if {"times", "georgia", "serif"} & set(self.words) else "sans-serif"


class PhotoImage:
    """Only its size is read. A picture shows a box with the file's name in its place."""

    def __init__(self, file: object = "", width: int = 0, height: int = 0, **options: object):
        self.file, self.size = str(file), (int(width), int(height))
        if "data" in options:
            refuse("an image made from data")
        if file:
            self.size = image_size(self.file)

    def width(self) -> int:
        return self.size[0]

    def height(self) -> int:
        return self.size[1]

    def blank(self) -> None:
        self.file = ""

    def _work_on_pixels(self, *_: object, **__: object) -> None:
        refuse("an image's pixels")

    get = put = copy = write = zoom = subsample = _work_on_pixels


def image_size(path: str) -> tuple[int, int]:
    try:
        with open(path, "rb") as file:
            head = file.read(24)
    except OSError:
        raise TclError(f'couldn\'t open "{path}": no such file or directory') from None
    if head.startswith(b"GIF"):
        return int.from_bytes(head[6:8], "little"), int.from_bytes(head[8:10], "little")
    if head.startswith(b"\x89PNG"):
        return int.from_bytes(head[16:20], "big"), int.from_bytes(head[20:24], "big")
    refuse("an image that is neither a GIF nor a PNG")


class Item:
    def __init__(self, kind: str, points: list[float], options: dict[str, object]) -> None:
        self.kind, self.points = kind, points
        self.options: dict[str, object] = {BLACK_BY_DEFAULT.get(kind, "outline"): "black"}
        self.tags: list[str] = []
        # For text: since when it has read as it does, or `None` once the grader has been told.
        self.unread_since: float | None = None
        self.configure(options)

    def configure(self, options: dict[str, object]) -> None:
        for name, value in options.items():
            if value is None:
                continue
            if name in ("fill", "outline"):
                colours.parse(value)
            elif name in ("tag", "tags"):
                is_list = isinstance(value, (tuple, list))
                self.tags = list(map(str, value)) if is_list else str(value).split()  # type: ignore[call-overload]
            elif name == "text" and value != self.options.get(name):
                self.unread_since = time.monotonic()
            self.options[name] = value

    def colour(self, which: str) -> str | None:
        return colours.parse(self.options.get(which, ""))

    def number(self, which: str, default: float) -> float:
        return numbers([self.options.get(which, default)])[0]

    def is_shown(self) -> bool:
        return self.options.get("state") != "hidden" and all(map(math.isfinite, self.points))

    def text(self) -> str:
        text = self.options.get("text", "")
        # Tk writes a list without its brackets and commas.
        return " ".join(map(str, text)) if isinstance(text, (tuple, list)) else str(text)

    def font(self) -> Font:
        return Font(self.options.get("font"))

    def box(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom."""
        xs, ys = self.points[::2], self.points[1::2]
        if self.kind == "text":
            lines, pixels = self.text().split("\n"), self.font().pixels
            width = max(map(len, lines)) * pixels * LETTER_WIDTH
            height = len(lines) * pixels * LINE_HEIGHT
        elif isinstance(image := self.options.get("image"), PhotoImage):
            width, height = image.size
        else:
            return min(xs), min(ys), max(xs), max(ys)
        left = xs[0] - width * self.anchored("w", "e")
        top = ys[0] - height * self.anchored("n", "s")
        return left, top, left + width, top + height

    def anchored(self, start: str, end: str) -> float:
        """How far along its box, from one compass point to the opposite one, its point lies."""
        anchor = str(self.options.get("anchor", "")).replace("center", "")
        return 0 if start in anchor else 1 if end in anchor else 0.5

    def middle(self) -> tuple[float, float]:
        left, top, right, bottom = self.box()
        return (left + right) / 2, (top + bottom) / 2

    def corners(self) -> list[tuple[float, float]]:
        if self.kind in ("line", "polygon"):
            return list(zip(self.points[::2], self.points[1::2]))
        if self.kind == "oval":
            return list(self.curve(0, 360))
        if self.kind == "arc":
            curve = list(self.curve(self.number("start", 0), self.number("extent", 90)))
            is_slice = self.options.get("style", "pieslice") == "pieslice"
            return [self.middle(), *curve] if is_slice else curve
        left, top, right, bottom = self.box()
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def curve(self, start: float, extent: float) -> Iterator[tuple[float, float]]:
        (left, top, _, _), (x, y) = self.box(), self.middle()
        extent = math.fmod(extent, 360) if abs(extent) > 360 else extent
        steps = math.ceil(abs(extent) / DEGREES_IN_A_STEP) or 1
        for step in range(steps + 1):
            angle = math.radians(start + extent * step / steps)
            yield x + (x - left) * math.cos(angle), y - (y - top) * math.sin(angle)

    def holds(self, x: float, y: float) -> bool:
        """Whether the point is inside it, by the even-odd rule. A shape with no fill has no inside."""
        if self.kind == "line" or (self.kind != "image" and self.colour("fill") is None):
            return False
        corners = self.corners()
        edges = zip(corners, corners[1:] + corners[:1])
        crossings = sum(
            (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges
        )
        return crossings % 2 == 1
