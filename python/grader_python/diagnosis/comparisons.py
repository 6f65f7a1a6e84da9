"""Comparisons that give another answer than the student expects."""

from __future__ import annotations

import ast
from types import FrameType

from . import probes
from .sightings import Kind, Needs, Sighting, note, shown
from .source import Source

TEXT_AND_NUMBER = Kind(
    "Text is compared with a number",
    "`input` always gives text, and text is never equal to a number. "
    "Convert it with `int`, or compare it with text in quotes.",
)
ORDERED_AS_TEXT = Kind(
    "Numbers are compared as text",
    "Text is ordered character by character, as in a dictionary. Convert it with `int` or `float` first.",
)
ANYWHERE = Kind(
    "`in` finds text anywhere, not only at the start",
    "`in` looks all through a string. To test how a string begins, use `startswith`.",
)
ONE_STRING = Kind(
    "`in` searches one long string, not a list of words",
    "In a string, `in` finds any run of letters. Split the text into a list of words first.",
)
ANY_RUN = Kind(
    "`in` on a string finds more than single letters",
    "In a string, `in` finds any run of its letters, and the empty string too. Test the length as well.",
)
CAPITALS = Kind(
    "Capitals are compared with small letters",
    "To Python, a capital and its small letter differ. Bring both sides to one case with `lower` or `upper`.",
)
ALWAYS_TRUE = Kind(
    "Each side of `or` is a test of its own",
    "Text or a number alone counts as true. Write the comparison out on both sides, or use `in` with a list.",
)
EQUALITY, MEMBERSHIP, ORDER = (ast.Eq, ast.NotEq), (ast.In, ast.NotIn), (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
MOST_ITEMS = 2000
SHORTEST_ALPHABET = 20


def watch(source: Source) -> None:
    for comparison in source.every(ast.Compare):
        if len(comparison.ops) == 1:
            Comparison(source, comparison)
    for either in source.every(ast.BoolOp):
        first, *others = either.values
        are_bare = all(isinstance(other, ast.Constant) and other.value for other in others)
        if (
            isinstance(either.op, ast.Or)
            and isinstance(first, ast.Compare)
            and isinstance(first.ops[0], EQUALITY)
            and are_bare
        ):
            watch_bare_value(source, either, first)


def watch_bare_value(source: Source, either: ast.BoolOp, first: ast.Compare) -> None:
    choices = [*first.comparators, *either.values[1:]]

    def see(value: object, _: FrameType) -> None:
        left = source.code(first.left)
        message = (
            f"`{source.code(either)}` is true whatever `{left}` is, because `{source.code(choices[-1])}` alone is true."
        )
        test = "in" if isinstance(first.ops[0], ast.Eq) else "not in"
        what_if = source.replace(either, f"{left} {test} [{', '.join(map(source.code, choices))}]")
        note(Sighting(ALWAYS_TRUE, source, either, message, "change", [[what_if]]))

    probes.on_value(either, see)


def number_in(value: object) -> float | None:
    is_numeral = isinstance(value, str) and value.strip().lstrip("-").replace(".", "", 1).isdecimal()
    return float(str(value)) if is_numeral else None


def items_of(value: object) -> list[object]:
    return list(value) if isinstance(value, (list, tuple, set, dict)) and len(value) <= MOST_ITEMS else []


class Comparison:
    def __init__(self, source: Source, node: ast.Compare) -> None:
        self.source, self.node, self.operator = source, node, node.ops[0]
        self.left_code, self.right_code = (f"({source.code(side)})" for side in (node.left, node.comparators[0]))
        self.left: object = None
        probes.on_value(node.left, lambda value, _: setattr(self, "left", value))
        probes.on_value(node.comparators[0], self.see)

    def tell(self, kind: Kind, what: str, needs: Needs, test: str) -> None:
        """`test` stands in for `==` or `in`, and is turned round for their opposites."""
        test = f"(not {test})" if isinstance(self.operator, (ast.NotEq, ast.NotIn)) else f"({test})"
        message = f"`{self.source.code(self.node)}` {what}."
        note(Sighting(kind, self.source, self.node, message, needs, [[self.source.replace(self.node, test)]]))

    def on_both(self, convert: str, right: object) -> str:
        if isinstance(self.operator, EQUALITY):
            return f"{convert}{self.left_code} == {convert}{self.right_code}"
        whole = f"{convert}{self.right_code}" if isinstance(right, str) else f"map({convert}, {self.right_code})"
        return f"{convert}{self.left_code} in {whole}"

    def see(self, right: object, _: FrameType) -> None:
        left = self.left
        if type(left) not in (str, int, float):
            return
        if isinstance(self.operator, ORDER):
            self.see_order(left, right)
        elif isinstance(self.operator, EQUALITY):
            self.see_misses(left, [right], right)
        elif isinstance(self.operator, MEMBERSHIP) and isinstance(left, str) and isinstance(right, str):
            self.see_search(left, right)
        elif isinstance(self.operator, MEMBERSHIP):
            self.see_misses(left, [it for it in items_of(right) if type(it) in (str, int, float)], right)

    def see_order(self, left: object, right: object) -> None:
        one, other = number_in(left), number_in(right)
        if one is not None and other is not None and (one < other) != (str(left) < str(right)):
            low, high = sorted([str(left), str(right)])
            sign = self.source.text[self.source.end(self.node.left) : self.source.start(self.node.comparators[0])]
            test = f"float{self.left_code}{sign}float{self.right_code}"
            self.tell(ORDERED_AS_TEXT, f"compared two texts, and as text {low!r} comes before {high!r}", "gain", test)

    def see_misses(self, left: object, candidates: list[object], right: object) -> None:
        if any(type(it) is type(left) and it == left for it in candidates):
            return
        for candidate in candidates:
            text, other = (left, candidate) if isinstance(left, str) else (candidate, left)
            if type(other) in (int, float) and number_in(text) == other:
                what = f"compared the text {shown(text)} with the number {shown(other)}, and those are not equal"
                self.tell(TEXT_AND_NUMBER, what, "change", self.on_both("str", right))
            elif isinstance(text, str) and isinstance(other, str) and text.lower() == other.lower():
                what = f"compared {shown(text)} with {shown(other)}, and those are not equal"
                self.tell(CAPITALS, what, "gain", self.on_both("str.lower", right))

    def see_search(self, left: str, right: str) -> None:
        if left not in right:
            if left.lower() in right.lower():
                self.tell(
                    CAPITALS, f"did not find {shown(left)} in {shown(right)}", "gain", self.on_both("str.lower", right)
                )
        elif "\n" in right.strip():
            around = next((word for word in right.split() if left in word), left)
            if left not in right.split():
                what = f"found {shown(left)} as a part of {shown(around)}"
                self.tell(ONE_STRING, what, "gain", f"{self.left_code} in {self.right_code}.split()")
        elif len(left) != 1 and len(set(right)) == len(right) >= SHORTEST_ALPHABET:
            what = f"found {shown(left)}, which is not one letter"
            self.tell(ANY_RUN, what, "gain", f"{self.left_code} in list{self.right_code}")
        elif not right.startswith(left) and not isinstance(self.node.comparators[0], (ast.Constant, ast.Attribute)):
            what = f"found {shown(left)} inside {shown(right)}, which does not start with it"
            self.tell(ANYWHERE, what, "gain", f"{self.right_code}.startswith{self.left_code}")
