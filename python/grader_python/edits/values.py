"""Slips in one value: a wrong variable or index, or a conversion that is left out."""

from __future__ import annotations

import ast
from typing import Iterator

from . import kinds
from .program import COLLECTIONS, NUMBERS, Program, Slip, is_literal, misspelling, variable_code, widened
from .source import ATOM, SUM, name_of
from .weights import (
    COMMON,
    DECISIVE,
    FAIRLY_LIKELY,
    LESS,
    LIKELY,
    MORE,
    MUCH_LESS,
    MUCH_MORE,
    PLAIN,
    POSSIBLE,
    PROBABLE,
    RARE,
    REMOTE,
    UNUSUAL,
    USUAL,
)

LONGEST_RECORD = MOST_LENGTHS = 4
# The trait that calls for it, how it is written, the type that it gives, its kind and its weight.
CONVERSIONS: list[tuple[str, str, str, str, float]] = [
    ("line end", "{atom}.strip()", "str", kinds.STRIP, LIKELY),
    ("padded", "{atom}.strip()", "str", kinds.STRIP, UNUSUAL),
    ("capitals", "{atom}.lower()", "str", kinds.CASE, POSSIBLE),
    ("small letters", "{atom}.upper()", "str", kinds.CASE, UNUSUAL),
    ("lines", "{atom}.split()", "list", kinds.SPLIT, COMMON),
    ("lines", "{atom}.splitlines()", "list", kinds.SPLIT, COMMON),
    ("words", "{atom}.split()", "list", kinds.SPLIT, RARE),
    ("digits", "int({code})", "int", kinds.CONVERSION, POSSIBLE),
    ("digits", "float({code})", "float", kinds.CONVERSION, UNUSUAL),
    ("str", "list({code})", "list", kinds.CONVERSION, RARE),
    ("str", "len({code})", "int", kinds.CONVERSION, RARE),
    ("str", "[{code}]", "list", kinds.CONVERSION, REMOTE),
    ("items with line ends", "[line.strip() for line in {code}]", "list", kinds.STRIP, COMMON),
    ("of str", '"".join({code})', "str", kinds.CONVERSION, RARE),
    ("of int", "sum({code})", "int", kinds.CONVERSION, RARE),
    ("list", "len({code})", "int", kinds.CONVERSION, RARE),
    ("list", "sorted({code})", "list", kinds.MISSING_STEP, RARE),
    ("list", "set({code})", "set", kinds.CONVERSION, REMOTE),
    ("list", "tuple({code})", "tuple", kinds.CONVERSION, REMOTE),
    ("list", "{atom}[0]", "", kinds.INDEX, RARE),
    ("tuple", "list({code})", "list", kinds.CONVERSION, RARE),
    ("tuple", "{atom}[0]", "", kinds.INDEX, RARE),
    ("tuple", "{atom}[1]", "", kinds.INDEX, RARE),
    ("tuple", "({code},)", "tuple", kinds.CONVERSION, RARE),
    ("set", "list({code})", "list", kinds.CONVERSION, RARE),
    ("set", "len({code})", "int", kinds.CONVERSION, RARE),
    ("dict", "list({code})", "list", kinds.CONVERSION, RARE),
    ("dict", "{atom}.values()", "other", kinds.CONVERSION, RARE),
    ("dict", "{atom}.items()", "other", kinds.CONVERSION, RARE),
    ("other", "list({code})", "list", kinds.CONVERSION, RARE),
    ("file", "{atom}.read()", "str", kinds.MISSING_STEP, RARE),
    ("file", "{atom}.read().split()", "list", kinds.MISSING_STEP, RARE),
    ("int", "str({code})", "str", kinds.CONVERSION, RARE),
    ("int", "[{code}]", "list", kinds.CONVERSION, REMOTE),
    ("int", "({code},)", "tuple", kinds.CONVERSION, REMOTE),
    ("negative", "abs({code})", "int", kinds.MISSING_STEP, UNUSUAL),
    ("float", "str({code})", "str", kinds.CONVERSION, RARE),
    ("float", "int({code})", "int", kinds.CONVERSION, POSSIBLE),
    ("float", "round({code})", "int", kinds.CONVERSION, UNUSUAL),
    ("float", "round({code}, 2)", "float", kinds.CONVERSION, UNUSUAL),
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
    if not isinstance(node, (ast.Constant, ast.JoinedStr)):
        yield from conversions(program, node)
        yield from off_by_one(program, node)
    if isinstance(node, (ast.Tuple, ast.List)) and 1 < len(node.elts) <= LONGEST_RECORD:
        for one, other in zip(node.elts, node.elts[1:]):
            yield Slip(program.exchange(one, other), kinds.SWAPPED, RARE if is_literal(node) else POSSIBLE)


def fit(program: Program, node: ast.expr, types: frozenset[str]) -> float:
    """How much better a value of these types would suit the node's place than the node does."""
    wanted, own = program.wanted_types(node), program.types(node)
    if not wanted or not types:
        return 1
    return MUCH_LESS if not wanted & types else 1 if wanted & own or not own else DECISIVE


def is_kept(program: Program, node: ast.expr) -> bool:
    """Whether the value is stored or returned. That is the best place to put it right."""
    parent = program.parent(node)
    is_collected = name_of(parent) in ("append", "add") and isinstance(parent, ast.Call)
    return is_collected or isinstance(parent, (ast.Assign, ast.Return)) or getattr(parent, "elt", None) is node


def conversions(program: Program, node: ast.expr) -> Iterator[Slip]:
    traits, parent = program.traits(node), program.parent(node)
    code, atom = program.code(node), program.code(node, ATOM)
    is_typed = is_kept(program, node) and any(name_of(inner) == "input" for inner in ast.walk(node))
    if is_kept(program, node):
        place = MUCH_MORE if is_typed else MORE
    else:
        place = LESS if isinstance(parent, ast.Attribute) else 1
    for trait, written, gives, kind, weight in CONVERSIONS:
        if trait in traits and (trait != "small letters" or program.works_in_capitals):
            suits = fit(program, node, frozenset([gives] if gives else []))
            shown = MUCH_LESS if suits <= 1 and program.is_printed(node) else 1
            yield Slip(
                program.replace(node, written.format(code=code, atom=atom)), kind, weight * place * suits * shown
            )
    is_walked = getattr(parent, "iter", None) is node
    if is_walked and "int" in traits:
        yield Slip(program.replace(node, f"range({code})"), kinds.CONVERSION, PROBABLE)
    if is_walked and traits & {"str", "list", "tuple"}:
        yield Slip(program.replace(node, f"range(len({code}))"), kinds.CONVERSION, UNUSUAL)
        yield Slip(program.replace(node, f"enumerate({code})"), kinds.CONVERSION, RARE)
    is_passed = isinstance(parent, ast.Call) and name_of(parent) in program.functions
    if traits & {"list", "dict", "set"} and not isinstance(node, (ast.Call, ast.List, ast.ListComp, ast.BinOp)):
        if is_kept(program, node) or is_walked or is_passed:
            yield Slip(
                program.replace(node, f"{atom}.copy()"), kinds.SHARED, LIKELY if is_kept(program, node) else POSSIBLE
            )
    if "list" in traits and is_kept(program, node) and (choice := program.imported("random", "choice")):
        yield Slip(program.replace(node, f"{choice}({code})"), kinds.MISSING_STEP, UNUSUAL)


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
            yield Slip(edit, kinds.OFF_BY_ONE, USUAL if is_bound else UNUSUAL)
    if program.types(node) & NUMBERS and is_kept(program, node):
        for variable in program.variables(node):
            if variable.types & NUMBERS or variable.is_unused:
                edit = program.replace(node, f"{program.code(node, SUM)} + {variable.code}", SUM)
                yield Slip(edit, kinds.MISSING_STEP, USUAL if variable.is_unused else RARE)


def other_variables(program: Program, node: ast.expr) -> Iterator[Slip]:
    own, types, literal = variable_code(node), widened(program.types(node)), is_literal(node)
    if literal and "str" in types and program.is_printed(node) or isinstance(node, (ast.Compare, ast.BoolOp)):
        return
    base, kind = (POSSIBLE, kinds.NAME) if own else (UNUSUAL, kinds.HARD_CODED) if literal else (RARE, kinds.NAME)
    if isinstance(program.parent(node), (ast.Dict, ast.List, ast.Tuple)) and literal:
        return
    choice = program.imported("random", "choice")
    is_added = literal and isinstance(getattr(program.parent(node), "op", None), ast.Add)
    parent = program.parent(node)
    test = parent if isinstance(parent, ast.Compare) else None
    compared = [program.code(side) for side in (test.left, *test.comparators)] if test else []
    for variable in program.variables(node):
        weight = base * (MUCH_MORE if variable.is_unused else 1) * (LESS if variable.is_global else 1)
        is_alike = not types or not variable.types or types & variable.types
        if variable.code not in (own, *compared) and (is_alike or own):
            # A name that never had a value is for `crashes.py` to call misspelt.
            spelling = 1 + MORE * misspelling(own, variable.code) if own and types else 1
            suits = fit(program, node, variable.types) * (1 if is_alike else MUCH_LESS)
            is_search = test and isinstance(test.ops[0], (ast.In, ast.NotIn)) and "str" in program.types(test.left)
            text_test = test if literal and "str" in types or is_search else None
            yield Slip(program.replace(node, variable.code), kind, weight * spelling * suits, text_test=text_test)
        if "int" in types and variable.types & (COLLECTIONS | {"str"}) and not variable.is_global:
            # A small number equals some length by luck, so another number is tried first.
            yield Slip(
                program.replace(node, f"len({variable.code})"),
                kind,
                POSSIBLE if is_added and "str" in variable.types else RARE,
            )
        if is_last_place(program, node) and "list" in variable.types:
            last = f"len({variable.code})" + " - 1" * (name_of(parent) == "randint")
            yield Slip(program.replace(node, last, SUM), kinds.HARD_CODED, FAIRLY_LIKELY)
        is_picked = literal or isinstance(node, ast.Subscript)
        if choice and is_picked and is_kept(program, node) and ("list" in variable.types or not variable.types):
            yield Slip(program.replace(node, f"{choice}({variable.code})"), kinds.HARD_CODED, POSSIBLE * weight / base)
    if isinstance(node, ast.Attribute) and not own:
        stored = {other.attr for other in program.nodes if isinstance(other, ast.Attribute) and variable_code(other)}
        for name in sorted(stored - {node.attr} - set(program.functions)) if node.attr in stored else ():
            yield Slip(program.rename(node, name), kinds.NAME, UNUSUAL)


def is_last_place(program: Program, node: ast.expr) -> bool:
    """Whether it is a number at which a random choice stops. One more would only make that a choice of two."""
    call = program.parent(node)
    is_a_draw = isinstance(call, ast.Call) and name_of(call) in ("randint", "randrange") and call.args[-1:] == [node]
    return is_a_draw and isinstance(node, ast.Constant)


def of_target(program: Program, node: ast.expr) -> Iterator[Slip]:
    parent, own = program.parent(node), variable_code(node)
    if isinstance(node, ast.Tuple):
        yield from (Slip(program.exchange(*pair), kinds.SWAPPED, USUAL) for pair in zip(node.elts, node.elts[1:]))
    if own and isinstance(parent, (ast.Assign, ast.AugAssign)):
        variables, types = program.variables(node), widened(program.types(parent.value))
        is_unused = any(variable.code == own and variable.is_unused for variable in variables)
        for variable in variables:
            if variable.code != own and (not types or not variable.types or types & variable.types):
                alike = misspelling(own, variable.code)
                kind = kinds.MISSPELT if is_unused and alike > LESS else kinds.NAME
                weight = COMMON + PLAIN * alike if is_unused else REMOTE if variable.is_global else UNUSUAL
                yield Slip(program.replace(node, variable.code), kind, weight)


def of_subscript(program: Program, node: ast.Subscript) -> Iterator[Slip]:
    whole = program.code(node.value, ATOM)
    index = program.code(node)[len(whole) :].strip()[1:-1]
    if "function" in program.types(node.value):
        yield Slip(program.replace(node, f"{whole}({index})"), kinds.BRACKET, PLAIN)
    if "dict" in program.types(node.value):
        for default in (", 0", ""):
            yield Slip(program.replace(node, f"{whole}.get({index}{default})"), kinds.EMPTY, UNUSUAL)
        return
    if isinstance(node.slice, ast.Slice):
        yield Slip(program.keep_only(node, node.value), kinds.INDEX, COMMON)
        low, high, *step = index.split(":")
        others = [f"{high}:{low}", low or high] + [f":{high}", f"{low}:"] * bool(low and high)
        others += ["::-1"] if step else [f"{low or 1}:{high or -1}"]
        if "line end" in program.traits(node.value):
            yield Slip(program.replace(node, f"{whole}.strip()"), kinds.STRIP, LIKELY)
    else:
        yield Slip(program.keep_only(node, node.value), kinds.INDEX, UNUSUAL)
        others = ["0", "-1", *([] if index == "0" else [f":{index}", f"{index}:"])]
        others += [f"len({each.code})" for each in program.variables(node) if each.types & {"str", "list"}][
            :MOST_LENGTHS
        ]
    yield from (Slip(program.replace(node, f"{whole}[{other}]"), kinds.INDEX, UNUSUAL) for other in others)
