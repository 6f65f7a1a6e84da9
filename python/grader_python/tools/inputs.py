"""Makes new calls like a case's own, on which to compare a mended function with the solution.

A lab does not say which inputs are allowed. So a new call keeps each rule that all of the case's calls
to that function keep, such as a list that is sorted, or a number that is no more than a length.
"""

from __future__ import annotations

import ast
import itertools
import random
from collections import defaultdict
from typing import TYPE_CHECKING, Callable, Iterator, NamedTuple, Sequence, TypedDict

if TYPE_CHECKING:
    from ..runner.orders import Request

NEW_CALLS = 60
ATTEMPTS = 600
# Larger inputs are slow to copy and to call, and show no more.
LONGEST_ARGUMENTS = 2000


class Argument(TypedDict):
    requests: list[Request]
    seed: int


class Call(NamedTuple):
    function: str
    arguments: Sequence[object]
    # Makes the same request with other arguments.
    remake: Callable[[Sequence[object]], Request]


def run(argument: Argument) -> list[Request]:
    chance = random.Random(argument["seed"])
    by_function: dict[tuple[str, int], list[Call]] = defaultdict(list)
    for call in filter(None, map(read_call, argument["requests"])):
        if len(repr(call.arguments)) <= LONGEST_ARGUMENTS:
            by_function[call.function, len(call.arguments)].append(call)
    return [request for calls in by_function.values() for request in new_calls(calls, chance)]


def read_call(request: Request) -> Call | None:
    if "call" in request:
        name = request["call"]["function"]
        return Call(name, request["call"]["arguments"], lambda new: {"call": {"function": name, "arguments": [*new]}})
    if "evaluate" not in request or request["evaluate"]["names"]:
        return None
    text = request["evaluate"]["expression"].strip()
    try:
        node = ast.parse(text, mode="eval").body
        if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Name) or node.keywords:
            return None
        name, arguments = node.func.id, [ast.literal_eval(each) for each in node.args]
    except (SyntaxError, ValueError, TypeError):
        return None

    def remake(new: Sequence[object]) -> Request:
        return {"evaluate": {"expression": f"{name}({', '.join(map(repr, new))})", "names": {}}}

    return Call(name, arguments, remake)


def new_calls(calls: list[Call], chance: random.Random) -> Iterator[Request]:
    columns = list(zip(*(call.arguments for call in calls)))
    allowed = set().union(*(broken_rules(call.arguments) for call in calls))
    seen = {repr(list(call.arguments)) for call in calls}
    for _ in range(ATTEMPTS):
        arguments = [like(column, chance) for column in columns]
        if repr(arguments) not in seen and broken_rules(arguments) <= allowed:
            seen.add(repr(arguments))
            yield calls[0].remake(arguments)
        if len(seen) >= len(calls) + NEW_CALLS:
            return


def like(examples: Sequence[object], chance: random.Random) -> object:
    """A value of the type of one of the examples, made from the parts of all."""
    model = chance.choice(examples)
    if type(model) is int:
        numbers = [each for each in examples if type(each) is int]
        near = model + chance.choice((-1, 0, 0, 1))
        return min(max(near, min(numbers)), max(numbers)) if chance.random() < 0.7 else chance.randint(*span(numbers))
    if isinstance(model, str):
        words = [each for each in examples if isinstance(each, str)]
        # Text of any other sort may have a format, or be one of a few names.
        is_free = len(set(words)) > 3 and len(set(map(len, words))) > 2 and "".join(words).isalpha()
        return "".join(chance.choices("".join(words), k=len(model))) if is_free and chance.random() < 0.5 else model
    if not isinstance(model, (list, tuple)):
        return model
    rows = [each for each in examples if isinstance(each, (list, tuple))]
    if len(set(map(len, rows))) == 1:
        return type(model)(like(column, chance) for column in zip(*rows))
    pool = [item for row in rows for item in row]
    items = [like(pool, chance) for _ in range(chance.randint(*span([len(row) for row in rows])))]
    return type(model)(in_order(items) if chance.random() < 0.5 else items)


def span(numbers: list[int]) -> tuple[int, int]:
    return min(numbers), max(numbers)


def in_order(items: Sequence[object]) -> list[object]:
    try:
        return sorted(items)  # type: ignore[type-var]
    except TypeError:
        return list(items)


def broken_rules(arguments: Sequence[object]) -> set[tuple[object, ...]]:
    """The rules that a lab may have for its inputs, and that these arguments break."""
    broken: set[tuple[object, ...]] = set()
    for place, value in enumerate(arguments):
        if isinstance(value, (list, tuple)):
            broken |= {(place, rule) for rule, holds in rules_of_list(value) if not holds}
    for (place, one), (other_place, other) in itertools.permutations(enumerate(arguments), 2):
        broken |= {(place, other_place, rule) for rule, holds in rules_of_pair(one, other) if not holds}
    return broken


def rules_of_list(items: Sequence[object]) -> Iterator[tuple[str, bool]]:
    yield "rising", list(items) == in_order(items)
    yield "falling", list(items) == in_order(items)[::-1]
    yield "distinct", len(set(map(repr, items))) == len(items)
    yield "of one type", len(set(map(type, items))) <= 1
    rows = [item for item in items if isinstance(item, (list, tuple))]
    yield "of one width", len(set(map(len, rows))) <= 1
    for index, column in enumerate(zip(*rows)):
        yield f"distinct in column {index}", len(set(map(repr, column))) == len(column)


def rules_of_pair(one: object, other: object) -> Iterator[tuple[str, bool]]:
    sized = (str, list, tuple)
    if isinstance(one, int) and isinstance(other, int):
        yield from (("less", one < other), ("no more", one <= other))
    if isinstance(one, int) and isinstance(other, sized):
        yield from (("an index", one < len(other)), ("a count", one <= len(other)))
    if isinstance(one, sized) and isinstance(other, sized):
        yield "no longer", len(one) <= len(other)
    if isinstance(other, (list, tuple)):
        yield "a member", one in other
    if isinstance(one, str) and isinstance(other, str):
        yield "a part", one in other
