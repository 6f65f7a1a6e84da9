"""Prints, as JSON, the small faults that can be planted in a program and the files that it imports.

Each is an edit to the text, so that comments and layout, which some cases judge, stay as they are.
"""

from __future__ import annotations

import ast
import json
import os
import re
import sys
import tokenize
import warnings
from typing import Iterator, NamedTuple

EXEMPT = re.compile(rb"#\s*no mutate\b")
OPERATORS: dict[type[ast.AST], tuple[str, list[str]]] = {
    ast.Lt: ("<", ["<=", ">"]),
    ast.LtE: ("<=", ["<", ">="]),
    ast.Gt: (">", [">=", "<"]),
    ast.GtE: (">=", [">", "<="]),
    ast.Eq: ("==", ["!="]),
    ast.NotEq: ("!=", ["=="]),
    ast.In: ("in", ["not in"]),
    ast.NotIn: (r"not\s+in", ["in"]),
    ast.Is: ("is", ["is not"]),
    ast.IsNot: (r"is\s+not", ["is"]),
    ast.And: ("and", ["or"]),
    ast.Or: ("or", ["and"]),
    ast.Add: (r"\+", ["-"]),
    ast.Sub: ("-", ["+"]),
    ast.Mult: (r"\*", ["+"]),
    ast.Div: ("/", ["//", "*"]),
    ast.FloorDiv: ("//", ["/", "%"]),
    ast.Mod: ("%", ["//"]),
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


class Edit(NamedTuple):
    """Offsets are in bytes of UTF-8, as `ast` gives them."""

    start: int
    end: int
    text: bytes


class Source:
    def __init__(self, path: str) -> None:
        with tokenize.open(path) as file:
            text = file.read()
        self.tree = ast.parse(text, path)
        self.data = text.encode()
        self.line_starts = [0, *(found.end() for found in re.finditer(b"\n", self.data))]

    def start(self, node: ast.expr | ast.stmt) -> int:
        return self.line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: ast.expr | ast.stmt) -> int:
        return self.line_starts[(node.end_lineno or node.lineno) - 1] + (node.end_col_offset or 0)

    def replace(self, node: ast.expr | ast.stmt, text: str) -> Edit:
        return Edit(self.start(node), self.end(node), text.encode())

    def keep_only(self, node: ast.expr, part: ast.expr) -> Edit:
        text = self.data[self.start(part) : self.end(part)]
        binds_loosely = isinstance(part, (ast.BoolOp, ast.BinOp, ast.IfExp, ast.NamedExpr))
        return Edit(self.start(node), self.end(node), b"(%s)" % text if binds_loosely else text)

    def swap(self, left: ast.expr, operator: ast.AST, right: ast.expr) -> Iterator[Edit]:
        if type(operator) in OPERATORS:
            written, others = OPERATORS[type(operator)]
            yield from self.between(left, right, written, others)

    def between(self, left: ast.expr, right: ast.expr, written: str, others: list[str]) -> Iterator[Edit]:
        pattern = re.compile(rb"(?:[\s()\\]|#.*\n)*(%s)" % written.encode())
        if found := pattern.match(self.data, self.end(left), self.start(right)):
            yield from (Edit(found.start(1), found.end(1), other.encode()) for other in others)


def is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.JoinedStr) or isinstance(node, ast.Constant) and isinstance(node.value, str)


def of_expression(source: Source, node: ast.expr) -> Iterator[Edit]:
    if isinstance(node, ast.Compare):
        for left, operator, right in zip([node.left, *node.comparators], node.ops, node.comparators):
            yield from source.swap(left, operator, right)
    elif isinstance(node, ast.BoolOp):
        neutral = str(isinstance(node.op, ast.And))
        yield from (source.replace(value, neutral) for value in node.values)
        for left, right in zip(node.values, node.values[1:]):
            yield from source.swap(left, node.op, right)
    elif isinstance(node, ast.BinOp) and not (is_text(node.left) or is_text(node.right)):
        yield from source.swap(node.left, node.op, node.right)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, (ast.Not, ast.USub)):
        yield source.keep_only(node, node.operand)
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield source.replace(node, str(not node.value))
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        yield source.replace(node, str(node.value + 1))
        if node.value > 1:
            yield source.replace(node, str(node.value - 1))
    elif isinstance(node, ast.IfExp):
        yield from (source.replace(node.test, value) for value in ("True", "False"))
    elif isinstance(node, ast.Call):
        yield from of_call(source, node)


def of_call(source: Source, node: ast.Call) -> Iterator[Edit]:
    called = node.func
    if isinstance(called, ast.Attribute):
        name = called.attr
        if name in TIDYING_METHODS and not node.args:
            yield source.keep_only(node, called.value)
    elif isinstance(called, ast.Name):
        name = called.id
        if name in TIDYING_FUNCTIONS and node.args:
            yield source.keep_only(node, node.args[0])
    else:
        return
    if name in LOOKALIKES:
        yield Edit(source.end(called) - len(name), source.end(called), LOOKALIKES[name].encode())
    if name == "choice" and len(node.args) == 1:
        first = source.keep_only(node, node.args[0])
        yield first._replace(text=first.text + b"[0]")


def of_statement(source: Source, node: ast.stmt) -> Iterator[Edit]:
    if isinstance(node, ast.If):
        yield from (source.replace(node.test, value) for value in ("True", "False"))
    elif isinstance(node, ast.While):
        # Asking again only once is the commonest slip in checking input.
        yield Edit(source.start(node), source.start(node) + len("while"), b"if")
    elif isinstance(node, ast.AugAssign):
        yield from source.swap(node.target, node.op, node.value)
        yield from source.between(node.target, node.value, r"\S+?=", ["="])
    is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    is_blank_line = source.data[source.start(node) : source.end(node)] == b"print()"
    acts = isinstance(node, (ast.Assign, ast.AugAssign, ast.Return, ast.Break, ast.Continue, ast.Raise))
    if acts or is_call and not is_blank_line:
        yield source.replace(node, "pass")


def edits(source: Source, node: ast.AST) -> Iterator[Edit]:
    # Before Python 3.12, places inside an f-string are wrong.
    if isinstance(node, ast.JoinedStr):
        return
    if isinstance(node, ast.expr):
        yield from of_expression(source, node)
    elif isinstance(node, ast.stmt):
        yield from of_statement(source, node)
    for child in ast.iter_child_nodes(node):
        yield from edits(source, child)


def is_worth_planting(source: Source, edit: Edit) -> bool:
    if EXEMPT.search(source.data[edit.start :].partition(b"\n")[0]):
        return False
    changed = source.data[: edit.start] + edit.text + source.data[edit.end :]
    try:
        compile(changed.decode(), "mutant", "exec", dont_inherit=True)
    except SyntaxError:
        return False
    return changed != source.data


def imported_files(source: Source, folder: str) -> Iterator[str]:
    for node in ast.walk(source.tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            package = getattr(node, "module", None) or ""
            for module in [package, *(f"{package}.{alias.name}" for alias in node.names)]:
                path = os.path.join(folder, *module.split(".")) + ".py"
                if os.path.isfile(path):
                    yield path


def main() -> None:
    warnings.simplefilter("ignore")
    paths = [sys.argv[1]]
    files = []
    for path in paths:
        source = Source(path)
        paths.extend(sorted(set(imported_files(source, os.path.dirname(paths[0]))) - set(paths)))
        planted = [
            {"start": edit.start, "end": edit.end, "text": edit.text.decode()}
            for edit in sorted(set(edits(source, source.tree)))
            if is_worth_planting(source, edit)
        ]
        files.append({"path": path, "text": source.data.decode(), "edits": planted})
    print(json.dumps(files))


main()
