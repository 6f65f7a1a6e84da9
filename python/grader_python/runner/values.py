"""Turns Python values into data that the grader can compare, and its data into arguments.

What JSON cannot hold becomes an object with one key, such as `{"$tuple": [1, 2]}`.
`transcript/data.rs` reads it.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

# In levels of JSON, of which the grader reads 128.
DEEPEST = 100
LONGEST_REPR = 500
# An iterator may never end.
ITEMS_OF_ITERATOR = 1000
SERIES = ("builtins.range", "collections.deque", "array.array")


def argument(data: object) -> object:
    if isinstance(data, list):
        return [argument(item) for item in data]
    if not isinstance(data, dict):
        return data
    if list(data) == ["$int"]:
        return at_any_length(int, data["$int"])
    if list(data) == ["$float"]:
        return float(data["$float"])
    return {key: argument(item) for key, item in data.items()}


def at_any_length(convert: Callable[[Any], Any], value: object) -> Any:
    """Newer Pythons refuse to read or write a whole number of over 4,300 digits."""
    if not hasattr(sys, "set_int_max_str_digits"):
        return convert(value)
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return convert(value)
    finally:
        sys.set_int_max_str_digits(limit)


def plain(value: Any, parents: tuple[int, ...] = (), depth: int = 0) -> object:
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, int):
        return int(value) if abs(value) < 2**63 else {"$int": at_any_length(str, int(value))}
    if isinstance(value, float):
        return float(value) if abs(value) < float("inf") else {"$float": repr(float(value))}
    if id(value) in parents or depth >= DEEPEST:
        return {"$cut": None}
    parents += (id(value),)

    def each(items: Iterable[Any], levels: int = 2) -> list[object]:
        return [plain(item, parents, depth + levels) for item in items]

    kind = type(value)
    if isinstance(value, list):
        return each(value, 1)
    if isinstance(value, tuple):
        return {"$tuple": each(value)}
    if isinstance(value, (set, frozenset, type({}.keys()), type({}.items()))):
        return {"$set": sorted(each(value), key=repr)}
    if isinstance(value, dict):
        return {"$dict": each(part for entry in value.items() for part in entry)}
    if is_instance(value, "numpy", "generic") and type(value.item()) is not kind:
        return plain(value.item(), parents, depth)
    if (number := as_number(value)) is not None:
        return {"$number": [shown(value), plain(number)]}
    if is_instance(value, "numpy", "ndarray"):
        if value.ndim == 0:
            return plain(value.item(), parents, depth)
        return {"$series": [kind.__name__, each(value.tolist(), 3)]}
    if isinstance(value, type({}.values())) or f"{kind.__module__}.{kind.__name__}" in SERIES:
        return {"$series": [kind.__name__, each(value, 3)]}
    if hasattr(kind, "__next__") and hasattr(kind, "__iter__") and not hasattr(kind, "readline"):
        first = (item for _, item in zip(range(ITEMS_OF_ITERATOR), value))
        return {"$series": [kind.__name__, each(first, 3)]}
    parts = each((part for field in fields(value).items() for part in field), 3)
    return {"$object": [kind.__name__, shown(value), parts]}


def is_instance(value: object, module: str, name: str) -> bool:
    """No value can be of a class whose module was never imported."""
    kind = getattr(sys.modules.get(module), name, None)
    return isinstance(kind, type) and isinstance(value, kind)


def as_number(value: Any) -> float | None:
    """A Decimal, a Fraction or the like as an int if it is whole, or else as a float."""
    if isinstance(value, complex):
        return value.real if value.imag == 0 else None
    if not (is_instance(value, "numbers", "Real") or is_instance(value, "decimal", "Decimal")):
        return None
    for convert in (int, float):
        try:
            number: float = convert(value)
            if convert is float or number == value:
                return number
        except (ArithmeticError, TypeError, ValueError):
            pass
    return None


def fields(value: Any) -> dict[str, object]:
    if isinstance(value, complex):
        return {"real": value.real, "imag": value.imag}
    if isinstance(value, (bytes, bytearray)):
        return {"hex": value.hex()}
    if is_instance(value, "enum", "Enum"):
        return {"name": value.name}
    if isinstance(value, BaseException):
        return {"args": value.args}
    if isinstance(value, (type, type(sys), type(fields))) or type(value).__module__.startswith("pandas"):
        return {}
    found = dict(getattr(value, "__dict__", ()))
    for kind in type(value).__mro__:
        slots = vars(kind).get("__slots__", ())
        for name in [slots] if isinstance(slots, str) else slots:
            if not name.endswith("__") and hasattr(value, name):
                found[name] = getattr(value, name)
    # To look into an iterator would be to use it up.
    return {name: field for name, field in found.items() if not hasattr(type(field), "__next__")}


def shown(value: object) -> str | None:
    """What the value's own `repr` says, unless that is only where it lies in memory."""
    try:
        text = repr(value)
    except Exception:
        return None
    return None if " at 0x" in text else text[:LONGEST_REPR]
