"""Counts the code that runs for nothing. An edit that adds to it has cut a fault out, and has not mended it."""

from __future__ import annotations

import ast
import operator
from typing import Callable, Iterator

from .source import blocks, name_of

JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
ANSWERS: dict[type, Callable[..., bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, context)}


def replaced(statement: ast.stmt) -> str:
    """The variable that the statement gives a value, whatever it held."""
    name = name_of(statement.targets[0]) if isinstance(statement, ast.Assign) else ""
    return "" if name in names(statement, ast.Load) else name


def last_statements(statement: ast.stmt) -> Iterator[ast.stmt]:
    if isinstance(statement, ast.If):
        for block in filter(None, (statement.body, statement.orelse)):
            yield from last_statements(block[-1])
    else:
        yield statement


def overwritten_or_unreached(block: list[ast.stmt]) -> int:
    return sum(
        isinstance(one, JUMPS) or bool(replaced(after)) and replaced(after) in map(replaced, last_statements(one))
        for one, after in zip(block, block[1:])
    )


def only_one_pass_counts(loop: ast.For) -> bool:
    goes_on = any(isinstance(node, ast.Continue) for node in ast.walk(loop))
    keeps_nothing = all(replaced(statement) for statement in loop.body)
    return keeps_nothing or isinstance(loop.body[-1], (ast.Return, ast.Break)) and not goes_on


def never_used(function: ast.FunctionDef) -> int:
    calls = [node.value for node in ast.walk(function) if isinstance(node, ast.Expr)]
    methods = [call.func for call in calls if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)]
    only_filled = {method.value for method in methods if method.attr in ("append", "add", "extend")}
    reads = [node for node in ast.walk(function) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
    shared = {name for node in ast.walk(function) if isinstance(node, ast.Global) for name in node.names}
    given = {name_of(node.targets[0]) for node in ast.walk(function) if isinstance(node, ast.Assign)}
    return len(given & names(function, ast.Store) - shared - {node.id for node in reads if node not in only_filled})


def replaced_while_walked(function: ast.FunctionDef) -> int:
    """The assignments in a `for` loop to what it walks, which by then has been read."""
    loops = [node for node in ast.walk(function) if isinstance(node, ast.For)]
    return sum(replaced(statement) in names(loop.iter, ast.Load) for loop in loops for statement in loop.body)


def tests_of_one_value(node: ast.expr) -> list[ast.Compare] | None:
    """The comparisons that it is made of, if each is of one and the same thing with a constant."""
    tests = node.values if isinstance(node, ast.BoolOp) else [node]
    comparisons = [test for test in tests if isinstance(test, ast.Compare) and len(test.ops) == 1]
    plain = [test for test in comparisons if type(test.ops[0]) in ANSWERS and constant_of(test) is not None]
    return plain if len(plain) == len(tests) and len({ast.dump(test.left) for test in plain}) == 1 else None


def constant_of(test: ast.Compare) -> int | str | None:
    other = test.comparators[0]
    return other.value if isinstance(other, ast.Constant) and isinstance(other.value, (int, str)) else None


def has_one_answer(node: ast.expr) -> bool:
    """Whether no value could change it, as with `len(words) < 0` and `n >= 3 or n < 6`."""
    tests = tests_of_one_value(node) or []
    constants = [constant_of(test) for test in tests]
    if len(set(map(type, constants))) != 1:
        return False
    values: list[object] = [
        number + step / 2 for number in constants if isinstance(number, int) for step in (-2, -1, 0, 1, 2)
    ]
    values += [
        text[:cut] + end for text in constants if isinstance(text, str) for cut in (0, None) for end in ("", "!")
    ]
    if name_of(tests[0].left) == "len":
        values = [value for value in values if isinstance(value, float) and value >= 0 and value.is_integer()]
    join = any if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or) else all
    return len({join(ANSWERS[type(test.ops[0])](value, constant_of(test)) for test in tests) for value in values}) < 2


def decides_nothing(choice: ast.If) -> bool:
    """Whether both branches do the same, or give a flag the same value."""
    does, otherwise = ([ast.dump(statement) for statement in block] for block in (choice.body, choice.orelse))
    flags = (it for it in choice.orelse if isinstance(it, (ast.Assign, ast.Return)) and is_truth(it.value))
    return does == otherwise or any(ast.dump(flag) in does for flag in flags)


def is_truth(node: ast.expr | None) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, bool)


def never_varies(function: ast.FunctionDef) -> bool:
    """Whether it has several ways out, and all give the same truth value."""
    values = [node.value for node in ast.walk(function) if isinstance(node, ast.Return)]
    return len(values) > 1 and all(map(is_truth, values)) and len({ast.dump(it) for it in values if it}) == 1


def sets_a_thing_against_itself(node: ast.Compare | ast.Call) -> bool:
    """As in `set(word) <= set(word)` and `can_spell(word, word)`."""
    parts = [node.left, *node.comparators] if isinstance(node, ast.Compare) else node.args
    variables = [ast.dump(part) for part in parts if names(part, ast.Load)]
    return len(set(variables)) < len(variables)


def count(code: str) -> int | None:
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except SyntaxError:
        return None
    return (
        sum(overwritten_or_unreached(block) for node in nodes for block in blocks(node))
        + sum(has_one_answer(node) for node in nodes if isinstance(node, (ast.Compare, ast.BoolOp)))
        + sum(sets_a_thing_against_itself(node) for node in nodes if isinstance(node, (ast.Compare, ast.Call)))
        + sum(decides_nothing(node) for node in nodes if isinstance(node, ast.If))
        + sum(never_varies(node) for node in nodes if isinstance(node, ast.FunctionDef))
        + sum(only_one_pass_counts(node) for node in nodes if isinstance(node, ast.For))
        + sum(never_used(node) + replaced_while_walked(node) for node in nodes if isinstance(node, ast.FunctionDef))
    )


def run(versions: list[str]) -> bool:
    """Whether the second version of a file has more waste than the first."""
    before, after = map(count, versions)
    return before is not None and after is not None and after > before
