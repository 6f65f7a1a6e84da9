"""Slips in a statement that is there: its result is lost, it is of the wrong sort, or it is left over."""

from __future__ import annotations

import ast
from typing import Iterator

from . import kinds
from .program import (
    Program,
    Slip,
    finds_a_new_best,
    is_exit,
    is_literal,
    variable_code,
    variables_changed,
    variables_read,
    widened,
)
from .source import name_of
from .weights import (
    CERTAIN,
    COMMON,
    LIKELY,
    PLAIN,
    POSSIBLE,
    PROBABLE,
    RARE,
    REMOTE,
    UNUSUAL,
    USUAL,
)

NEARBY = 3


def slips(program: Program, node: ast.AST) -> Iterator[Slip]:
    if isinstance(node, ast.Expr):
        yield from result_thrown_away(program, node)
        yield from added_and_not_replaced(program, node)
    if isinstance(node, (ast.Assign, ast.Return)) and isinstance(node.value, ast.Call):
        yield from none_kept(program, node, node.value)
    if isinstance(node, ast.Assign) and len(node.targets) == 1:
        yield from of_assignment(program, node, node.targets[0])
    if isinstance(node, ast.stmt):
        yield from other_keywords(program, node)
        yield from left_over(program, node)
        if program.scope(node) is program.tree:
            yield from of_main_guard(program, node)


def result_thrown_away(program: Program, node: ast.Expr) -> Iterator[Slip]:
    value, code = node.value, program.code(node)
    in_function = isinstance(program.scope(node), ast.FunctionDef)
    if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
        edits = program.replace_operator(value.left, value.comparators[0], "==", "=")
        yield from (Slip(edit, kinds.EQUALS, PLAIN) for edit in edits)
    if isinstance(value, ast.Call) and name_of(value) == "print":
        if in_function and len(value.args) == 1:
            weight = PROBABLE if program.is_result_missed(program.scope(node)) else REMOTE
            yield Slip(program.replace(node, f"return {program.code(value.args[0])}"), kinds.MISSING_RETURN, weight)
        return
    function = program.functions.get(name_of(value))
    may_return = function and any(isinstance(inner, ast.Return) and inner.value for inner in ast.walk(function))
    types = widened(program.types(value) - {"NoneType"})
    if isinstance(value, ast.Constant) or not (types or may_return):
        return
    if in_function:
        is_last = program.block_of(node)[-1] is node
        yield Slip(program.replace(node, f"return {code}"), kinds.MISSING_RETURN, PROBABLE if is_last else USUAL)
    named = variables_read(value)
    for variable in program.variables(node):
        if not types or not variable.types or types & variable.types:
            weight = PLAIN if variable.code in named else POSSIBLE if variable.is_global else LIKELY
            yield Slip(program.replace(node, f"{variable.code} = {code}"), kinds.THROWN_AWAY, weight)
            yield Slip(program.replace(node, f"{variable.code} += {code}"), kinds.THROWN_AWAY, min(weight, USUAL))
    for name in program.undefined(program.scope(node)):
        yield Slip(program.replace(node, f"{name} = {code}"), kinds.THROWN_AWAY, PROBABLE)
    yield Slip(program.replace(node, f"print({code})"), kinds.NOT_SHOWN, COMMON)


def added_and_not_replaced(program: Program, node: ast.Expr) -> Iterator[Slip]:
    call = node.value
    if not finds_a_new_best(program.parent(node)):
        return
    if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr == "append":
        text = f"{program.code(call.func.value)} = [{', '.join(map(program.code, call.args))}]"
        yield Slip(program.replace(node, text), kinds.NOT_RESET, POSSIBLE)


def none_kept(program: Program, node: ast.Assign | ast.Return, call: ast.Call) -> Iterator[Slip]:
    if program.types(call) != {"NoneType"}:
        return
    code, is_own = program.code(call), name_of(call) in program.functions
    keeps = program.text[program.start(node) : program.start(call)]
    if isinstance(node, ast.Assign):
        yield Slip(program.replace(node, code), kinds.NONE_KEPT, LIKELY if is_own else PLAIN)
    if name_of(call) == "print" and len(call.args) == 1:
        yield Slip(program.keep_only(call, call.args[0]), kinds.NONE_KEPT, PLAIN)
    for changed in [*call.args[:1], *([call.func.value] if isinstance(call.func, ast.Attribute) else [])]:
        if program.types(changed) & {"list", "dict", "set"} and program.starts_line(node):
            text = program.indented(node, f"{code}\n{keeps}{program.code(changed)}")
            yield Slip(program.replace(node, text), kinds.NONE_KEPT, COMMON if is_own else PROBABLE)


def of_assignment(program: Program, node: ast.Assign, target: ast.expr) -> Iterator[Slip]:
    name, value = variable_code(target), node.value
    if isinstance(value, ast.UnaryOp) and isinstance(value.op, (ast.UAdd, ast.USub)):
        sign = "+" if isinstance(value.op, ast.UAdd) else "-"
        text = f"{program.code(target)} {sign}= {program.code(value.operand)}"
        yield Slip(program.replace(node, text), kinds.OVERWRITTEN, PLAIN if sign == "+" else USUAL)
    known = program.first_set[program.scope(node)].get(name, 0) < node.lineno
    if known and name not in variables_read(value) and not program.types(value) & {"bool", "NoneType"}:
        edits = program.replace_operator(target, value, "=", "+=")
        yield from (Slip(edit, kinds.OVERWRITTEN, COMMON if program.loops(node) else USUAL) for edit in edits)
        if "list" in program.held[program.scope(node), name]:
            yield Slip(program.replace(node, f"{name}.append({program.code(value)})"), kinds.OVERWRITTEN, USUAL)
    if isinstance(target, ast.Subscript) and "dict" in program.types(target.value) and "int" in program.types(value):
        whole = program.code(target.value)
        so_far = f"{whole}.get({program.code(target)[len(whole) + 1 : -1]}, 0)"
        yield Slip(program.replace(value, f"{so_far} + {program.code(value)}"), kinds.OVERWRITTEN, USUAL)
    if name and variable_code(value):
        yield Slip(program.exchange(target, value), kinds.SWAPPED, POSSIBLE)
    if isinstance(target, ast.Name) and program.reads[name] and "self" in program.first_set[program.scope(node)]:
        is_attribute = any(variable_code(other) == f"self.{name}" for other in program.nodes)
        yield Slip(program.replace(target, f"self.{name}"), kinds.SELF, PROBABLE if is_attribute else 0)


def other_keywords(program: Program, node: ast.stmt) -> Iterator[Slip]:
    block, in_loop = program.block_of(node), bool(program.loops(node))
    before = block[block.index(node) - 1] if block[0] is not node else None
    if program.is_elif(node):
        yield Slip(program.replace_keyword(node, "elif", "if"), kinds.ELIF, POSSIBLE)
    elif isinstance(node, ast.If):
        repeats = variables_changed(node) & variables_read(node.test)
        if repeats or isinstance(node.test, ast.Constant):
            yield Slip(
                program.replace_keyword(node, "if", "while"), kinds.IF_FOR_WHILE, USUAL if node.orelse else LIKELY
            )
        if isinstance(before, ast.If):
            yield Slip(program.replace_keyword(node, "if", "elif"), kinds.ELIF, USUAL)
    elif isinstance(node, ast.While):
        yield Slip(program.replace_keyword(node, "while", "if"), kinds.IF_FOR_WHILE, POSSIBLE)
    elif isinstance(node, (ast.Break, ast.Continue, ast.Pass, ast.Return)):
        returns_value = isinstance(node, ast.Return) and node.value
        exits = ["break", "continue"] * in_loop + ["return"] * isinstance(program.scope(node), ast.FunctionDef)
        yield from (Slip(program.replace(node, other), kinds.FLOW, RARE if returns_value else USUAL) for other in exits)
        if "return" in exits and not returns_value:
            weight = COMMON if program.is_result_missed(program.scope(node)) else RARE
            for result, share in program.results(node):
                yield Slip(program.replace(node, f"return {result}"), kinds.MISSING_RETURN, weight * share)


def left_over(program: Program, node: ast.stmt) -> Iterator[Slip]:
    """Only these statements may be removed, since none of them is a feature of the program."""
    block = program.block_of(node)
    earlier = block[: block.index(node)]
    changed = variables_changed(node)
    if isinstance(node, (ast.Break, ast.Continue, ast.Return)) and (program.loops(node) or block[-1] is not node):
        always = isinstance(program.parent(node), (ast.For, ast.While, ast.FunctionDef))
        yield Slip(program.remove(node), kinds.FLOW, LIKELY if always else POSSIBLE if earlier else 0)
    elif isinstance(node, ast.Expr) and name_of(node.value) == "seed":
        yield Slip(program.remove(node), kinds.HARD_CODED, PROBABLE)
    elif replaces_a_parameter(program, node):
        yield Slip(program.remove(node), kinds.REPLACED, PROBABLE)
    elif prints_a_whole_list(program, node):
        yield Slip(program.remove(node), kinds.LEFTOVER, POSSIBLE)
    elif isinstance(node, ast.Assign) and is_literal(node.value):
        first_set = program.first_set[program.scope(node)]
        if any(first_set.get(name, node.lineno) < node.lineno for name in changed):
            overrides = any(isinstance(other, ast.Assign) and changed & variables_changed(other) for other in earlier)
            yield Slip(
                program.remove(node),
                kinds.HARD_CODED if overrides else kinds.LEFTOVER,
                PROBABLE if overrides else POSSIBLE,
            )
    elif isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr)) and not is_exit(node) and changed:
        twins = [other for other in program.nodes if type(other) is type(node) and other is not node]
        if any(program.code(program.statement(other)) == program.code(node) for other in twins):
            yield Slip(program.remove(node), kinds.LEFTOVER, UNUSUAL)
        elif changed <= variables_read(node) | {variable_code(getattr(node, "target", node))}:
            is_second = any(changed & variables_changed(other) for other in earlier[-NEARBY:])
            yield Slip(program.remove(node), kinds.LEFTOVER, UNUSUAL if is_second else 0)


def replaces_a_parameter(program: Program, node: ast.stmt) -> bool:
    """Whether it sets a parameter that nothing has read yet."""
    function = program.parent(node)
    if not isinstance(node, ast.Assign) or not isinstance(function, ast.FunctionDef):
        return False
    name, so_far = variable_code(node.targets[0]), function.body[: function.body.index(node) + 1]
    return name in program.parameters(function)[0] and not any(name in variables_read(each) for each in so_far)


def prints_a_whole_list(program: Program, node: ast.stmt) -> bool:
    """Such a line, with no label, is mostly left from testing."""
    call = node.value if isinstance(node, ast.Expr) else None
    if not isinstance(call, ast.Call) or name_of(call) != "print" or len(call.args) != 1:
        return False
    return isinstance(call.args[0], ast.Name) and "list" in program.types(call.args[0])


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and any("name" == name.strip("_") for name in variables_read(node.test))


def of_main_guard(program: Program, node: ast.stmt) -> Iterator[Slip]:
    guard = '__name__ == "__main__"'
    if isinstance(node, ast.If) and is_main_guard(node):
        if program.code(node.test).replace("'", '"') != guard:
            yield Slip(program.replace(node.test, guard), kinds.GUARD, CERTAIN)
    elif isinstance(node, ast.Expr) and node in program.tree.body and program.starts_line(node):
        if not any(name_of(inner) in program.functions for inner in ast.walk(node)):
            return
        guarded = program.indented(node, f"if {guard}:\n\t{program.code(node)}")
        yield Slip(program.replace(node, guarded), kinds.GUARD, COMMON)
        if any(map(is_main_guard, program.tree.body)) or name_of(node.value) == "print":
            yield Slip(program.remove(node), kinds.LEFTOVER, LIKELY)
