"""Slips that an exception names."""

from __future__ import annotations

import ast
import builtins
import difflib
import importlib
import io
import re
from typing import Iterable, Iterator

from . import entries, kinds
from .program import Program, Slip, is_read, misspelling, variable_code
from .source import ATOM, Splice, name_of
from .weights import (
    CERTAIN,
    COMMON,
    LIKELY,
    PLAIN,
    POSSIBLE,
    PROBABLE,
    USUAL,
)

OFTEN_IMPORTED_FROM = "random string sys os time math collections".split()
MODULES = OFTEN_IMPORTED_FROM + "itertools re pathlib argparse copy json".split()
MOST_SPELLINGS, LEAST_LIKENESS = 4, 0.5
LEAST_TABLE = 5
SMALL_NUMBERS = range(11)
PYTHON_2 = {"raw_input": "input", "xrange": "range", "unicode": "str"}
# What other languages call these methods.
FOREIGN = {"push": "append", "add": "append", "append": "add", "trim": "strip", "indexOf": "index"}


def slips(program: Program, kind: str, message: str, lines: list[int]) -> Iterator[Slip]:
    """`lines` are those of the traceback that are in this file, with the innermost last."""
    quoted = re.findall(r"'([\w.]+)'", message)
    for node in program.nodes:
        if isinstance(node, ast.Try) and any(node.lineno <= line <= (node.end_lineno or 0) for line in lines):
            for caught in (handler.type for handler in node.handlers if handler.type):
                yield Slip(program.replace(caught, kind), kinds.EXCEPTION, PROBABLE, node)
        if getattr(node, "lineno", None) not in lines[-1:]:
            continue
        found: Iterable[Slip] = ()
        if isinstance(node, ast.Call) and kind == "ValueError" and name_of(node) == "int":
            found = entries.unchecked_numbers(program, node)
        elif isinstance(node, (ast.Call, ast.Subscript)) and kind in ("ValueError", "IndexError"):
            found = of_nothing(program, node)
        elif isinstance(node, ast.Subscript) and kind == "KeyError":
            found = [*missing_key(program, message), *missing_default(program, node)]
        elif not quoted:
            continue
        elif isinstance(node, ast.Name) and kind in ("NameError", "UnboundLocalError") and node.id == quoted[0]:
            found = [*of_unknown_name(program, node), *missing_import(program, node), *missing_start(program, node)]
        elif isinstance(node, ast.Attribute) and kind == "AttributeError" and node.attr in quoted[1:]:
            found = of_unknown_attribute(program, node, quoted[0])
        elif isinstance(node, (ast.Import, ast.ImportFrom)) and kind in ("ImportError", "ModuleNotFoundError"):
            found = of_import(program, node, quoted[0])
        yield from (slip._replace(near=program.statement(node)) for slip in found)


def nearest(name: str, names: Iterable[str]) -> list[tuple[str, float]]:
    by_small = {other.lower(): other for other in sorted(set(names) - {name})}
    close = difflib.get_close_matches(name.lower(), by_small, MOST_SPELLINGS, LEAST_LIKENESS)
    return [(by_small[other], misspelling(name, other)) for other in close]


def members(module: str) -> list[str]:
    return dir(importlib.import_module(module)) if module in MODULES else []


def of_unknown_name(program: Program, node: ast.Name) -> Iterator[Slip]:
    name, scope = node.id, program.scope(node)
    uses = [other for other in program.nodes if isinstance(other, ast.Name) and other.id == name]
    if name in PYTHON_2:
        yield Slip(program.together(program.rename(use, PYTHON_2[name]) for use in uses), kinds.PYTHON_2, CERTAIN)
    variables = [variable.code for variable in program.variables(node)]
    imports = [alias.asname or alias.name for alias in program.nodes if isinstance(alias, ast.alias)]
    for meant, alike in nearest(name, [*variables, *program.functions, *imports, *dir(builtins)]):
        yield Slip(program.rename(node, meant), kinds.MISSPELT, PLAIN * alike)
        yield Slip(program.together(program.rename(use, meant) for use in uses), kinds.MISSPELT, LIKELY * alike)
    if f"self.{name}" in variables or name in program.functions and "self" in program.first_set[scope]:
        yield Slip(program.replace(node, f"self.{name}"), kinds.SELF, CERTAIN)
    yield Slip(
        program.replace(node, f'"{name}"'),
        kinds.QUOTE,
        PROBABLE if isinstance(program.parent(node), ast.Compare) else POSSIBLE,
    )
    # The slip may be where the name was defined, and then the name that it got there is never read.
    for other in program.nodes:
        if isinstance(other, ast.FunctionDef) and not program.reads[other.name]:
            start = program.text.index(other.name, program.start(other) + len("def"))
            edit, old = Splice(start, start + len(other.name), name), other.name
        elif isinstance(other, (ast.arg, ast.Name)) and not is_read(other):
            old = other.arg if isinstance(other, ast.arg) else other.id
            edit = Splice(program.start(other), program.start(other) + len(old), name)
            if program.scope(other) not in (scope, program.tree) or (program.scope(other), old) in program.read_in:
                continue
        else:
            continue
        yield Slip(edit, kinds.MISSPELT, (CERTAIN if len(uses) > 1 else PLAIN) * misspelling(name, old))
    if isinstance(scope, ast.FunctionDef):
        yield from missing_parameter(program, scope, name)


def missing_parameter(program: Program, function: ast.FunctionDef, name: str) -> Iterator[Slip]:
    opening = program.text.index("(", program.start(function)) + 1
    parameters = function.args.args
    end = program.end(parameters[-1]) if parameters else opening
    edits = [Splice(end, end, f", {name}" if parameters else name)]
    for call in program.nodes:
        if isinstance(call, ast.Call) and name_of(call) == function.name:
            edits.append(Splice(program.end(call) - 1, program.end(call) - 1, f", {name}" if call.args else name))
    yield Slip(program.together(edits), kinds.ARGUMENTS, COMMON)


def missing_import(program: Program, node: ast.Name) -> Iterator[Slip]:
    name, body = node.id, program.tree.body
    imports = [each for each in body if isinstance(each, (ast.Import, ast.ImportFrom))]

    def importing(line: str) -> Splice:
        if imports or len(body) > 1 and ast.get_docstring(program.tree):
            return program.insert_after(imports[-1] if imports else body[0], line)
        return program.insert_before(body[0], line)

    if name in MODULES:
        parent = program.parent(node)
        if isinstance(parent, ast.Attribute) and program.imported(name, parent.attr) and program.reads[name] == 1:
            yield Slip(program.replace(parent, parent.attr), kinds.IMPORT, CERTAIN)
        yield Slip(importing(f"import {name}"), kinds.IMPORT, CERTAIN)
    for module in (module for module in OFTEN_IMPORTED_FROM if name in members(module)):
        if written := program.imported(module, name):
            yield Slip(program.replace(node, written), kinds.IMPORT, CERTAIN)
        yield Slip(importing(f"from {module} import {name}"), kinds.IMPORT, CERTAIN)


def missing_start(program: Program, node: ast.Name) -> Iterator[Slip]:
    if getattr(program.parent(node), "func", None) is node:
        return
    scope = program.scope(node)
    holders = [
        outer for outer in program.ancestors(node) if isinstance(outer, ast.stmt) and program.scope(outer) is scope
    ]
    first_set = program.first_set[scope].get(node.id, node.lineno)
    earlier = [each for each in getattr(scope, "body", []) if each.lineno <= first_set <= (each.end_lineno or 0)]
    for depth, holder in enumerate(sorted({*holders, *earlier}, key=lambda each: each.lineno)):
        if program.starts_line(holder) and not program.is_elif(holder):
            for value in ("0", "[]", '""', "True", "False", "{}", "set()", "None", "1"):
                yield Slip(program.insert_before(holder, f"{node.id} = {value}"), kinds.INITIAL, COMMON / (1 + depth))


def of_unknown_attribute(program: Program, node: ast.Attribute, owner: str) -> Iterator[Slip]:
    own = [other.attr for other in program.nodes if isinstance(other, ast.Attribute) and not is_read(other)]
    known = dir(getattr(builtins, owner)) if hasattr(builtins, owner) else members(owner)
    known = known or [*own, *program.functions, "read", "readline", "readlines", "close", "write"]
    # A method that another type has is spelt rightly. It is the value that is wrong.
    is_a_method = any(hasattr(kind, node.attr) for kind in (str, list, dict, io.TextIOWrapper))
    for meant, alike in [] if is_a_method else nearest(node.attr, known):
        yield Slip(program.rename(node, meant), kinds.MISSPELT, PLAIN * alike)
    if node.attr in FOREIGN:
        yield Slip(program.rename(node, FOREIGN[node.attr]), kinds.FUNCTION, PROBABLE)
    if node.attr in ("length", "len", "size"):
        parent = program.parent(node)
        whole = parent if isinstance(parent, ast.Call) and parent.func is node else node
        yield Slip(program.replace(whole, f"len({program.code(node.value)})"), kinds.FUNCTION, PLAIN)
    for other in program.nodes:
        if isinstance(other, ast.Attribute) and variable_code(other) and not program.reads[other.attr]:
            yield Slip(program.rename(other, node.attr), kinds.MISSPELT, PLAIN * misspelling(other.attr, node.attr))


def missing_key(program: Program, key: str) -> Iterator[Slip]:
    """`key` is as Python writes it. A table that was typed in by hand may lack just one."""
    for table in (node for node in program.nodes if isinstance(node, ast.Dict) and len(node.values) >= LEAST_TABLE):
        end = program.end(table.values[-1])
        for value in dict.fromkeys([*map(program.code, table.values), *map(str, SMALL_NUMBERS)]):
            yield Slip(Splice(end, end, f", {key}: {value}"), kinds.MISSING_ITEM, POSSIBLE)


def missing_default(program: Program, node: ast.Subscript) -> Iterator[Slip]:
    """A count that was never started is zero. A table that was typed in by hand has no such default."""
    whole = program.code(node.value, ATOM)
    has_a_table = any(isinstance(other, ast.Dict) and len(other.values) >= LEAST_TABLE for other in program.nodes)
    if isinstance(node.ctx, ast.Load) and not has_a_table:
        key = program.code(node)[len(whole) :].strip()[1:-1]
        yield Slip(program.replace(node, f"{whole}.get({key}, 0)"), kinds.EMPTY, COMMON)


def of_nothing(program: Program, node: ast.Call | ast.Subscript) -> Iterator[Slip]:
    """The first, or the greatest, of no items."""
    statement = program.statement(node)
    if isinstance(node, ast.Call) and name_of(node) in ("max", "min") and len(node.args) == 1 and not node.keywords:
        with_default = f"{name_of(node)}({program.code(node.args[0])}, default=0)"
        yield Slip(program.replace(node, with_default), kinds.EMPTY, COMMON)
    elif isinstance(node, ast.Subscript) and "empty" in program.traits(node.value) and isinstance(node.ctx, ast.Load):
        whole = program.code(node.value, ATOM)
        if "str" in program.types(node.value):
            yield Slip(program.replace(node, whole), kinds.INDEX, COMMON)
            yield Slip(program.replace(node, f"{whole}[:1]"), kinds.EMPTY, USUAL)
        elif program.starts_line(statement) and isinstance(program.scope(node), ast.FunctionDef):
            returns = (inner for inner in ast.walk(program.scope(node)) if isinstance(inner, ast.Return))
            way_out = f"return {whole}" if any(inner.value for inner in returns) else 'print("None.")\n\treturn'
            yield Slip(program.insert_before(statement, f"if not {whole}:\n\t{way_out}"), kinds.EMPTY, USUAL)


def of_import(program: Program, node: ast.Import | ast.ImportFrom, name: str) -> Iterator[Slip]:
    start = program.text.find(name, program.start(node), program.end(node))
    known = [*MODULES, *members(getattr(node, "module", None) or "")]
    for other, alike in nearest(name, known) if start >= 0 else ():
        yield Slip(Splice(start, start + len(name), other), kinds.IMPORT, PLAIN * alike)
