"""Slips in one value: a wrong constant or variable, or a conversion that is left out."""

from __future__ import annotations

import ast
import os
import re
from typing import Iterator

from . import kinds
from .program import COLLECTIONS, NUMBERS, Program, Slip, is_literal, likeness, variable_code, widened
from .source import ATOM, SUM, Splice, name_of

# The trait that calls for it, how it is written, the type that it gives, its kind and its weight.
CONVERSIONS: list[tuple[str, str, str, str, float]] = [
    ("line end", "{atom}.strip()", "str", kinds.STRIP, 30),
    ("padded", "{atom}.strip()", "str", kinds.STRIP, 2),
    ("capitals", "{atom}.lower()", "str", kinds.CASE, 3),
    ("small letters", "{atom}.upper()", "str", kinds.CASE, 1.5),
    ("lines", "{atom}.split()", "list", kinds.SPLIT, 15),
    ("lines", "{atom}.splitlines()", "list", kinds.SPLIT, 12),
    ("words", "{atom}.split()", "list", kinds.SPLIT, 0.5),
    ("digits", "int({code})", "int", kinds.CONVERSION, 4),
    ("digits", "float({code})", "float", kinds.CONVERSION, 2),
    ("str", "list({code})", "list", kinds.CONVERSION, 0.8),
    ("str", "len({code})", "int", kinds.CONVERSION, 0.3),
    ("str", "[{code}]", "list", kinds.CONVERSION, 0.1),
    ("items with line ends", "[line.strip() for line in {code}]", "list", kinds.STRIP, 12),
    ("of str", '"".join({code})', "str", kinds.CONVERSION, 0.8),
    ("of int", "sum({code})", "int", kinds.CONVERSION, 0.3),
    ("list", "len({code})", "int", kinds.CONVERSION, 0.5),
    ("list", "sorted({code})", "list", kinds.MISSING_STEP, 0.4),
    ("list", "set({code})", "set", kinds.CONVERSION, 0.1),
    ("list", "tuple({code})", "tuple", kinds.CONVERSION, 0.1),
    ("list", "{atom}[0]", "", kinds.INDEX, 0.3),
    ("tuple", "list({code})", "list", kinds.CONVERSION, 0.5),
    ("tuple", "{atom}[0]", "", kinds.INDEX, 0.5),
    ("tuple", "{atom}[1]", "", kinds.INDEX, 0.5),
    ("tuple", "({code},)", "tuple", kinds.CONVERSION, 0.5),
    ("set", "list({code})", "list", kinds.CONVERSION, 0.8),
    ("set", "len({code})", "int", kinds.CONVERSION, 0.5),
    ("dict", "list({code})", "list", kinds.CONVERSION, 0.4),
    ("dict", "{atom}.values()", "other", kinds.CONVERSION, 0.8),
    ("dict", "{atom}.items()", "other", kinds.CONVERSION, 0.8),
    ("other", "list({code})", "list", kinds.CONVERSION, 0.3),
    ("file", "{atom}.read()", "str", kinds.MISSING_STEP, 0.5),
    ("file", "{atom}.read().split()", "list", kinds.MISSING_STEP, 0.5),
    ("int", "str({code})", "str", kinds.CONVERSION, 0.5),
    ("int", "[{code}]", "list", kinds.CONVERSION, 0.05),
    ("int", "({code},)", "tuple", kinds.CONVERSION, 0.05),
    ("negative", "abs({code})", "int", kinds.MISSING_STEP, 1),
    ("float", "str({code})", "str", kinds.CONVERSION, 0.5),
    ("float", "int({code})", "int", kinds.CONVERSION, 3),
    ("float", "round({code})", "int", kinds.CONVERSION, 1),
    ("float", "round({code}, 2)", "float", kinds.CONVERSION, 1),
]


def slips(program: Program, node: ast.AST) -> Iterator[Slip]:
    if not isinstance(node, ast.expr) or isinstance(node, (ast.Starred, ast.Slice)):
        return
    if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
        yield from of_target(program, node)
        return
    parent = program.parent(node)
    if isinstance(parent, ast.Expr) or getattr(parent, "func", None) is node or "module" in program.types(node):
        return
    yield from other_variables(program, node)
    if isinstance(node, ast.Subscript):
        yield from of_subscript(program, node)
    if isinstance(node, ast.Constant):
        yield from of_constant(program, node)
    elif not isinstance(node, ast.JoinedStr):
        yield from conversions(program, node)
        yield from off_by_one(program, node)
    if isinstance(node, (ast.Tuple, ast.List)) and 1 < len(node.elts) <= 4:
        for one, other in zip(node.elts, node.elts[1:]):
            yield Slip(program.exchange(one, other), kinds.SWAPPED, 0.3 if is_literal(node) else 4)


def fit(program: Program, node: ast.expr, types: frozenset[str]) -> float:
    """How much better a value of these types would suit the node's place than the node does."""
    wanted, own = program.wanted_types(node), program.types(node)
    if not wanted or not types:
        return 1
    return 0.05 if not wanted & types else 1 if wanted & own or not own else 40


def is_kept(program: Program, node: ast.expr) -> bool:
    """Whether the value is stored or returned. That is the best place to put it right."""
    parent = program.parent(node)
    is_collected = name_of(parent) in ("append", "add") and isinstance(parent, ast.Call)
    return is_collected or isinstance(parent, (ast.Assign, ast.Return)) or getattr(parent, "elt", None) is node


def conversions(program: Program, node: ast.expr) -> Iterator[Slip]:
    traits, parent = program.traits(node), program.parent(node)
    code, atom = program.code(node), program.code(node, ATOM)
    is_typed = is_kept(program, node) and any(name_of(inner) == "input" for inner in ast.walk(node))
    place = 6 if is_typed else 2.5 if is_kept(program, node) else 0.3 if isinstance(parent, ast.Attribute) else 1
    for trait, written, gives, kind, weight in CONVERSIONS:
        if trait in traits:
            suits = fit(program, node, frozenset([gives] if gives else []))
            shown = 0.2 if suits <= 1 and program.is_printed(node) else 1
            yield Slip(
                program.replace(node, written.format(code=code, atom=atom)), kind, weight * place * suits * shown
            )
    is_walked = getattr(parent, "iter", None) is node
    if is_walked and "int" in traits:
        yield Slip(program.replace(node, f"range({code})"), kinds.CONVERSION, 60)
    if is_walked and traits & {"str", "list", "tuple"}:
        yield Slip(program.replace(node, f"range(len({code}))"), kinds.CONVERSION, 1)
        yield Slip(program.replace(node, f"enumerate({code})"), kinds.CONVERSION, 0.5)
    is_passed = isinstance(parent, ast.Call) and name_of(parent) in program.functions
    if traits & {"list", "dict", "set"} and not isinstance(node, (ast.Call, ast.List, ast.ListComp, ast.BinOp)):
        if is_kept(program, node) or is_walked or is_passed:
            yield Slip(program.replace(node, f"{atom}.copy()"), kinds.SHARED, 20 if is_kept(program, node) else 3)
    if "list" in traits and is_kept(program, node) and (choice := program.imported("random", "choice")):
        yield Slip(program.replace(node, f"{choice}({code})"), kinds.MISSING_STEP, 1)


def off_by_one(program: Program, node: ast.expr) -> Iterator[Slip]:
    parent = program.parent(node)
    if "int" in program.types(node) and not isinstance(parent, (ast.BinOp, ast.UnaryOp)):
        is_bound = isinstance(parent, (ast.Subscript, ast.Slice)) or name_of(parent) in (
            "range",
            "randint",
            "randrange",
        )
        for sign in "+-":
            edit = program.replace(node, f"{program.code(node, SUM)} {sign} 1", SUM)
            yield Slip(edit, kinds.OFF_BY_ONE, 7 if is_bound else 1.2)
    if program.types(node) & NUMBERS and is_kept(program, node):
        for variable in program.variables(node):
            if variable.types & NUMBERS or variable.is_unused:
                edit = program.replace(node, f"{program.code(node, SUM)} + {variable.code}", SUM)
                yield Slip(edit, kinds.MISSING_STEP, 5 if variable.is_unused else 0.4)


def other_variables(program: Program, node: ast.expr) -> Iterator[Slip]:
    own, types, literal = variable_code(node), widened(program.types(node)), is_literal(node)
    if literal and "str" in types and program.is_printed(node) or isinstance(node, (ast.Compare, ast.BoolOp)):
        return
    base, kind = (3.0, kinds.NAME) if own else (1.0, kinds.HARD_CODED) if literal else (0.4, kinds.NAME)
    if isinstance(program.parent(node), (ast.Dict, ast.List, ast.Tuple)) and literal:
        return
    choice = program.imported("random", "choice")
    for variable in program.variables(node):
        weight = base * (8 if variable.is_unused else 1) * (0.5 if variable.is_global else 1)
        is_alike = not types or not variable.types or types & variable.types
        if variable.code != own and (is_alike or own):
            spelling = 1 + 3 * likeness(own, variable.code) ** 2 if own else 1
            suits = fit(program, node, variable.types) * (1 if is_alike else 0.12)
            yield Slip(program.replace(node, variable.code), kind, weight * spelling * suits)
        if "int" in types and variable.types & (COLLECTIONS | {"str"}) and not variable.is_global:
            yield Slip(program.replace(node, f"len({variable.code})"), kind, 1.5 if literal else 0.4)
        is_picked = literal or isinstance(node, ast.Subscript)
        if choice and is_picked and is_kept(program, node) and ("list" in variable.types or not variable.types):
            yield Slip(program.replace(node, f"{choice}({variable.code})"), kinds.HARD_CODED, 3 * weight / base)
    if isinstance(node, ast.Attribute) and not own:
        stored = {other.attr for other in program.nodes if isinstance(other, ast.Attribute) and variable_code(other)}
        for name in sorted(stored - {node.attr} - set(program.functions)) if node.attr in stored else ():
            yield Slip(program.rename(node, name), kinds.NAME, 1)


def of_target(program: Program, node: ast.expr) -> Iterator[Slip]:
    parent, own = program.parent(node), variable_code(node)
    if isinstance(node, ast.Tuple):
        yield from (Slip(program.exchange(*pair), kinds.SWAPPED, 5) for pair in zip(node.elts, node.elts[1:]))
    if own and isinstance(parent, (ast.Assign, ast.AugAssign)):
        variables, types = program.variables(node), widened(program.types(parent.value))
        is_unused = any(variable.code == own and variable.is_unused for variable in variables)
        for variable in variables:
            if variable.code != own and (not types or not variable.types or types & variable.types):
                alike = likeness(own, variable.code)
                kind = kinds.MISSPELT if is_unused and alike > 0.7 else kinds.NAME
                weight = 10 + 90 * alike**2 if is_unused else 0.2 if variable.is_global else 1.2
                yield Slip(program.replace(node, variable.code), kind, weight)


def of_subscript(program: Program, node: ast.Subscript) -> Iterator[Slip]:
    whole = program.code(node.value, ATOM)
    index = program.code(node)[len(whole) :].strip()[1:-1]
    if "function" in program.types(node.value):
        yield Slip(program.replace(node, f"{whole}({index})"), kinds.BRACKET, 100)
    if "dict" in program.types(node.value):
        for default in (", 0", ""):
            yield Slip(program.replace(node, f"{whole}.get({index}{default})"), kinds.EMPTY, 1.5)
        return
    if isinstance(node.slice, ast.Slice):
        yield Slip(program.keep_only(node, node.value), kinds.INDEX, 10)
        low, high, *step = index.split(":")
        others = [f"{high}:{low}", low or high] + [f":{high}", f"{low}:"] * bool(low and high)
        others += ["::-1"] if step else [f"{low or 1}:{high or -1}"]
        if "line end" in program.traits(node.value):
            yield Slip(program.replace(node, f"{whole}.strip()"), kinds.STRIP, 25)
    else:
        yield Slip(program.keep_only(node, node.value), kinds.INDEX, 2)
        others = ["0", "-1", f":{index}", f"{index}:"]
        others += [f"len({each.code})" for each in program.variables(node) if each.types & {"str", "list"}][:4]
    yield from (Slip(program.replace(node, f"{whole}[{other}]"), kinds.INDEX, 1.5) for other in others)


def of_constant(program: Program, node: ast.Constant) -> Iterator[Slip]:
    value = node.value
    if isinstance(value, bool):
        yield Slip(program.replace(node, str(not value)), kinds.TRUTH, 12)
    elif isinstance(value, (int, float)):
        yield from of_number(program, node, value)
    elif isinstance(value, str):
        yield from of_string(program, node, value)
    if isinstance(program.parent(node), (ast.Return, ast.Assign)):
        for other in ("True", "False", "None", "0", "[]", '""'):
            yield Slip(program.replace(node, other), kinds.VALUE, 2 if value is None else 0.3)


def of_number(program: Program, node: ast.Constant, value: float) -> Iterator[Slip]:
    in_table = isinstance(program.parent(node), (ast.Dict, ast.List, ast.Tuple))
    scale = 0.2 if program.is_printed(node) else 0.4 if in_table else 1
    for other in (value + 1, value - 1):
        yield Slip(program.replace(node, str(other), SUM if other < 0 else ATOM), kinds.OFF_BY_ONE, 9 * scale)
    others = [0, 1, value + 2, value - 2, value * 10, value // 10, *program.numbers]
    yield from (Slip(program.replace(node, str(other)), kinds.VALUE, 0.8 * scale) for other in others if other >= 0)
    if "str" in program.wanted_types(node):
        yield Slip(program.replace(node, f'"{value}"'), kinds.CONVERSION, 60)


def of_string(program: Program, node: ast.Constant, value: str) -> Iterator[Slip]:
    written, parent = program.code(node), program.parent(node)

    def saying(text: str) -> Splice:
        is_plain = written[1:-1] == value and written[0] in "'\"" and text.isprintable() and written[0] not in text
        return program.replace(node, written[0] + text + written[0] if is_plain else repr(text))

    if re.search(r"{[A-Za-z_].*}", value) and not isinstance(parent, ast.Attribute):
        yield Slip(program.replace(node, "f" + written), kinds.FORMAT, 80)
    if program.is_printed(node) and not isinstance(parent, (ast.Compare, ast.Attribute)):
        return
    if re.search(r"[/\\]|\w\.\w", value):
        for path in program.fixtures:
            for part in (path, os.path.basename(path), os.path.dirname(path), os.path.dirname(path) + "/"):
                weight = 8 if value in program.fixtures else 80
                yield Slip(saying(part), kinds.PATH, weight * likeness(part, value) * (1 if part == path else 0.3))
    if name_of(parent) == "open" and value.strip("bt+") in ("w", "a", "r", "x"):
        yield from (Slip(saying(mode), kinds.PATH, 40) for mode in "rwa")
    if value.isdigit() and program.wanted_types(node) & NUMBERS:
        yield Slip(program.replace(node, value), kinds.CONVERSION, 60)
    if value in ("True", "False", "None") or value in (variable.code for variable in program.variables(node)):
        yield Slip(program.replace(node, value), kinds.QUOTE, 30)
    scale = 0.1 if isinstance(parent, ast.Dict) else 1
    yield from (Slip(saying(other), kinds.CASE, 6 * scale) for other in (value.lower(), value.upper()))
    yield Slip(saying(value.strip()), kinds.VALUE, 6)
    if len(value) <= 2 and not value.isalnum():
        yield from (Slip(saying(other), kinds.VALUE, 3) for other in ("", " ", "\n"))
    if isinstance(parent, (ast.Compare, ast.Return, ast.Assign, ast.Subscript)):
        for other in sorted(program.strings, key=lambda other: -likeness(other, value))[:5]:
            yield Slip(saying(other), kinds.VALUE, 1 + 10 * likeness(other, value))
    if isinstance(parent, ast.Compare) and len(value) > 1 and isinstance(parent.ops[0], (ast.In, ast.NotIn)):
        yield Slip(program.replace(node, f"list({written})"), kinds.CONVERSION, 4)
    for run in ("abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789", "aeiou"):
        if len(value) > 3 and len(set(run) ^ set(value)) <= 2:
            yield Slip(saying(run), kinds.VALUE, 30)
