"""Turns a canvas into the plain shapes that `transcript/picture.rs` reads."""

from __future__ import annotations

import itertools
import math
import operator

from ..runner import channel
from . import colours
from .items import LETTER_WIDTH, LINE_HEIGHT, Font, Item, PhotoImage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Dict, Iterable, Iterator

    from .canvas import Canvas
    from .widgets import Entry

    Shape = Dict[str, object]

MOST_SHAPES = 5000
# In bytes of JSON. All of a run's events must stay below what the grader takes for a flood.
ROOM_IN_A_RUN = 1_600_000
FARTHEST = 1e6
ARROW_LENGTH, ARROW_HALF_WIDTH = 10, 3.5

room_left = ROOM_IN_A_RUN
last_frame: object = None
last_shapes: list[Shape] = []


def send(canvas: Canvas) -> None:
    """The shapes that it shares with the last picture, from the lowest up, are only counted."""
    global last_frame, last_shapes, room_left
    left, top = canvas._tk_corner()
    frame = {
        "view": [left, top, max(canvas.winfo_width(), 1), max(canvas.winfo_height(), 1)],
        "background": colours.parse(canvas.cget("bg")) or "#ffffff",
    }
    every_shape = (shape for item in canvas._tk_items.values() for shape in shapes_of(item))
    shapes = list(itertools.islice(every_shape, MOST_SHAPES))
    if (frame, shapes) == (last_frame, last_shapes):
        return
    kept = sum(1 for _ in itertools.takewhile(bool, map(operator.eq, shapes, last_shapes)))
    sizes = list(itertools.accumulate((len(repr(shape)) for shape in shapes[kept:]), initial=0))
    added = sum(size <= room_left for size in sizes) - 1
    room_left -= sizes[added]
    last_frame, last_shapes = frame, shapes[: kept + added]
    is_cut = len(last_shapes) < len(shapes) or next(every_shape, None) is not None
    channel.send({"picture": [kept, {**frame, "shapes": last_shapes[kept:], "is_cut": is_cut}]})


def entry_boxes(canvas: Canvas) -> list[Entry]:
    return [box for item in canvas._tk_items.values() for box in boxes_in(item)]


def boxes_in(item: Item) -> list[Entry]:
    from .loop import widgets
    from .widgets import Entry

    holder = item.options.get("window")
    if holder is None:
        return []
    return [box for box in widgets if isinstance(box, Entry) and holder in (box, box.master)]


def shapes_of(item: Item) -> Iterator[Shape]:
    if not item.is_shown():
        return
    if item.kind == "text":
        yield from text_shapes(item)
    elif item.kind == "image":
        image = item.options.get("image")
        if isinstance(image, PhotoImage) and image.file:
            yield from labelled_box(item.box(), image.file, {"outline": "gray", "dash": True}, {})
    elif item.kind == "window":
        for box in boxes_in(item):
            yield from entry_shapes(box, *item.points[:2])
    elif item.kind == "line":
        yield from line_shapes(item)
    elif item.colour("fill") is not None or item.colour("outline") is not None:
        if item.kind == "oval":
            (left, top, _, _), (x, y) = item.box(), item.middle()
            yield {"kind": "oval", "points": written([(x, y), (x - left, y - top)]), **paint(item)}
        elif item.options.get("style") == "arc":
            yield {"kind": "line", "points": written(item.corners()), **paint(item), "fill": None}
        else:
            yield {"kind": "polygon", "points": written(item.corners()), **paint(item)}


def paint(item: Item) -> dict[str, object]:
    is_line = item.kind == "line"
    found = {
        "fill": None if is_line else item.colour("fill"),
        "stroke": item.colour("fill" if is_line else "outline"),
        "width": min(FARTHEST, max(1, item.number("width", 1))),
        "is_round": item.options.get("capstyle") == "round" or item.kind == "polygon" or None,
        "is_dashed": bool(item.options.get("dash")) or None,
    }
    return {name: value for name, value in found.items() if value is not None}


def written(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{max(-FARTHEST, min(at, FARTHEST)):.1f}" for xy in points for at in xy).replace(".0", "")


def line_shapes(item: Item) -> Iterator[Shape]:
    corners, colour = item.corners(), item.colour("fill")
    if colour is None or len(corners) < 2:
        return
    yield {"kind": "line", "points": written(corners), **paint(item)}
    for end, (tip, before) in (("first", corners[:2]), ("last", corners[:-3:-1])):
        length = math.dist(tip, before)
        if item.options.get("arrow") in (end, "both") and length:
            across, down = (tip[0] - before[0]) / length, (tip[1] - before[1]) / length
            x, y = tip[0] - across * ARROW_LENGTH, tip[1] - down * ARROW_LENGTH
            half = ARROW_HALF_WIDTH + item.number("width", 1) / 2
            barbs = [(x + down * side, y - across * side) for side in (half, -half)]
            yield {"kind": "polygon", "points": written([tip, *barbs]), "fill": colour}


def text_shapes(item: Item) -> Iterator[Shape]:
    """One for each line. A single line is set from its anchor, so that its true width does not matter."""
    font, lines, (left, top, right, _) = item.font(), item.text().split("\n"), item.box()
    share = item.anchored("w", "e")
    if len(lines) > 1:
        share = {"center": 0.5, "right": 1}.get(str(item.options.get("justify")), 0)
    for row, line in enumerate(lines):
        middle = top + (row + 0.5) * font.pixels * LINE_HEIGHT
        if line.strip() and item.colour("fill") is not None:
            lettering = {
                "text": line,
                "anchor": {0: "start", 0.5: "middle", 1: "end"}[share],
                "family": font.family(),
                "size": round(font.pixels, 1),
                "is_bold": "bold" in font.words,
                "is_italic": "italic" in font.words,
            }
            points = written([(left + (right - left) * share, middle)])
            yield {"kind": {"text": lettering}, "points": points, "fill": item.colour("fill")}


def entry_shapes(box: Entry, x: float, y: float) -> Iterator[Shape]:
    pixels = Font(box.cget("font")).pixels
    across, down = (box.winfo_width() + 1) * pixels * LETTER_WIDTH / 2, pixels * 0.75
    writing = {"font": box.cget("font"), "fill": box.cget("fg") or "black"}
    edges = (x - across, y - down, x + across, y + down)
    return labelled_box(edges, box.get(), {"fill": box.cget("bg") or "white"}, writing)


def labelled_box(
    edges: tuple[float, ...], label: str, look: dict[str, object], writing: dict[str, object]
) -> Iterator[Shape]:
    box = Item("rectangle", list(edges), look)
    yield from shapes_of(box)
    yield from shapes_of(Item("text", list(box.middle()), {"text": label, **writing}))
