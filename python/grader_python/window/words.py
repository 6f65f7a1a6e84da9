"""Prints the text in a window as a player would read it, so that the usual checks can judge it."""

from __future__ import annotations

import sys
import time

from . import colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .canvas import Canvas
    from .items import Item

SECONDS_TO_READ = 0.4
MOST_TEXTS = 500
# Only the topmost filled shapes are tried as covers, so that a large drawing stays quick.
MOST_COVERS = 200

# Messages that came and went within this turn.
passing: list[str] = []
repeats_all = False


def note_removal(item: Item) -> None:
    if item.unread_since is not None and time.monotonic() - item.unread_since >= SECONDS_TO_READ:
        passing.append(item.text())


def repeat_all() -> None:
    """After a move in the window, all of it is the reply, whatever the program troubled to redraw."""
    global repeats_all
    repeats_all = True


def print_new(canvases: list[Canvas]) -> None:
    global repeats_all
    lines = passing[:]
    for canvas in canvases:
        is_repeated = repeats_all and canvas.winfo_exists()
        texts = [item for item in legible(canvas) if is_repeated or item.unread_since is not None]
        lines += rows(texts)
        for item in texts:
            item.unread_since = None
    passing.clear()
    repeats_all = False
    terminal = sys.__stdout__
    if terminal is not None and not terminal.closed:
        # This goes round the marks of origin, which would name the line that waits.
        type(terminal).write(terminal, "".join(f"{line}\n" for line in lines if line.strip()))
        terminal.flush()


def legible(canvas: Canvas) -> list[Item]:
    """Programs wipe text by painting over it, or by writing it again in the background's colour."""
    background = colours.parse(canvas.cget("bg"))
    covers: list[Item] = []
    topmost: dict[tuple[object, ...], Item] = {}
    wiped: set[tuple[object, ...]] = set()
    for item in reversed(list(canvas._tk_items.values())):
        if item.kind == "line" or not item.is_shown():
            continue
        if item.kind != "text":
            if item.colour("fill") is not None and len(covers) < MOST_COVERS:
                covers.append(item)
        elif len(topmost) < MOST_TEXTS and not any(hides(cover, item) for cover in covers):
            place = (*map(round, item.points), item.text())
            above = topmost.setdefault(place, item)
            if above.colour("fill") == background != item.colour("fill"):
                wiped.add(place)
    return [item for place, item in topmost.items() if place not in wiped]


def hides(cover: Item, text: Item) -> bool:
    """The width of text is an estimate, and a turtle that stands on a word does not hide it."""
    (left, _, right, _), (x, y) = text.box(), text.middle()
    return all(cover.holds(x + (right - left) * share, y) for share in (-0.3, 0, 0.3))


def rows(texts: list[Item]) -> list[str]:
    """From the top down, with what stands side by side on one line."""
    found: list[list[Item]] = []
    for item in sorted(reversed(texts), key=lambda item: item.middle()[1]):
        if found and item.middle()[1] - found[-1][0].middle()[1] < item.font().pixels / 2:
            found[-1].append(item)
        else:
            found.append([item])
    ordered = (sorted(row, key=lambda item: item.box()[0]) for row in found)
    return ["  ".join(item.text() for item in row) for row in ordered]
