"""The small faults that `verify --mutate` plants in a right program."""

from __future__ import annotations

import ast
import re
from typing import Iterator

from ..analysis.parsing import syntax_error
from .source import ATOM, Source, Splice, is_text, name_of, operations, read_with_imports

EXEMPT = re.compile(r"#\s*no mutate\b")
OPERATORS = {
    "<": ["<=", ">"],
    "<=": ["<", ">="],
    ">": [">=", "<"],
    ">=": [">", "<="],
    "==": ["!="],
    "!=": ["=="],
    "in": ["not in"],
    "not in": ["in"],
    "is": ["is not"],
    "is not": ["is"],
    "and": ["or"],
    "or": ["and"],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["//", "*"],
    "//": ["/", "%"],
    "%": ["//"],
}
# Calls that a beginner forgets, and without which the program still runs.
TIDYING_METHODS = {"lower", "upper", "casefold", "title", "strip", "rstrip", "lstrip", "copy"}
TIDYING_FUNCTIONS = {"list", "sorted", "reversed", "set", "abs", "round"}
LOOKALIKES = {
    "min": "max",
    "max": "min",
    "any": "all",
    "all": "any",
    "startswith": "endswith",
    "endswith": "startswith",
    "isalpha": "isalnum",
    "isdigit": "isalnum",
}


def of_expression(source: Source, node: ast.expr) -> Iterator[Splice]:
    if isinstance(node, ast.BoolOp):
        neutral = str(isinstance(node.op, ast.And))
        yield from (source.replace(value, neutral) for value in node.values)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, (ast.Not, ast.USub)):
        yield source.keep_only(node, node.operand)
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield source.replace(node, str(not node.value))
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        yield source.replace(node, str(node.value + 1))
        if node.value > 1:
            yield source.replace(node, str(node.value - 1))
    elif isinstance(node, ast.Call):
        yield from of_call(source, node)


def of_call(source: Source, node: ast.Call) -> Iterator[Splice]:
    called, name = node.func, name_of(node)
    if isinstance(called, ast.Attribute) and name in TIDYING_METHODS and not node.args:
        yield source.keep_only(node, called.value)
    if isinstance(called, ast.Name) and name in TIDYING_FUNCTIONS and node.args:
        yield source.keep_only(node, node.args[0])
    if isinstance(called, (ast.Name, ast.Attribute)) and name in LOOKALIKES:
        yield source.rename(called, LOOKALIKES[name])
    if name == "choice" and len(node.args) == 1:
        yield source.replace(node, source.code(node.args[0], ATOM) + "[0]")


def of_statement(source: Source, node: ast.stmt) -> Iterator[Splice]:
    if isinstance(node, ast.While):
        # Asking again only once is the commonest slip in checking input.
        yield source.replace_keyword(node, "while", "if")
    elif isinstance(node, ast.AugAssign):
        for target, written, value in operations(node):
            yield from source.replace_operator(target, value, written + "=", "=")
    is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    acts = isinstance(node, (ast.Assign, ast.AugAssign, ast.Return, ast.Break, ast.Continue, ast.Raise))
    if acts or is_call and source.code(node) != "print()":
        yield source.replace(node, "pass")


def edits(source: Source, node: ast.AST) -> Iterator[Splice]:
    # Before Python 3.12, places inside an f-string are wrong.
    if isinstance(node, ast.JoinedStr):
        return
    for left, written, right in operations(node):
        if not (isinstance(node, ast.BinOp) and (is_text(left) or is_text(right))):
            for other in OPERATORS.get(written, []):
                yield from source.replace_operator(left, right, written, other)
    if isinstance(node, (ast.If, ast.IfExp)):
        yield from (source.replace(node.test, value) for value in ("True", "False"))
    if isinstance(node, ast.expr):
        yield from of_expression(source, node)
    elif isinstance(node, ast.stmt):
        yield from of_statement(source, node)
    for child in ast.iter_child_nodes(node):
        yield from edits(source, child)


def is_worth_planting(source: Source, edit: Splice) -> bool:
    is_exempt = EXEMPT.search(source.text[edit.start :].partition("\n")[0])
    changed = source.apply(edit)
    return not is_exempt and changed != source.text and not syntax_error(changed)


def run(script: str) -> list[object]:
    files = [file for file in read_with_imports([script]) if isinstance(file, Source)]
    return [
        source.as_edit(splice)
        for source in files
        for splice in sorted(set(edits(source, source.tree)))
        if is_worth_planting(source, splice)
    ]
