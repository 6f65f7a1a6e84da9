"""Slips in a call: the wrong function, the wrong arguments, or no call at all."""

from __future__ import annotations

import ast
import itertools
from typing import Iterator

from . import kinds
from .program import Program, Slip, is_literal, is_read, misspelling, variable_code
from .source import ATOM, COMPARISON, SUM, Splice, name_of
from .weights import (
    COMMON,
    LIKELY,
    MORE,
    MUCH_LESS,
    PLAIN,
    POSSIBLE,
    PROBABLE,
    RARE,
    REMOTE,
    UNUSUAL,
    USUAL,
)

MOST_SWAPPED = 8
# Each may be written for any other in its group.
LOOKALIKES = [
    "min max",
    "any all",
    "len sum",
    "int float round str",
    "list set tuple sorted",
    "sorted reversed",
    "sort reverse",
    "lower upper title capitalize",
    "islower isupper",
    "isalpha isalnum isdigit",
    "strip rstrip lstrip",
    "strip split",
    "split splitlines",
    "read readline readlines",
    "startswith endswith",
    "append extend add remove",
    "remove pop",
    "index count find",
    "keys values items",
    "randint randrange",
    "choice choices sample shuffle",
    "floor ceil",
    "print input",
]
# Calls that give a changed copy of their argument or of the value before the dot.
CONVERTERS = set("list set tuple sorted reversed str int float abs round len range".split())


def slips(program: Program, node: ast.AST) -> Iterator[Slip]:
    if isinstance(node, ast.Call):
        yield from other_functions(program, node)
        yield from of_arguments(program, node)
        yield from needless_call(program, node)
        yield from made_again(program, node)
    elif isinstance(node, (ast.Name, ast.Attribute)) and is_read(node):
        yield from missing_brackets(program, node)
    elif isinstance(node, ast.FunctionDef):
        yield from of_parameters(program, node)


def other_functions(program: Program, node: ast.Call) -> Iterator[Slip]:
    called, name = node.func, name_of(node)
    if not isinstance(called, (ast.Name, ast.Attribute)):
        return
    for group in (group.split() for group in LOOKALIKES):
        for other in group if name in group and name not in program.functions else ():
            if other in ("upper", "title", "capitalize") and not program.works_in_capitals:
                continue
            kind = kinds.CASE if other in ("lower", "upper") else kinds.FUNCTION
            weight = REMOTE if name == "print" else COMMON / len(group) * (MORE if kind == kinds.CASE else 1)
            yield Slip(program.rename(called, other), kind, weight)
    for function in program.callable if name in program.functions else ():
        other, (names, needed) = function.name, program.parameters(function)
        if needed <= len(node.args) + len(node.keywords) <= len(names) and function is not program.scope(node):
            yield Slip(program.rename(called, other), kinds.FUNCTION, UNUSUAL if program.reads[other] else LIKELY)
    if isinstance(called, ast.Attribute) and len(node.args) == 1:
        if name == "join" or name in ("count", "startswith", "index") and not is_literal(node.args[0]):
            yield Slip(program.exchange(called.value, node.args[0]), kinds.SWAPPED, USUAL)
        if name == "startswith":
            whole = f"{program.code(called.value, SUM)} == {program.code(node.args[0], SUM)}"
            yield Slip(program.replace(node, whole, COMPARISON), kinds.COMPARISON, USUAL)
    if isinstance(called, ast.Attribute) and name in ("read", "readline", "readlines") and not node.args:
        yield Slip(program.replace(node, f"{program.code(called.value, ATOM)}.read().split()"), kinds.SPLIT, USUAL)
    if program.types(called) & {"list", "dict", "str", "tuple"} and len(node.args) == 1:
        yield Slip(program.replace(node, f"{program.code(called)}[{program.code(node.args[0])}]"), kinds.BRACKET, PLAIN)


def with_arguments(program: Program, node: ast.Call, arguments: list[str]) -> Splice:
    keywords = [f"{each.arg}={program.code(each.value)}" for each in node.keywords if each.arg]
    return program.replace(node, f"{program.code(node.func, ATOM)}({', '.join(arguments + keywords)})")


def of_arguments(program: Program, node: ast.Call) -> Iterator[Slip]:
    name, given = name_of(node), [program.code(argument) for argument in node.args]
    names, needed = program.parameters(program.functions[name]) if name in program.functions else ([], 0)
    if name != "print" and len(given) <= MOST_SWAPPED:
        for (first, one), (second, other) in itertools.combinations(enumerate(node.args), 2):
            is_crossed = second < len(names) and (given[first] == names[second] or given[second] == names[first])
            yield Slip(program.exchange(one, other), kinds.SWAPPED, PLAIN if is_crossed else USUAL / (second - first))
    if name in program.functions and len(given) + len(node.keywords) < len(names):
        is_short = len(given) + len(node.keywords) < needed
        for variable, place in itertools.product(program.variables(node), range(len(given) + 1)):
            weight = (LIKELY if is_short else RARE) * (MUCH_LESS + MORE * misspelling(variable.code, names[place]))
            edit = with_arguments(program, node, [*given[:place], variable.code, *given[place:]])
            yield Slip(edit, kinds.ARGUMENTS, weight)
    is_long = name in program.functions and len(given) > len(names)
    if is_long or name in ("range", "split", "strip", "rstrip", "pop", "enumerate", "round"):
        for place in range(len(given)):
            kind = kinds.SPLIT if name == "split" else kinds.STRIP if "strip" in name else kinds.ARGUMENTS
            yield Slip(
                with_arguments(program, node, given[:place] + given[place + 1 :]), kind, PROBABLE if is_long else USUAL
            )
    if name == "range" and len(given) == 1:
        yield Slip(with_arguments(program, node, ["1", *given]), kinds.OFF_BY_ONE, POSSIBLE)
        yield Slip(
            with_arguments(program, node, ["1", f"{program.code(node.args[0], SUM)} + 1"]), kinds.OFF_BY_ONE, POSSIBLE
        )
    if name == "randint" and len(given) == 2 and name_of(node.args[1]) == "len":
        yield Slip(program.replace(node.args[1], f"{given[1]} - 1", SUM), kinds.OFF_BY_ONE, PROBABLE)
    if name == "replace" and len(given) == 2:
        yield Slip(with_arguments(program, node, [*given, "1"]), kinds.ARGUMENTS, COMMON)
    if name == "str" and len(given) == 1 and "of str" in program.traits(node.args[0]):
        yield Slip(program.replace(node, f'"".join({given[0]})'), kinds.FUNCTION, LIKELY)
    if name == "pop" and not given:
        yield Slip(with_arguments(program, node, ["0"]), kinds.INDEX, POSSIBLE)
    if name in ("sort", "sorted") and not any(each.arg == "reverse" for each in node.keywords):
        edit = with_arguments(program, node, given)
        comma = "" if edit.text.endswith("()") else ", "
        yield Slip(edit._replace(text=f"{edit.text[:-1]}{comma}reverse=True)"), kinds.ORDERING, USUAL)


def needless_call(program: Program, node: ast.Call) -> Iterator[Slip]:
    name = name_of(node)
    if isinstance(program.parent(node), ast.Expr):
        return
    if isinstance(node.func, ast.Attribute) and (not node.args or name in ("split", "replace")):
        kind = kinds.CASE if name in ("lower", "upper", "title", "capitalize") else kinds.UNWANTED
        yield Slip(program.keep_only(node, node.func.value), kind, USUAL if kind == kinds.CASE else UNUSUAL)
    if node.args and (name in CONVERTERS or program.types(node) & program.types(node.args[0])):
        yield Slip(program.keep_only(node, node.args[0]), kinds.UNWANTED, POSSIBLE if name in CONVERTERS else RARE)
    if not node.args and program.types(node.func) - {"function"}:
        yield Slip(program.keep_only(node, node.func), kinds.BRACKET, PROBABLE)


def made_again(program: Program, node: ast.Call) -> Iterator[Slip]:
    """A second call draws, asks or reads afresh, where a variable already holds the answer."""
    if name_of(node) not in (*program.functions, "choice", "input"):
        return
    in_view = {variable.code for variable in program.variables(node)}
    for store in program.nodes:
        if isinstance(store, ast.Assign) and store.value is not node and name_of(store.value) == name_of(node):
            name = variable_code(store.targets[0])
            if name in in_view and program.code(store.value) == program.code(node):
                yield Slip(program.replace(node, name), kinds.REPEATED_CALL, COMMON)
    yield from never_kept(program, node)


def never_kept(program: Program, node: ast.Call) -> Iterator[Slip]:
    """A result that is shown must be kept for the lines after it, which make the same call."""
    statement, code = program.statement(node), program.code(node)
    if not program.is_printed(node) or not program.starts_line(statement):
        return
    block = program.block_of(statement)
    later = [call for each in block[block.index(statement) + 1 :] for call in ast.walk(each)]
    again = [call for call in later if isinstance(call, ast.Call) and program.code(call) == code]
    if again:
        edits = [program.replace(call, "result") for call in (node, *again)]
        kept = program.insert_before(statement, f"result = {code}")
        yield Slip(program.together([kept, *edits]), kinds.REPEATED_CALL, COMMON)


def missing_brackets(program: Program, node: ast.Name | ast.Attribute) -> Iterator[Slip]:
    parent = program.parent(node)
    if "function" not in program.types(node) or getattr(parent, "func", None) is node:
        return
    weight = UNUSUAL if isinstance(parent, (ast.keyword, ast.ExceptHandler, ast.Attribute)) else PLAIN
    variables = program.variables(node)
    if function := program.functions.get(name_of(node)):
        ways = list(program.arguments_for(function, variables))
    else:
        ways = ["", *(variable.code for variable in variables)]
    for rank, arguments in enumerate(ways):
        edit = program.replace(node, f"{program.code(node)}({arguments})")
        yield Slip(edit, kinds.NO_BRACKETS, weight / (1 + rank))


def of_parameters(program: Program, node: ast.FunctionDef) -> Iterator[Slip]:
    parameters = node.args.args
    opening = program.text.index("(", program.start(node)) + 1
    uses_self = any(variable_code(inner) == "self" for inner in ast.walk(node))
    if isinstance(program.parent(node), ast.ClassDef) and [each.arg for each in parameters[:1]] != ["self"]:
        yield Slip(
            Splice(opening, opening, "self, " if parameters else "self"), kinds.SELF, PLAIN if uses_self else LIKELY
        )
    for one, other in itertools.combinations(parameters[:MOST_SWAPPED], 2):
        if one.arg != "self":
            pairs = ((one, other), (other, one))
            edits = (Splice(program.start(old), program.start(old) + len(old.arg), new.arg) for old, new in pairs)
            yield Slip(program.together(edits), kinds.SWAPPED, POSSIBLE)
    if node.name.strip("_") in ("init", "int") and node.name != "__init__":
        start = program.text.index(node.name, program.start(node) + len("def"))
        yield Slip(Splice(start, start + len(node.name), "__init__"), kinds.MISSPELT, PLAIN)
