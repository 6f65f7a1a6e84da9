"""Reports what the student's code draws at random, and gives the outcomes that a case asks for.

Each draw is first made as usual, so the generator moves on just as it would have. Draws from a
list are made on its positions, which takes the same random numbers and never compares items.
"""

from __future__ import annotations

import _thread
import sys

from . import channel, imports, origins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable, Sequence

MOST_DRAWS = 2000
ITEMS_IN_DRAW = 1000
VALUES_IN_RUN = 60_000
LONGEST_TEXT = 100
LISTS = (list, tuple, str, range)
NOT_DRAWN = object()
NOT_DRAWS = ("seed", "getstate", "setstate", "get_state", "set_state")

by_ordinal: dict[str, Any] = {}
# The threads that are inside a draw. The library's functions call each other.
drawing: set[int] = set()
replaced: list[tuple[Any, str, Any]] = []
count = 0
values_left = VALUES_IN_RUN


class Draw:
    """One call. It stays unsteerable unless a steering function finds its outcomes."""

    def __init__(self, function: str) -> None:
        self.function = function
        self.origin = origins.current()
        self.wanted = by_ordinal.get(str(count)) or {}
        self.outcomes: object = "unsteerable"
        self.pick: object = None
        self.shuffled: list[Any] = []

    def index(self, drawn: int, total: int) -> int:
        wanted = self.wanted.get("index", drawn)
        if 0 <= self.wanted.get("fraction", -1) < 1:
            wanted = int(self.wanted["fraction"] * total)
        chosen: int = wanted if wanted < total else drawn
        self.pick = {"index": chosen}
        return chosen

    def among(self, items: Sequence[Any], drawn: int, kind: str = "items") -> int:
        if isinstance(items, range) and abs(items.start) + abs(items.stop) + abs(items.step) < 2**63:
            self.outcomes = {"integers": {"first": items[0], "step": items.step, "count": len(items)}}
        else:
            self.outcomes = {kind: {"count": len(items), "items": sketches(items)}}
        return self.index(drawn, len(items))

    def between(self, low: float, high: float, drawn: float) -> float:
        self.outcomes = {"interval": {"low": float(low), "high": float(high)}}
        fraction = self.wanted.get("fraction", -1)
        if 0 <= fraction < 1:
            drawn = low + (high - low) * fraction
        else:
            fraction = (drawn - low) / (high - low) if high != low else 0.0
        self.pick = {"fraction": fraction}
        return drawn

    def report(self, result: object) -> None:
        global count
        ordinal, count = count, count + 1
        about = {"function": self.function, "outcomes": self.outcomes, "pick": self.pick}
        gave = sketches(result) if isinstance(result, list) else sketch(result)
        origin = list(self.origin) or None
        channel.send({"drew": {"ordinal": ordinal, "origin": origin, "gave": gave, **about}})
        if count > MOST_DRAWS:
            # A simulation should run at full speed from here on.
            for owner, name, original in replaced:
                setattr(owner, name, original)


def sketches(items: Sequence[Any], depth: int = 0) -> list[object]:
    shown = []
    for item in items[: 8 if depth else ITEMS_IN_DRAW]:
        if values_left <= 0:
            break
        shown.append(sketch(item, depth))
    return shown


def sketch(value: Any, depth: int = 0) -> object:
    """A small piece of plain data. It runs none of the student's code, and holds no address."""
    global values_left
    values_left -= 1
    kind = type(value)
    if kind is str:
        values_left -= len(ascii(value[:LONGEST_TEXT])) // 16
        return value[:LONGEST_TEXT]
    if value is None or (kind in (bool, int, float) and abs(value) < 2**63):
        return value
    if kind in (list, tuple) and depth < 2:
        return sketches(value, depth + 1)
    if kind is dict and depth < 2:
        return sketches(list(value.items()), depth + 1)
    if type(kind).__module__ == "enum":
        return sketch(value._name_)
    return f"<{kind.__name__[:LONGEST_TEXT]}>"


def whole_number(draw: Draw, drawn: int, *bounds: Any) -> int:
    if not all(isinstance(bound, int) and abs(bound) < 2**61 for bound in bounds):
        return drawn
    numbers = range(*bounds)
    return numbers[draw.among(numbers, numbers.index(drawn))]


def randrange(draw: Draw, call: Any, start: Any, stop: Any = None, step: Any = 1) -> int:
    if stop is None and step == 1:
        return whole_number(draw, call(start), start)
    return whole_number(draw, call(start, stop, step), start, stop, step)


def randint(draw: Draw, call: Any, a: Any, b: Any) -> int:
    return whole_number(draw, call(a, b), a, b + 1)


def randbelow(draw: Draw, call: Any, exclusive_upper_bound: Any) -> int:
    return whole_number(draw, call(exclusive_upper_bound), exclusive_upper_bound)


def random(draw: Draw, call: Any) -> float:
    return draw.between(0.0, 1.0, call())


def uniform(draw: Draw, call: Any, a: Any, b: Any) -> Any:
    drawn = call(a, b)
    is_plain = all(isinstance(end, (int, float)) and abs(end) < 1e300 for end in (a, b))
    return draw.between(a, b, drawn) if is_plain else drawn


def choice(draw: Draw, call: Any, seq: Any) -> Any:
    if not isinstance(seq, LISTS):
        return call(seq)
    return seq[draw.among(seq, call(range(len(seq))))]


def choices(draw: Draw, call: Any, population: Any, weights: Any = None, **options: Any) -> Any:
    if not (isinstance(population, LISTS) and isinstance(weights, (*LISTS, type(None)))):
        return call(population, weights, **options)
    drawn = call(range(len(population)), weights, **options)
    if totals := list(options.get("cum_weights") or ()):
        weights = [total - before for before, total in zip([0, *totals], totals)]
    if drawn and weights is None:
        drawn[0] = draw.among(population, drawn[0])
    elif drawn and weights[drawn[0]] > 0:
        possible = [at for at, weight in enumerate(weights) if weight > 0]
        items = [population[at] for at in possible]
        drawn[0] = possible[draw.among(items, possible.index(drawn[0]))]
    return [population[at] for at in drawn]


def sample(draw: Draw, call: Any, population: Any, k: Any, **options: Any) -> Any:
    if options or not isinstance(population, LISTS):
        return call(population, k, **options)
    drawn = call(range(len(population)), k)
    if drawn:
        put_first(drawn, draw.among(population, drawn[0]))
    return [population[at] for at in drawn]


def shuffle(draw: Draw, call: Any, x: Any, *rest: Any, **options: Any) -> None:
    if rest or options or not (isinstance(x, list) and x):
        call(x, *rest, **options)
        return
    order = list(range(len(x)))
    call(order)
    put_first(order, draw.among(x, order[0], "ordering"))
    x[:] = draw.shuffled = [x[at] for at in order]


def put_first(positions: list[int], first: int) -> None:
    if first in positions:
        positions[positions.index(first)] = positions[0]
    positions[0] = first


STEERING: dict[str, Callable[..., Any]] = {
    steer.__name__: steer
    for steer in (randrange, randint, randbelow, random, uniform, choice, choices, sample, shuffle)
}


def serves_student(frame: FrameType | None) -> bool:
    """Whether the student's code led here, other than by importing a library."""
    while frame is not None and "importlib._bootstrap" not in frame.f_code.co_filename:
        if origins.is_students(frame):
            return True
        frame = frame.f_back
    return False


def note_unsteerable(function: str) -> None:
    if count <= MOST_DRAWS and _thread.get_ident() not in drawing and serves_student(sys._getframe()):
        Draw(function).report(None)


def watch(owner: Any, name: str, steer: Callable[..., Any] | None) -> None:
    original = getattr(owner, name)
    is_method = isinstance(owner, type)

    def call(*args: Any, **options: Any) -> Any:
        if count > MOST_DRAWS or _thread.get_ident() in drawing:
            return original(*args, **options)
        caller = sys._getframe().f_back
        if caller is None or not serves_student(caller):
            return original(*args, **options)
        draw = Draw(name)
        drawing.add(_thread.get_ident())
        try:
            result = NOT_DRAWN
            if steer and count < MOST_DRAWS and origins.is_students(caller) and (args or not is_method):
                bound = original.__get__(args[0]) if is_method else original
                try:
                    result = steer(draw, bound, *args[is_method:], **options)
                except (TypeError, OverflowError):
                    # The student should see the library's own words for a wrong call.
                    draw = Draw(name)
            if result is NOT_DRAWN:
                result = original(*args, **options)
        finally:
            drawing.discard(_thread.get_ident())
        draw.report(draw.shuffled or result)
        return result

    replaced.append((owner, name, original))
    if is_method:
        call.__name__ = call.__qualname__ = name
        setattr(owner, name, call)
    else:
        # Like the original, this does not turn into a method when it is put in a class.
        setattr(owner, name, call.__call__)  # type: ignore[operator]


def adjust_random(module: Any) -> None:
    for name in module.__all__:
        if hasattr(getattr(module, name), "__self__") and name not in NOT_DRAWS:
            for owner in (module, module.Random, module.SystemRandom):
                if owner is not module.SystemRandom or name in vars(owner):
                    watch(owner, name, STEERING.get(name))


def adjust_numpy(module: Any) -> None:
    for name in module.__all__:
        function = getattr(module, name)
        if callable(function) and not isinstance(function, type) and name not in NOT_DRAWS:
            watch(module, name, None)


def install(steered: dict[str, Any]) -> None:
    by_ordinal.update(steered["by_ordinal"])
    imports.adjust(secrets=lambda module: watch(module, "randbelow", randbelow))
    imports.adjust(**{"numpy.random": adjust_numpy})
