"""Slips in a number, a string or a truth value that is written in the code."""

from __future__ import annotations

import ast
import os
import re
import string
from typing import Iterator

from . import kinds
from .program import NUMBERS, Program, Slip, likeness
from .source import ATOM, SUM, Splice, name_of
from .weights import (
    COMMON,
    LESS,
    LIKELY,
    MUCH_LESS,
    PLAIN,
    POSSIBLE,
    PROBABLE,
    RARE,
    UNUSUAL,
    USUAL,
)

MOST_STRINGS = 5
# A string that is this like another may be a misspelling of it.
LEAST_LIKENESS = 0.6
# A string this long, and within this many characters of a whole alphabet, was meant to be that.
SHORTEST_RUN, MOST_WRONG_IN_RUN = 4, 2


def slips(program: Program, node: ast.AST) -> Iterator[Slip]:
    if isinstance(node, ast.Constant) and not isinstance(program.parent(node), ast.Expr):
        yield from of_constant(program, node)


def of_constant(program: Program, node: ast.Constant) -> Iterator[Slip]:
    value = node.value
    if isinstance(value, bool):
        yield Slip(program.replace(node, str(not value)), kinds.TRUTH, COMMON)
    elif isinstance(value, (int, float)):
        yield from of_number(program, node, value)
    elif isinstance(value, str):
        yield from of_string(program, node, value)
    if isinstance(program.parent(node), (ast.Return, ast.Assign)):
        # Where a word picks a branch, any other value at all picks the `else`, and that is no fix.
        is_a_word = isinstance(value, str) and value.isalpha()
        for other in ('""',) if is_a_word else ("True", "False", "None", "0", "[]", '""'):
            yield Slip(program.replace(node, other), kinds.VALUE, UNUSUAL if value is None else RARE)


def of_number(program: Program, node: ast.Constant, value: float) -> Iterator[Slip]:
    parent = program.parent(node)
    in_table = isinstance(parent, (ast.Dict, ast.List, ast.Tuple))
    scale = MUCH_LESS if program.is_printed(node) else LESS if in_table else 1
    is_a_start = isinstance(parent, ast.Assign) or name_of(parent) == "range"
    for other in (value + 1, value - 1):
        # A count that starts at -1 can make up for a slip at its other end, which is the one to mend.
        weight = UNUSUAL if other < 0 and is_a_start else COMMON
        yield Slip(program.replace(node, str(other), SUM if other < 0 else ATOM), kinds.OFF_BY_ONE, weight * scale)
    others = [0, 1, value + 2, value - 2, value * 10, value // 10, *program.numbers]
    yield from (Slip(program.replace(node, str(other)), kinds.VALUE, RARE * scale) for other in others if other >= 0)
    if "str" in program.wanted_types(node):
        yield Slip(program.replace(node, f'"{value}"'), kinds.CONVERSION, PROBABLE)


def of_string(program: Program, node: ast.Constant, value: str) -> Iterator[Slip]:
    written, parent = program.code(node), program.parent(node)

    def saying(text: str) -> Splice:
        is_plain = written[1:-1] == value and written[0] in "'\"" and text.isprintable() and written[0] not in text
        return program.replace(node, written[0] + text + written[0] if is_plain else repr(text))

    if value == "__main__" and isinstance(parent, ast.If):
        yield Slip(program.replace(node, f"__name__ == {written}"), kinds.GUARD, PLAIN)
    if re.search(r"{[A-Za-z_].*}", value) and not isinstance(parent, ast.Attribute):
        yield Slip(program.replace(node, "f" + written), kinds.FORMAT, PLAIN)
    if program.is_printed(node) and not isinstance(parent, (ast.Compare, ast.Attribute)):
        return
    if re.search(r"[/\\]|\w\.\w", value):
        for path in program.fixtures:
            for part in (path, os.path.basename(path), os.path.dirname(path), os.path.dirname(path) + "/"):
                weight = USUAL if value in program.fixtures else PLAIN
                yield Slip(saying(part), kinds.PATH, weight * likeness(part, value) * (1 if part == path else LESS))
    if name_of(parent) == "open" and value.strip("bt+") in ("w", "a", "r", "x"):
        yield from (Slip(saying(mode), kinds.PATH, PROBABLE) for mode in "rwa")
    if value.isdigit() and program.wanted_types(node) & NUMBERS:
        yield Slip(program.replace(node, value), kinds.CONVERSION, PROBABLE)
    if value in ("True", "False", "None") or value in (variable.code for variable in program.variables(node)):
        yield Slip(program.replace(node, value), kinds.QUOTE, LIKELY)
    scale = MUCH_LESS if isinstance(parent, ast.Dict) else 1
    # A word that the program uses elsewhere just so would then match nothing.
    has_a_twin = any(other is not node and other.value == value for other in program.string_places)
    for other in (value.lower(), value.upper()):
        if other in program.strings or not has_a_twin:
            yield Slip(saying(other), kinds.CASE, USUAL * scale)
    yield Slip(saying(value.strip()), kinds.VALUE, USUAL)
    if len(value) <= 2 and not value.isalnum():
        yield from (Slip(saying(other), kinds.VALUE, POSSIBLE) for other in ("", " ", "\n"))
    if isinstance(parent, (ast.Compare, ast.Return, ast.Assign, ast.Subscript)) or name_of(parent) in program.functions:
        alike = (other for other in program.strings if likeness(other, value) >= LEAST_LIKENESS)
        others = dict.fromkeys([*alike, *kindred(program, node)])
        for other in sorted(others, key=lambda other: -likeness(other, value))[:MOST_STRINGS]:
            yield Slip(saying(other), kinds.VALUE, UNUSUAL + COMMON * likeness(other, value))
    if isinstance(parent, ast.Compare) and len(value) > 1 and isinstance(parent.ops[0], (ast.In, ast.NotIn)):
        yield Slip(program.replace(node, f"list({written})"), kinds.CONVERSION, POSSIBLE)
    for run in (string.ascii_lowercase, string.ascii_uppercase, string.digits, "aeiou"):
        if len(value) >= SHORTEST_RUN and len(set(run) ^ set(value)) <= MOST_WRONG_IN_RUN:
            yield Slip(saying(run), kinds.VALUE, LIKELY)
    if isinstance(parent, ast.Compare) and isinstance(parent.ops[0], ast.In) and value.isalpha():
        # Tests such as `letter in "DG"` share an alphabet out between them.
        alphabet = string.ascii_uppercase if value.isupper() else string.ascii_lowercase
        unlisted = sorted(set(alphabet).difference(*program.strings))
        yield from (Slip(saying(value + letter), kinds.MISSING_ITEM, COMMON / len(unlisted)) for letter in unlisted)


def kindred(program: Program, node: ast.Constant) -> Iterator[str]:
    """The strings that the same variable is given or compared with. What a function returns may meet any variable."""
    own = subject(program, node)
    for other in program.string_places:
        theirs = subject(program, other)
        if theirs and theirs != "__name__" and (own == theirs or "return" in (own, theirs)):
            yield str(other.value)


def subject(program: Program, node: ast.AST) -> str:
    parent = program.parent(node)
    if isinstance(parent, (ast.List, ast.Tuple, ast.Set)):
        return subject(program, parent)
    if isinstance(parent, ast.Compare):
        return program.code(parent.comparators[0] if node is parent.left else parent.left)
    if isinstance(parent, (ast.Assign, ast.Subscript)):
        return program.code(parent.targets[0] if isinstance(parent, ast.Assign) else parent.value)
    if isinstance(parent, ast.Call):
        return f"{name_of(parent)}()"
    return "return" if isinstance(parent, ast.Return) else ""
