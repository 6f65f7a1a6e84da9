"""Slips in a call: the wrong function, the wrong arguments, or no call at all."""

from __future__ import annotations

import ast
import itertools
from typing import Iterator

from . import kinds
from .program import Program, Slip, is_read, likeness, variable_code
from .source import ATOM, SUM, Splice, name_of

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
            kind = kinds.CASE if other in ("lower", "upper") else kinds.FUNCTION
            weight = 0.05 if name == "print" else 12 / len(group) * (3 if kind == kinds.CASE else 1)
            yield Slip(program.rename(called, other), kind, weight)
    for other, function in program.functions.items() if name in program.functions else ():
        names, needed = program.parameters(function)
        if needed <= len(node.args) + len(node.keywords) <= len(names) and function is not program.scope(node):
            yield Slip(program.rename(called, other), kinds.FUNCTION, 1.2 if program.reads[other] else 30)
    if isinstance(called, ast.Attribute) and len(node.args) == 1 and name in ("join", "count", "startswith", "index"):
        yield Slip(program.exchange(called.value, node.args[0]), kinds.SWAPPED, 5)
    if isinstance(called, ast.Attribute) and name in ("read", "readline", "readlines") and not node.args:
        yield Slip(program.replace(node, f"{program.code(called.value, ATOM)}.read().split()"), kinds.SPLIT, 5)
    if program.types(called) & {"list", "dict", "str", "tuple"} and len(node.args) == 1:
        yield Slip(program.replace(node, f"{program.code(called)}[{program.code(node.args[0])}]"), kinds.BRACKET, 100)


def with_arguments(program: Program, node: ast.Call, arguments: list[str]) -> Splice:
    keywords = [f"{each.arg}={program.code(each.value)}" for each in node.keywords if each.arg]
    return program.replace(node, f"{program.code(node.func, ATOM)}({', '.join(arguments + keywords)})")


def of_arguments(program: Program, node: ast.Call) -> Iterator[Slip]:
    name, given = name_of(node), [program.code(argument) for argument in node.args]
    names, needed = program.parameters(program.functions[name]) if name in program.functions else ([], 0)
    if name != "print" and len(given) <= 8:
        for (first, one), (second, other) in itertools.combinations(enumerate(node.args), 2):
            is_crossed = second < len(names) and (given[first] == names[second] or given[second] == names[first])
            yield Slip(program.exchange(one, other), kinds.SWAPPED, 80 if is_crossed else 8 / (second - first))
    if name in program.functions and len(given) + len(node.keywords) < len(names):
        is_short = len(given) + len(node.keywords) < needed
        for variable, place in itertools.product(program.variables(node), range(len(given) + 1)):
            weight = (20 if is_short else 0.5) * (0.1 + 4 * likeness(variable.code, names[place]) ** 2)
            edit = with_arguments(program, node, [*given[:place], variable.code, *given[place:]])
            yield Slip(edit, kinds.ARGUMENTS, weight)
    is_long = name in program.functions and len(given) > len(names)
    if is_long or name in ("range", "split", "strip", "rstrip", "pop", "enumerate", "round"):
        for place in range(len(given)):
            kind = kinds.SPLIT if name == "split" else kinds.STRIP if "strip" in name else kinds.ARGUMENTS
            yield Slip(with_arguments(program, node, given[:place] + given[place + 1 :]), kind, 50 if is_long else 6)
    if name == "range" and len(given) == 1:
        yield Slip(with_arguments(program, node, ["1", *given]), kinds.OFF_BY_ONE, 3)
        yield Slip(with_arguments(program, node, ["1", f"{program.code(node.args[0], SUM)} + 1"]), kinds.OFF_BY_ONE, 3)
    if name == "pop" and not given:
        yield Slip(with_arguments(program, node, ["0"]), kinds.INDEX, 4)
    if name in ("sort", "sorted") and not any(each.arg == "reverse" for each in node.keywords):
        edit = with_arguments(program, node, given)
        comma = "" if edit.text.endswith("()") else ", "
        yield Slip(edit._replace(text=f"{edit.text[:-1]}{comma}reverse=True)"), kinds.ORDERING, 6)


def needless_call(program: Program, node: ast.Call) -> Iterator[Slip]:
    name = name_of(node)
    if isinstance(program.parent(node), ast.Expr):
        return
    if isinstance(node.func, ast.Attribute) and (not node.args or name in ("split", "replace")):
        kind = kinds.CASE if name in ("lower", "upper", "title", "capitalize") else kinds.UNWANTED
        yield Slip(program.keep_only(node, node.func.value), kind, 5 if kind == kinds.CASE else 2)
    if node.args and (name in CONVERTERS or program.types(node) & program.types(node.args[0])):
        yield Slip(program.keep_only(node, node.args[0]), kinds.UNWANTED, 2.5 if name in CONVERTERS else 0.7)
    if not node.args and program.types(node.func) - {"function"}:
        yield Slip(program.keep_only(node, node.func), kinds.BRACKET, 60)


def missing_brackets(program: Program, node: ast.Name | ast.Attribute) -> Iterator[Slip]:
    parent = program.parent(node)
    if "function" not in program.types(node) or getattr(parent, "func", None) is node:
        return
    weight = 1 if isinstance(parent, (ast.keyword, ast.ExceptHandler, ast.Attribute)) else 100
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
        yield Slip(Splice(opening, opening, "self, " if parameters else "self"), kinds.SELF, 100 if uses_self else 20)
    for one, other in itertools.combinations(parameters[:6], 2):
        if one.arg != "self":
            pairs = ((one, other), (other, one))
            edits = (Splice(program.start(old), program.start(old) + len(old.arg), new.arg) for old, new in pairs)
            yield Slip(program.together(edits), kinds.SWAPPED, 3)
    if node.name.strip("_") in ("init", "int") and node.name != "__init__":
        start = program.text.index(node.name, program.start(node) + len("def"))
        yield Slip(Splice(start, start + len(node.name), "__init__"), kinds.MISSPELT, 100)
