"""A clock that shows the lab's date and a time that follows from the seed, and sleeps that take no time."""

from __future__ import annotations

import _thread
import sys
import time

from . import imports
from .imports import Replacement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

SECOND = 10**9
HOUR = 3600 * SECOND
# A run begins far from midnight, so that its sleeps do not change the date.
EARLIEST, LATEST = 6 * HOUR, 18 * HOUR
# Each reading moves the clock, so that a loop which waits for it comes to an end.
TICK = 1_000_003
MAIN_THREAD = _thread.get_ident()
TIMERS_OF_REAL_WAITS = [
    "threading",
    "queue",
    "subprocess",
    "asyncio",
    "concurrent",
    "selectors",
    "multiprocessing",
]
# In real seconds: how long a thread that is new, or has just read a line, gets to ask for one.
GRACE = 0.3
GLANCE = 0.002
SLEEPS_TO_ANSWER = 3

real_sleep = time.sleep


def library_of(frame: Any) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def has_threads() -> bool:
    return len(sys._current_frames()) > 1


class Readers:
    """The threads that wait for a typed line. A player takes no time, so the clock waits too."""

    def __init__(self) -> None:
        self.waiting: set[int] = set()
        # Whatever adds to this cuts the main thread's sleep short.
        self.wakings = 0
        self.sleeps = 0
        self.is_polled = False
        self.last_reader: int | None = None
        self.grace = 0.0

    def __enter__(self) -> None:
        self.waiting.add(_thread.get_ident())

    def __exit__(self, *_: object) -> None:
        if _thread.get_ident() != MAIN_THREAD:
            self.last_reader = _thread.get_ident()
            self.wakings += 1
            self.grace = GRACE
        self.waiting.discard(_thread.get_ident())

    def hold_up(self, seconds: float) -> bool:
        """Let other threads run for up to this long, and say if one is left waiting for a line."""
        self.is_polled |= has_threads()
        wakings_before = self.wakings
        while seconds > 0 and has_threads():
            if (self.wakings != wakings_before) if self.waiting else (self.grace <= 0):
                break
            real_sleep(GLANCE)
            seconds -= GLANCE
            self.grace -= GLANCE
        return bool(self.waiting)

    def let_main_thread_answer(self) -> None:
        """A thread that only passes lines on must not end the turn before they are answered."""
        if self.last_reader == _thread.get_ident() and self.is_polled:
            self.waiting.add(_thread.get_ident())
            answered = self.sleeps + SLEEPS_TO_ANSWER
            for _ in range(int(GRACE / GLANCE)):
                if self.sleeps < answered:
                    self.wakings += 1
                    real_sleep(GLANCE)


readers = Readers()


class Clock:
    def __init__(self, seed: int, midnight: int) -> None:
        self.midnight = midnight * SECOND
        # A program that seeds itself from the time must still vary with our seed.
        self.start = self.midnight + EARLIEST + seed * 0x9E3779B97F4A7C15 % (LATEST - EARLIEST)
        self.passed = 0
        self.real_monotonic = time.monotonic_ns

    def now(self) -> int:
        if not (has_threads() and readers.hold_up(GLANCE)):
            self.passed += TICK
        return self.start + self.passed

    def monotonic(self) -> int:
        """The standard library times real waits with this clock, so there it stays real."""
        caller = library_of(sys._getframe(3))
        if caller in TIMERS_OF_REAL_WAITS:
            return self.real_monotonic()
        return self.now() - self.midnight

    def sleep(self, original: Callable[[float], None], seconds: float, /) -> None:
        # A countdown in another thread would end the game before the first move.
        in_background = _thread.get_ident() != MAIN_THREAD
        if in_background or library_of(sys._getframe(2)) in TIMERS_OF_REAL_WAITS:
            original(seconds)
        elif isinstance(seconds, (int, float)) and seconds >= 0:
            readers.sleeps += 1
            if not readers.hold_up(seconds):
                self.passed += int(seconds * SECOND)
        else:
            original(seconds)


def replace_reading(name: str, read: Callable[[], int]) -> None:
    Replacement(time, name, lambda _: read() / SECOND)
    Replacement(time, name + "_ns", lambda _: read())


def at_our_time(original: Callable[[float], Any], seconds: float | None = None, /) -> Any:
    return original(time.time() if seconds is None else seconds)


def format_time(original: Callable[..., str], layout: str, *moment: Any) -> str:
    return original(layout, *(moment or [time.localtime()]))


def adjust_datetime(module: Any) -> None:
    import gc

    def now(cls: Any, tz: Any = None) -> Any:
        return cls.fromtimestamp(time.time(), tz)

    # The class is read-only, and a subclass in its place would upset compiled libraries.
    (members,) = gc.get_referents(vars(module.datetime))
    members["now"] = members["utcnow"] = classmethod(now)
    # From Python 3.15, this too reads the system's clock by itself.
    (members,) = gc.get_referents(vars(module.date))
    members["today"] = classmethod(lambda cls: cls.fromtimestamp(time.time()))


def adjust_threading(module: Any) -> None:
    original = module.Thread.start

    def start(thread: Any) -> None:
        if not isinstance(thread, module.Timer):
            readers.grace, readers.last_reader = GRACE, None
        original(thread)

    module.Thread.start = start


def install(seed: int, midnight: int) -> None:
    clock = Clock(seed, midnight)
    replace_reading("time", clock.now)
    replace_reading("perf_counter", lambda: clock.now() - clock.midnight)
    replace_reading("monotonic", clock.monotonic)
    for name in ("localtime", "gmtime", "ctime"):
        Replacement(time, name, at_our_time)
    Replacement(time, "strftime", format_time)
    Replacement(time, "asctime", lambda original, moment=None: original(moment or time.localtime()))
    Replacement(time, "sleep", clock.sleep)
    imports.adjust(datetime=adjust_datetime, threading=adjust_threading)
