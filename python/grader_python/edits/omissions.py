"""Slips of leaving out a whole statement."""

from __future__ import annotations

import ast
from typing import Iterator

from . import kinds
from .program import (
    NUMBERS,
    Program,
    Slip,
    Variable,
    finds_a_new_best,
    is_exit,
    is_literal,
    item_types,
    variable_code,
    variables_changed,
    variables_read,
)
from .source import blocks, is_text, name_of
from .weights import (
    CERTAIN,
    COMMON,
    DECISIVE,
    FAIRLY_LIKELY,
    LESS,
    MORE,
    MUCH_MORE,
    PLAIN,
    POSSIBLE,
    PROBABLE,
    RARE,
    REMOTE,
    UNUSUAL,
    USUAL,
)

MOST_ADDED = 8
EMPTY_VALUES = ("0", "[]", '""', "''", "set()", "list()")


def slips(program: Program, node: ast.AST) -> Iterator[Slip]:
    if isinstance(node, ast.FunctionDef):
        yield from missing_call(program, node) if node in program.callable else ()
        yield from missing_return(program, node)
        yield from missing_opening(program, node)
    if isinstance(node, ast.While):
        yield from missing_progress(program, node)
    if isinstance(node, ast.Assign):
        yield from missing_update(program, node)
        yield from missing_reset(program, node)
    if isinstance(node, ast.stmt) and program.starts_line(node) and not program.is_elif(node):
        yield from missing_exit(program, node)
        yield from missing_step(program, node)


def ends_block(program: Program, node: ast.stmt) -> bool:
    following = program.block_of(node)[program.block_of(node).index(node) + 1 :]
    return not following or is_exit(following[0])


def missing_call(program: Program, function: ast.FunctionDef) -> Iterator[Slip]:
    is_called = program.reads[function.name] > sum(name_of(inner) == function.name for inner in ast.walk(function))
    prints = any(name_of(inner) == "print" for inner in ast.walk(function))
    if function.name.startswith("__") or is_called and not prints:
        return
    is_method = isinstance(program.parent(function), ast.ClassDef)
    if not is_called and not is_method and not program.parameters(function)[1]:
        # The function that starts the program is the one that calls the others.
        weight: float = (
            CERTAIN if function.name == "main" else USUAL * len(variables_read(function) & set(program.functions))
        )
        last = program.tree.body[-1]
        start = f'\n\nif __name__ == "__main__":\n\t{function.name}()'
        yield Slip(program.insert_after(last, start), kinds.NEVER_CALLED, weight, function)
    gives_result = any(isinstance(inner, ast.Return) and inner.value for inner in ast.walk(function))
    kind, weight = (kinds.MISSING_STEP, REMOTE) if is_called else (kinds.NEVER_CALLED, USUAL)
    for node in filter(program.takes_a_line_after, program.searched):
        scope = program.scope(node)
        if scope is function or isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)):
            continue
        variables = program.variables(node, after=True)
        for rank, arguments in enumerate(program.arguments_for(function, variables)):
            if is_called and rank:
                break
            call, share = f"{'self.' * is_method}{function.name}({arguments})", weight / (1 + rank)
            if isinstance(node, ast.Pass):
                yield Slip(program.replace(node, call), kind, share * DECISIVE, node)
                continue
            yield Slip(program.insert_after(node, call), kind, share, node)
            if program.block_of(node)[0] is node and not is_docstring(node):
                yield Slip(program.insert_before(node, call), kind, share, node)
            for name in program.undefined(scope) if gives_result else ():
                yield Slip(program.insert_after(node, f"{name} = {call}"), kind, share * MORE, node)


def is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and is_text(node.value)


def missing_return(program: Program, function: ast.FunctionDef) -> Iterator[Slip]:
    if program.is_result_missed(function):
        # Then None may stand for "not found", and what to return in its place is a guess.
        returns_elsewhere = any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))
        for node in program.statements(function):
            if program.block_of(node)[-1] is node:
                weight = USUAL if node is not function.body[-1] else COMMON if returns_elsewhere else PLAIN
                for result, share in program.results(node):
                    yield Slip(
                        program.insert_after(node, f"return {result}"), kinds.MISSING_RETURN, weight * share, node
                    )


def missing_opening(program: Program, function: ast.FunctionDef) -> Iterator[Slip]:
    first = next((node for node in function.body if not is_docstring(node)), None)
    if first is None or not program.starts_line(first):
        return
    parameters, _ = program.parameters(function)
    for name in sorted(set(program.first_set[function]) & set(program.first_set[program.tree]) - set(parameters)):
        yield Slip(program.insert_before(first, f"global {name}"), kinds.GLOBAL, PROBABLE, first)
    for name in parameters:
        traits = program.held[function, name]
        if "empty" in traits:
            for result in ("0", name, "None", "False", "True", "[]"):
                yield Slip(
                    program.insert_before(first, f"if not {name}:\n\treturn {result}"), kinds.EMPTY, POSSIBLE, first
                )
        if traits & {"list", "dict", "set"} and name in variables_changed(function):
            yield Slip(program.insert_before(first, f"{name} = {name}.copy()"), kinds.SHARED, USUAL, first)


def missing_progress(program: Program, loop: ast.While) -> Iterator[Slip]:
    """A loop ends only if something in it changes what its condition reads."""
    tested = variables_read(loop.test)
    weight = UNUSUAL if tested & variables_changed(loop) else PROBABLE
    steps = []
    for node in program.statements(program.scope(loop)):
        if isinstance(node, ast.Assign) and node.lineno < loop.lineno and variables_changed(node) & tested:
            name, types = program.code(node.targets[0]), program.types(node.value)
            if types == {"bool"}:
                steps += [f"{name} = True", f"{name} = False"]
            elif not is_literal(node.value):
                steps.append(program.code(node))
            if types & NUMBERS:
                steps += [f"{name} += 1", f"{name} -= 1"]
    for node in program.statements(program.scope(loop)):
        if loop in program.loops(node) and ends_block(program, node):
            share = 1 if node is loop.body[-1] else LESS
            yield from (
                Slip(program.insert_after(node, step), kinds.NOT_UPDATED, weight * share, node) for step in steps
            )


def missing_update(program: Program, start: ast.Assign) -> Iterator[Slip]:
    """A variable that starts as zero or empty is there to be added to."""
    name, scope = variable_code(start.targets[0]), program.scope(start)
    if not name or program.code(start.value) not in (*EMPTY_VALUES, "1"):
        return
    scopes = list(program.functions.values()) if "." in name else [scope]
    nodes = [node for each in scopes for node in program.statements(each) if node.lineno > start.lineno]
    weight = RARE if any(name in variables_changed(node) for node in nodes) else COMMON
    types = program.types(start.value)
    for node in nodes:
        if ends_block(program, node) and (program.loops(node) or "." in name):
            others = [other for other in program.variables(node, after=True) if other.code != name]
            for step, share in additions(name, types, [other for other in others if not other.is_global][:MOST_ADDED]):
                edit = program.replace(node, step) if isinstance(node, ast.Pass) else program.insert_after(node, step)
                yield Slip(edit, kinds.NOT_UPDATED, weight * share, node)


def missing_reset(program: Program, start: ast.Assign) -> Iterator[Slip]:
    """What is gathered in a loop may have to start again when a new best is found."""
    name = variable_code(start.targets[0])
    if not name or program.code(start.value) not in EMPTY_VALUES:
        return
    for node in program.statements(program.scope(start)):
        is_in_branch = program.loops(node) and finds_a_new_best(program.parent(node))
        if is_in_branch and node.lineno > start.lineno and program.block_of(node)[0] is node:
            weight = POSSIBLE if "list" in program.types(start.value) else RARE
            yield Slip(program.insert_before(node, program.code(start)), kinds.NOT_RESET, weight, node)


def additions(name: str, types: frozenset[str], others: list[Variable]) -> Iterator[tuple[str, float]]:
    if "int" in types:
        yield f"{name} += 1", 1
    for other in others:
        share = MORE if other.is_unused else LESS
        if types & {"list", "set"} and not other.types & {"list", "file", "bool"}:
            yield f"{name}.{'add' if 'set' in types else 'append'}({other.code})", share
            if "line end" in other.traits or not other.types:
                yield f"{name}.{'add' if 'set' in types else 'append'}({other.code}.strip())", share
        elif types & other.types or not other.types:
            yield f"{name} += {other.code}", share
        if "int" in types and "str" in other.types:
            yield f"{name} += len({other.code})", share


def is_flag_overwritten(choice: ast.AST) -> bool:
    """Whether each pass of a loop sets one flag either way, so that only the last counts."""

    def flags(block: list[ast.stmt]) -> set[str]:
        stores = (it for it in block if isinstance(it, ast.Assign) and isinstance(it.value, ast.Constant))
        return {variable_code(it.targets[0]) for it in stores} - {""}

    return isinstance(choice, ast.If) and bool(flags(choice.body) & flags(choice.orelse))


def missing_exit(program: Program, node: ast.stmt) -> Iterator[Slip]:
    parent = program.parent(node)
    if (
        is_exit(node)
        or program.block_of(node)[-1] is not node
        or not isinstance(parent, (ast.If, ast.ExceptHandler, ast.Try))
    ):
        return
    breaking = FAIRLY_LIKELY if is_flag_overwritten(parent) else USUAL
    exits = {"break": breaking, "continue": USUAL} if program.loops(node) else {}
    scope = program.scope(node)
    if isinstance(scope, ast.FunctionDef):
        returns = [inner for inner in ast.walk(scope) if isinstance(inner, ast.Return) and inner.value]
        exits.update({program.code(inner): POSSIBLE for inner in returns} or {"return": USUAL})
        if any(isinstance(inner.value, ast.Constant) and isinstance(inner.value.value, bool) for inner in returns):
            exits.update({"return True": POSSIBLE, "return False": POSSIBLE})
    yield from (Slip(program.insert_after(node, text), kinds.MISSING_EXIT, weight) for text, weight in exits.items())


def missing_step(program: Program, node: ast.stmt) -> Iterator[Slip]:
    if is_exit(node) or blocks(node) and isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return
    changed, variables = variables_changed(node), program.variables(node, after=True)
    shuffle = program.imported("random", "shuffle")
    for variable in variables:
        name, is_fresh = variable.code, variable.code in changed
        if "list" in variable.types and (is_fresh or ends_block(program, node)) and not variable.is_global:
            if shuffle:
                weight = (POSSIBLE if is_fresh else RARE) * (1 if program.reads["shuffle"] else MUCH_MORE)
                yield Slip(program.insert_after(node, f"{shuffle}({name})"), kinds.MISSING_STEP, weight)
            yield Slip(program.insert_after(node, f"{name}.sort()"), kinds.MISSING_STEP, RARE * is_fresh)
        if "file" in variable.types and not program.reads["close"] and name in variables_read(node):
            yield Slip(program.insert_after(node, f"{name}.close()"), kinds.MISSING_STEP, UNUSUAL)
        is_telling = isinstance(node, ast.Expr) and name_of(node.value) == "print"
        if not variable.is_global and (is_fresh and variable.is_unused or is_telling and ends_block(program, node)):
            yield Slip(
                program.insert_after(node, f"print({name})"), kinds.NOT_SHOWN, USUAL if variable.is_unused else REMOTE
            )
    # What is found in a list is often meant to be taken out of it, and what is not, to be put in.
    for test in ast.walk(node.test) if isinstance(node, ast.If) and program.loops(node) else ():
        if isinstance(test, ast.Compare) and isinstance(test.ops[0], (ast.In, ast.NotIn)):
            whole, item = test.comparators[0], program.code(test.left)
            if "list" in program.types(whole) or item_types(program.traits(whole)) == {"str"}:
                name = program.code(whole)
                steps = [f"{name}.remove({item})", f"{name}.append({item})"]
                steps = steps if "list" in program.types(whole) else [f'{name} = {name}.replace({item}, "", 1)']
                places = [node, *(block[-1] for block in blocks(node) if not is_exit(block[-1]))]
                yield from (
                    Slip(program.insert_after(place, step), kinds.MISSING_STEP, POSSIBLE)
                    for place in places
                    for step in steps
                )
