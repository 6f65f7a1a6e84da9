"""Slips in how something that was typed is tested."""

from __future__ import annotations

import ast
from typing import Iterator

from . import kinds
from .program import Program, Slip, variable_code
from .source import AND, LOOSEST, OR, Splice, name_of
from .weights import COMMON, PLAIN, PROBABLE


def slips(program: Program, node: ast.AST) -> Iterator[Slip]:
    if isinstance(node, ast.Compare):
        yield from numbers_for_text(program, node)
    if isinstance(node, (ast.Compare, ast.Call)):
        yield from any_length(program, node)


def numbers_compared(node: ast.AST, name: str) -> list[ast.Constant]:
    if not isinstance(node, ast.Compare) or variable_code(node.left) != name:
        return []
    values = getattr(node.comparators[0], "elts", node.comparators)
    return [value for value in values if isinstance(value, ast.Constant) and type(value.value) is int]


def numbers_for_text(program: Program, node: ast.Compare) -> Iterator[Slip]:
    """Whoever compares a menu choice with 1 compares it with 2 as well, and mending one earns nothing."""
    name = variable_code(node.left)
    if name and numbers_compared(node, name) and program.types(node.left) == {"str"}:
        numbers = [number for other in program.nodes for number in numbers_compared(other, name)]
        quoted = (program.replace(number, f'"{program.code(number)}"') for number in numbers)
        yield Slip(program.together(quoted), kinds.CONVERSION, PLAIN)


def any_length(program: Program, node: ast.Compare | ast.Call) -> Iterator[Slip]:
    """`isalpha` and `in` an alphabet both let several letters through."""
    if isinstance(node, ast.Call):
        entry = node.func.value if isinstance(node.func, ast.Attribute) and node.func.attr == "isalpha" else None
    else:
        is_search = isinstance(node.ops[0], (ast.In, ast.NotIn)) and program.types(node.comparators[0]) == {"str"}
        entry = node.left if is_search else None
    if entry is None:
        return
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.NotIn):
        edit = program.replace(node, f"len({program.code(entry)}) != 1 or {program.code(node)}", OR)
    else:
        edit = program.replace(node, f"len({program.code(entry)}) == 1 and {program.code(node)}", AND)
    yield Slip(edit, kinds.CONDITION_LOOSE, COMMON)


def unchecked_numbers(program: Program, node: ast.Call) -> Iterator[Slip]:
    """`int` has met an entry that is no number. A retry nearly always converts in the same way."""
    calls = [call for call in ast.walk(program.scope(node)) if isinstance(call, ast.Call) and name_of(call) == "int"]
    edits = [edit for call in calls if len(call.args) == 1 for edit in checked_first(program, call)]
    if edits:
        yield Slip(program.together(edits), kinds.UNCHECKED, PROBABLE)


def checked_first(program: Program, call: ast.Call) -> Iterator[Splice]:
    entry, statement = call.args[0], program.parent(call)
    if name := variable_code(entry):
        yield program.replace(call, f"int({name}) if {name}.isdigit() else -1", LOOSEST)
    elif isinstance(statement, ast.Assign) and (name := variable_code(statement.targets[0])):
        lines = f"{name} = {program.code(entry)}\n{name} = int({name}) if {name}.isdigit() else -1"
        yield program.replace(statement, program.indented(statement, lines))
