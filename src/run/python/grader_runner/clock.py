"""A clock that follows from the seed, and sleeps that take no time."""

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
EPOCH = 1_700_000_000 * SECOND
# Each reading moves the clock, so that a loop which waits for it comes to an end.
TICK = 1_000_003
MAIN_THREAD = _thread.get_ident()


class Clock:
    def __init__(self, seed: int) -> None:
        # A program that seeds itself from the time must still vary with our seed.
        self.start = EPOCH + seed * 0x9E3779B97F4A7C15 % (10**7 * SECOND)
        self.passed = 0
        self.real_monotonic = time.monotonic_ns

    def now(self) -> int:
        self.passed += TICK
        return self.start + self.passed

    def monotonic(self) -> int:
        """The standard library times real waits with this clock, so there it stays real."""
        caller = sys._getframe(3).f_globals.get("__name__", "").partition(".")[0]
        if caller in ("threading", "queue", "subprocess", "asyncio", "concurrent", "selectors"):
            return self.real_monotonic()
        return self.now() - EPOCH

    def sleep(self, original: Callable[[float], None], seconds: float, /) -> None:
        # A countdown in another thread would end the game before the first move.
        in_background = _thread.get_ident() != MAIN_THREAD
        if in_background or sys._getframe(2).f_globals.get("__name__") == "subprocess":
            original(seconds)
        elif isinstance(seconds, (int, float)) and seconds >= 0:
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


def install(seed: int) -> None:
    clock = Clock(seed)
    replace_reading("time", clock.now)
    replace_reading("perf_counter", lambda: clock.now() - EPOCH)
    replace_reading("monotonic", clock.monotonic)
    for name in ("localtime", "gmtime", "ctime"):
        Replacement(time, name, at_our_time)
    Replacement(time, "strftime", format_time)
    Replacement(time, "asctime", lambda original, moment=None: original(moment or time.localtime()))
    Replacement(time, "sleep", clock.sleep)
    imports.adjustments["datetime"] = adjust_datetime
