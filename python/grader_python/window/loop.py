"""Tk's event loop. It decides when the program is waiting for the player, and carries out their moves."""

from __future__ import annotations

import itertools
import sys
import time

from ..runner import channel
from . import picture, settings, words
from .errors import give_up
from .events import Bindings, Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Callable, Hashable

    from .canvas import Canvas
    from .widgets import Widget

EVERY_WIDGET = "all"
GO_ON = "⟨go on⟩"
# In a lab that never clicks or presses a key, this many waits in the window are only pauses.
MOST_PAUSES = 20
# In the program's seconds: how long an animation runs before the player's next move.
TURN_SECONDS = 1.0
# The same for timers in a program that takes no click or key.
UNATTENDED_SECONDS = 60.0
# Each look at the clock moves it by a millisecond, and a turtle's step is to count for less.
STEPS_BETWEEN_LOOKS = 5
# The share of its CPU time after which a program that is still drawing goes to a person.
MOST_OF_CPU_LIMIT = 0.7
# The methods of graphics.py that wait for the player, and those that only look.
WAITS, LOOKS = ("getMouse", "getKey"), ("checkMouse", "checkKey")

widgets: list[Widget] = []
canvases: list[Canvas] = []
bindings = Bindings()
focus: Widget | None = None
timers: dict[int, tuple[float, Callable[[], object]]] = {}
timer_numbers = itertools.count(1)
turtle_steps = itertools.count()
has_quit = False
pauses = itertools.count()
turn_began = time.monotonic()
# What a `wait` has put in place of the turn's usual length.
turn_seconds: float | None = None
last_look: tuple[FrameType, int] | None = None
# Lines that were typed while the window had no box for them. They wait, as in a terminal.
typed_ahead: list[str] = []


def pause(milliseconds: float) -> None:
    # Turtle pauses after every step, only so that an eye can follow it.
    if sys._getframe(2).f_globals.get("__name__") != "turtle":
        time.sleep(milliseconds / 1000)


def schedule(milliseconds: float, task: Callable[[], object]) -> int:
    number = next(timer_numbers)
    timers[number] = (time.monotonic() + float(milliseconds) / 1000, task)
    return number


def run_timers(now: float) -> None:
    for _, number in sorted((due, number) for number, (due, _) in timers.items() if due <= now):
        if number in timers:
            timers.pop(number)[1]()


def watch_cpu() -> None:
    if time.process_time() > settings["cpu_seconds"] * MOST_OF_CPU_LIMIT:
        give_up("It was still drawing when its time ran out, as an endless animation would be.")


def update() -> None:
    global last_look
    caller = sys._getframe(2)
    name = caller.f_code.co_name
    if name in WAITS:
        # Their first call throws earlier clicks away. A second from one place is their loop.
        is_looping = last_look == (caller, caller.f_lasti)
        last_look = (caller, caller.f_lasti)
        if is_looping:
            await_move()
        return
    is_turtles_step = caller.f_back is not None and caller.f_back.f_code.co_name == name == "_update"
    if is_turtles_step and next(turtle_steps) % STEPS_BETWEEN_LOOKS:
        return
    watch_cpu()
    now = time.monotonic()
    # A timer that fired within a turtle's step would start the next frame inside this one.
    if not is_turtles_step:
        run_timers(now)
    is_over = now > turn_began + (turn_seconds or TURN_SECONDS)
    if is_over and (name in LOOKS or bindings.are_listening()):
        await_move()


def run(n: int = 0) -> None:
    """`mainloop`. It ends when the player closes the window."""
    global has_quit
    has_quit = False
    while not has_quit and open_canvases():
        watch_cpu()
        usual = TURN_SECONDS if bindings.are_listening() else UNATTENDED_SECONDS
        turn_ends = turn_began + (turn_seconds or usual)
        due = min((due for due, _ in timers.values()), default=float("inf"))
        if due <= turn_ends:
            time.sleep(max(due - time.monotonic(), 0))
            run_timers(due)
        else:
            time.sleep(max(turn_ends - time.monotonic(), 0) if timers or turn_seconds else 0)
            await_move(may_close=True)


def open_canvases() -> list[Canvas]:
    return [canvas for canvas in canvases if canvas.winfo_exists()]


def show() -> None:
    """Tell the grader what a player would see by now."""
    words.print_new(canvases)
    for canvas in (open_canvases() or canvases)[-1:]:
        picture.send(canvas)


def await_move(may_close: bool = False) -> None:
    boxes = [box for canvas in open_canvases() for box in picture.entry_boxes(canvas)]
    is_pause = not settings["takes_moves"] and all(box.times_filled for box in boxes)
    if is_pause and next(pauses) < MOST_PAUSES:
        words.print_new(canvases)
        go_on(may_close)
        return
    channel.send("waits_in_window")
    show()
    line = (sys.stdin.readline() or GO_ON).rstrip("\n")
    if line == GO_ON:
        go_on(may_close)
    elif carry_out(line):
        return
    elif boxes:
        box = min(boxes, key=lambda box: box.times_filled)
        box.variable.set(line)
        box.times_filled += 1
    else:
        typed_ahead.append(line)


def ask(original: Callable[[object], str], prompt: object = "", /) -> str:
    """`input`. As in Tk, the window takes clicks and keys while the terminal waits."""
    while not typed_ahead:
        show()
        line = original(prompt)
        if not carry_out(line):
            begin_turn()
            return line
    print(prompt)
    return typed_ahead.pop(0)


def begin_turn(seconds: float | None = None) -> None:
    global turn_began, turn_seconds
    turn_began, turn_seconds = time.monotonic(), seconds


def carry_out(line: str) -> bool:
    """Whether the line was a move in the window, such as `⟨click 10, 20⟩`."""
    if not (line.startswith("⟨") and line.endswith("⟩")):
        return False
    verb, _, detail = line[1:-1].partition(" ")
    begin_turn(float(detail) if verb == "wait" else None)
    words.repeat_all()
    for canvas in open_canvases()[-1:]:
        if verb == "click":
            x, y = map(float, detail.split(","))
            if "scrollregion" in canvas._tk_options:
                # A turtle measures from the middle, and upwards.
                x, y = canvas.winfo_width() / 2 + x, canvas.winfo_height() / 2 - y
            click(canvas, x, y)
        elif verb == "press":
            press(canvas, detail)
    return True


def go_on(may_close: bool) -> None:
    """Close the window, or get past "click to go on" and "press any key" alike."""
    global has_quit
    has_quit = may_close
    begin_turn()
    for canvas in [] if may_close else open_canvases()[-1:]:
        click(canvas, canvas.winfo_width() / 2, canvas.winfo_height() / 2)
        press(canvas, "Return")


def click(canvas: Canvas, x: float, y: float) -> None:
    point = canvas.canvasx(x), canvas.canvasy(y)
    owners: list[Hashable] = []
    for number, item in reversed(list(canvas._tk_items.items())):
        if item.is_shown() and item.holds(*point):
            owners = [(canvas, tag) for tag in ("all", *item.tags, number)]
            break
    owners += [canvas, canvas.winfo_toplevel(), EVERY_WIDGET]
    for kind in ("Button", "ButtonRelease"):
        bindings.fire(owners, kind, "1", Event(canvas, round(x), round(y)))


def press(canvas: Canvas, key: str) -> None:
    owners = dict.fromkeys([focus, canvas.winfo_toplevel(), EVERY_WIDGET])
    event = Event(focus or canvas, key=key)
    for kind in ("Key", "KeyRelease"):
        bindings.fire(owners, kind, event.keysym, event)
