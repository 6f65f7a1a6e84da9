"""One of the student's files: questions about its syntax tree, and changes to its text."""

from __future__ import annotations

import ast
import importlib.util
import itertools
import os
from typing import Iterable, Iterator, TypeVar, Union

from ..analysis.parsing import syntax_error
from ..edits import source as editable
from ..edits.source import Splice

Node = TypeVar("Node", bound=ast.AST)
Placed = Union[ast.expr, ast.stmt]
Scope = Union[ast.FunctionDef, ast.Module]
Loop = Union[ast.For, ast.While]

REMOVERS = ("remove", "pop", "clear")
CHANGERS = (*REMOVERS, "append", "extend", "insert", "sort", "reverse", "add", "update")


class Source(editable.Source):
    def __init__(self, path: str, saved: bytes) -> None:
        super().__init__(path, importlib.util.decode_source(saved))
        self.full_path = os.path.abspath(path)
        self.by_kind: dict[type, list[ast.AST]] = {}
        for node in self.parents:
            self.by_kind.setdefault(type(node), []).append(node)
        self.functions = {node.name: node for node in self.tree.body if isinstance(node, ast.FunctionDef)}

    def every(self, kind: type[Node]) -> list[Node]:
        """But for those in f-strings, whose places older Pythons give wrongly."""
        nodes = (node for node in self.by_kind.get(kind, []) if isinstance(node, kind))
        return [node for node in nodes if not any(isinstance(outer, ast.JoinedStr) for outer in self.ancestors(node))]

    def scope(self, node: ast.AST) -> Scope:
        return next((outer for outer in self.ancestors(node) if isinstance(outer, ast.FunctionDef)), self.tree)

    def loops(self, node: ast.AST) -> list[Loop]:
        """From the innermost, within its own function."""
        outers = itertools.takewhile(lambda outer: not isinstance(outer, ast.FunctionDef), self.ancestors(node))
        return [outer for outer in outers if isinstance(outer, (ast.For, ast.While))]

    def callee(self, call: ast.AST) -> ast.FunctionDef | None:
        return self.functions.get(name_of(call.func)) if isinstance(call, ast.Call) else None

    def is_read_after(self, name: str, statement: ast.stmt, within: ast.AST) -> bool:
        repeated = [loop for loop in self.loops(statement) if within in self.ancestors(loop)]
        start = self.start(repeated[-1]) if repeated else self.end(statement)
        reads = (read for read in uses(within, name, ast.Load) if statement not in self.ancestors(read))
        return any(self.start(read) >= start or read.lineno > statement.lineno for read in reads)

    def margin(self, statement: ast.stmt) -> str:
        return self.text[self.line_start(statement.lineno) : self.start(statement)]

    def before(self, statement: ast.stmt, text: str) -> Splice:
        start, margin = self.start(statement), self.margin(statement)
        return Splice(start, start, f"{text}; " if margin.strip() else f"{text}\n{margin}")

    def after(self, statement: ast.stmt, text: str) -> Splice:
        end, margin = self.end(statement), self.margin(statement)
        return Splice(end, end, f"; {text}" if margin.strip() else f"\n{margin}{text}")

    def spliced(self, splices: Iterable[Splice]) -> str | None:
        """`None` if that is no Python."""
        text = self.text
        for start, end, new in sorted(set(splices), reverse=True):
            text = text[:start] + new + text[end:]
        return None if syntax_error(text) else text


def own(root: ast.AST, kind: type[Node]) -> Iterator[Node]:
    """What stands under the root, but not in a function or a class that it defines."""
    for child in ast.iter_child_nodes(root):
        if isinstance(child, kind):
            yield child
        if not isinstance(child, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
            yield from own(child, kind)


def uses(root: ast.AST, name: str, context: type[ast.expr_context]) -> list[ast.Name]:
    return [node for node in own(root, ast.Name) if node.id == name and isinstance(node.ctx, context)]


def name_of(node: ast.AST | None) -> str:
    """It is empty for anything but a plain name."""
    return node.id if isinstance(node, ast.Name) else ""


def called(call: ast.AST) -> str:
    """The name of the function or the method. It is empty for anything but a call."""
    if not isinstance(call, ast.Call):
        return ""
    return call.func.attr if isinstance(call.func, ast.Attribute) else name_of(call.func)


def receiver(call: ast.AST) -> ast.expr | None:
    return call.func.value if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) else None


def assigned(statement: ast.AST) -> str:
    """The one name that the statement sets, if there is one."""
    if isinstance(statement, ast.Assign) and len(statement.targets) == 1:
        return name_of(statement.targets[0])
    return name_of(statement.target) if isinstance(statement, ast.AugAssign) else ""


def changed(statement: ast.AST) -> ast.expr | None:
    """The list, set or dictionary that the statement changes in place."""
    if isinstance(statement, (ast.Assign, ast.AugAssign, ast.Delete)):
        target = statement.target if isinstance(statement, ast.AugAssign) else statement.targets[0]
        if isinstance(target, ast.Subscript):
            return target.value
    call = statement.value if isinstance(statement, (ast.Expr, ast.Assign)) else statement
    if isinstance(call, ast.Call) and called(call) == "shuffle" and call.args:
        return call.args[0]
    return receiver(call) if called(call) in CHANGERS else None


def parameters(function: ast.FunctionDef) -> list[str]:
    return [parameter.arg for parameter in function.args.args]


def argument(call: ast.Call, function: ast.FunctionDef, parameter: str) -> ast.expr | None:
    given = dict(zip(parameters(function), call.args))
    return next((keyword.value for keyword in call.keywords if keyword.arg == parameter), given.get(parameter))


def returned(function: ast.FunctionDef) -> list[ast.expr]:
    return [statement.value for statement in own(function, ast.Return) if statement.value is not None]
