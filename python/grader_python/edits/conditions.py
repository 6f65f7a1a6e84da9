"""Slips in operators and conditions."""

from __future__ import annotations

import ast
from typing import Iterator

from . import kinds
from .program import COLLECTIONS, NUMBERS, Program, Slip, Variable, is_literal, item_types, variables_read
from .source import AND, ATOM, COMPARISON, NOT, OR, SUM, is_text, name_of, operations
from .weights import (
    COMMON,
    LIKELY,
    MUCH_LESS,
    MUCH_MORE,
    PLAIN,
    POSSIBLE,
    PROBABLE,
    RARE,
    UNUSUAL,
    USUAL,
)

# For each operator as it is written, those that may have been meant.
COMPARISONS: dict[str, dict[str, float]] = {
    "<": {"<=": COMMON, ">": USUAL, ">=": POSSIBLE, "==": UNUSUAL, "!=": UNUSUAL},
    "<=": {"<": COMMON, ">=": USUAL, ">": POSSIBLE, "==": POSSIBLE, "!=": UNUSUAL},
    ">": {">=": COMMON, "<": USUAL, "<=": POSSIBLE, "==": UNUSUAL, "!=": UNUSUAL},
    ">=": {">": COMMON, "<=": USUAL, "<": POSSIBLE, "==": POSSIBLE, "!=": UNUSUAL},
    "==": {"!=": COMMON, ">=": POSSIBLE, "<=": POSSIBLE, ">": UNUSUAL, "<": UNUSUAL, "in": POSSIBLE},
    "!=": {"==": COMMON, ">": POSSIBLE, "<": POSSIBLE, ">=": UNUSUAL, "<=": UNUSUAL, "not in": POSSIBLE},
    "in": {"not in": COMMON, "==": UNUSUAL},
    "not in": {"in": COMMON, "!=": UNUSUAL},
    "is": {"==": LIKELY, "is not": USUAL},
    "is not": {"!=": LIKELY, "is": USUAL},
}
ARITHMETIC: dict[str, dict[str, float]] = {
    "+": {"-": USUAL, "*": POSSIBLE},
    "-": {"+": USUAL, "//": RARE},
    "*": {"+": USUAL, "**": UNUSUAL, "/": UNUSUAL, "//": UNUSUAL},
    "/": {"//": COMMON, "*": POSSIBLE, "%": UNUSUAL},
    "//": {"/": USUAL, "%": USUAL, "*": UNUSUAL},
    "%": {"//": USUAL, "/": UNUSUAL},
    "**": {"*": USUAL},
    "^": {"**": LIKELY},
    "&": {"and": LIKELY},
    "|": {"or": LIKELY},
}
# Tests that are often left out, each with its opposite.
TEXT_TESTS = {
    "len({0}) == 1": "len({0}) != 1",
    "len({0}) >= 3": "len({0}) < 3",
    "len({0}) >= 4": "len({0}) < 4",
    "{0}.isalpha()": "not {0}.isalpha()",
    "{0}.islower()": "not {0}.islower()",
    "{0}.isdigit()": "not {0}.isdigit()",
}
SHOWN_BY = {"{0}.islower()": "small letters", "{0}.isdigit()": "digits"}


def slips(program: Program, node: ast.AST) -> Iterator[Slip]:
    if isinstance(node, ast.Compare):
        yield from of_comparison(program, node)
    elif isinstance(node, ast.BoolOp):
        yield from of_logic(program, node)
    elif isinstance(node, (ast.BinOp, ast.AugAssign)):
        yield from of_arithmetic(program, node)
    elif isinstance(node, ast.UnaryOp):
        kind = kinds.NEGATION if isinstance(node.op, ast.Not) else kinds.OPERATOR
        weight = COMMON if kind == kinds.NEGATION else UNUSUAL if is_literal(node) else USUAL
        yield Slip(program.keep_only(node, node.operand), kind, weight)
    elif isinstance(node, ast.IfExp):
        yield Slip(program.exchange(node.body, node.orelse), kinds.NEGATION, USUAL)
        yield from (
            Slip(program.keep_only(node, part), kinds.CONDITION_STRICT, RARE) for part in (node.body, node.orelse)
        )
    if isinstance(node, ast.expr) and is_condition(program, node):
        is_negated = isinstance(node, ast.UnaryOp) or isinstance(program.parent(node), ast.UnaryOp)
        if not is_negated and not isinstance(node, (ast.Compare, ast.Constant)):
            weight = POSSIBLE if isinstance(node, ast.BoolOp) else COMMON
            yield Slip(program.replace(node, f"not {program.code(node, COMPARISON)}", NOT), kinds.NEGATION, weight)
        if not isinstance(program.parent(node), (ast.BoolOp, ast.UnaryOp)):
            yield from missing_tests(program, node)


def is_condition(program: Program, node: ast.expr) -> bool:
    parent = program.parent(node)
    if isinstance(parent, (ast.Return, ast.Assign, ast.GeneratorExp, ast.ListComp)):
        return program.types(node) == {"bool"}
    is_filter = isinstance(parent, ast.comprehension) and node in parent.ifs
    return is_filter or getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp)


def of_comparison(program: Program, node: ast.Compare) -> Iterator[Slip]:
    for left, written, right in operations(node):
        types = program.types(right)
        for operator, weight in COMPARISONS[written].items():
            # In `4 <= n <= 12`, `!=` would only move the fault to a value that no case tries.
            if len(node.ops) > 1 and written[0] in "<>" and operator[0] not in "<>":
                continue
            if written in ("==", "!=") and operator[0] in "<>" and types and not types & NUMBERS:
                weight *= MUCH_LESS
            elif written in ("==", "!=") and operator.endswith("in"):
                weight *= (
                    MUCH_MORE if item_types(program.traits(right) - {"str"}) & program.types(left) else "str" in types
                )
            for edit in program.replace_operator(left, right, written, operator):
                is_for_a_text = "str" in types and written[0] not in "<>"
                yield Slip(edit, kinds.COMPARISON, weight, text_test=node if is_for_a_text else None)
        if (
            len(node.ops) == 1
            and written in ("<", ">")
            and isinstance(right, ast.Constant)
            and type(right.value) is int
        ):
            nearest = right.value + (1 if written == ">" else -1)
            edit = program.replace(node, f"{program.code(left, SUM)} == {nearest}", COMPARISON)
            yield Slip(edit, kinds.COMPARISON, POSSIBLE)
        if len(node.ops) == 1 and written.endswith("in"):
            yield Slip(program.exchange(left, right), kinds.SWAPPED, USUAL)
            yield from of_membership(program, node, written == "in")


def of_membership(program: Program, node: ast.Compare, is_in: bool) -> Iterator[Slip]:
    """`in` is often written where the place or the number of times matters."""
    item, whole = program.code(node.left), program.code(node.comparators[0], ATOM)
    if "str" in program.types(node.comparators[0]):
        text = f"{'' if is_in else 'not '}{whole}.startswith({item})"
        yield Slip(program.replace(node, text, ATOM if is_in else NOT), kinds.COMPARISON, POSSIBLE)
    for outer in program.ancestors(node):
        for loop in getattr(outer, "generators", [outer]):
            if isinstance(loop, (ast.For, ast.comprehension)) and name_of(loop.target) == item:
                walked = program.code(loop.iter, ATOM)
                text = f"{walked}.count({item}) {'<=' if is_in else '>'} {whole}.count({item})"
                yield Slip(program.replace(node, text, COMPARISON), kinds.CONDITION_LOOSE, POSSIBLE)


def of_logic(program: Program, node: ast.BoolOp) -> Iterator[Slip]:
    written, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
    swaps = [
        edit for left, _, right in operations(node) for edit in program.replace_operator(left, right, written, other)
    ]
    yield from (Slip(edit, kinds.LOGIC, COMMON) for edit in [*swaps, *([program.together(swaps)] if swaps else [])])
    binding = AND if written == "and" else OR
    for index, value in enumerate(node.values):
        others = [program.code(kept, binding) for kept in node.values if kept is not value]
        yield Slip(program.replace(node, f" {written} ".join(others), binding), kinds.CONDITION_STRICT, UNUSUAL)
        if index:
            yield Slip(program.exchange(node.values[index - 1], value), kinds.SWAPPED, UNUSUAL)
    first, bare = node.values[0], [value for value in node.values[1:] if is_literal(value)]
    for left, operator, _ in operations(first) if isinstance(first, ast.Compare) and bare else ():
        # This is `answer == "y" or "yes"`, which always holds.
        spelt_out = [program.replace(value, f"{program.code(left)} {operator} {program.code(value)}") for value in bare]
        yield Slip(program.together(spelt_out), kinds.LOGIC, PLAIN)
        yield Slip(program.together(spelt_out + swaps), kinds.LOGIC, PROBABLE)


def of_arithmetic(program: Program, node: ast.BinOp | ast.AugAssign) -> Iterator[Slip]:
    for left, written, right in operations(node):
        is_numeric = not (is_text(left) or program.types(left) - NUMBERS or program.types(right) - NUMBERS)
        for operator, weight in ARITHMETIC[written].items():
            if is_numeric or written in "&|" or not is_text(left) and operator == "+":
                yield from (
                    Slip(edit, kinds.OPERATOR, weight)
                    for edit in program.replace_operator(left, right, written, operator)
                )
        if isinstance(node, ast.AugAssign):
            yield from (
                Slip(edit, kinds.OVERWRITTEN, POSSIBLE)
                for edit in program.replace_operator(left, right, written + "=", "=")
            )
            if written == "+" and not is_numeric:
                target = program.code(left)
                yield Slip(
                    program.replace(node, f"{target} = {program.code(right, SUM)} + {target}"), kinds.SWAPPED, UNUSUAL
                )
            continue
        if not program.is_printed(node) or is_numeric:
            if (written == "+") != is_numeric and written != "*":
                yield Slip(program.exchange(left, right), kinds.SWAPPED, USUAL)
            for kept, dropped in ((left, right), (right, left)):
                is_one = isinstance(dropped, ast.Constant) and dropped.value == 1
                yield Slip(
                    program.keep_only(node, kept),
                    kinds.OFF_BY_ONE if is_one else kinds.UNWANTED,
                    COMMON if is_one else UNUSUAL,
                )
        yield from regrouped(program, node, written)


def regrouped(program: Program, node: ast.BinOp, written: str) -> Iterator[Slip]:
    """Moves the brackets: `a + b / c` for `(a + b) / c`, and `f(a) * b` for `f(a * b)`."""
    left, right = program.code(node.left, SUM), program.code(node.right, SUM)
    if isinstance(node.right, ast.BinOp):
        for inner, operator, outer in operations(node.right):
            text = f"({left} {written} {program.code(inner, SUM)}) {operator} {program.code(outer, ATOM)}"
            yield Slip(program.replace(node, text, SUM), kinds.BRACKET, UNUSUAL)
    if isinstance(node.left, ast.BinOp) and program.types(node) & NUMBERS:
        for outer, operator, inner in operations(node.left):
            text = f"{program.code(outer, ATOM)} {operator} ({program.code(inner, SUM)} {written} {right})"
            yield Slip(program.replace(node, text, SUM), kinds.BRACKET, UNUSUAL)
    if isinstance(node.left, ast.Call) and len(node.left.args) == 1 and left.endswith(")"):
        yield Slip(program.replace(node, f"{left[:-1]} {written} {right})"), kinds.BRACKET, UNUSUAL)


def is_test_for_a_text(node: ast.Compare) -> bool:
    return isinstance(node.left, ast.Name) and isinstance(node.ops[0], ast.Eq) and is_text(node.comparators[0])


def is_given_text(program: Program, node: ast.expr, unused: Variable) -> bool:
    """An unused parameter was never seen to have a value, but its calls show what it is given."""
    function = program.scope(node)
    names = program.parameters(function)[0] if isinstance(function, ast.FunctionDef) else []
    name = getattr(function, "name", "")
    calls = (call for call in program.nodes if isinstance(call, ast.Call) and name_of(call) == name)
    given = (value for call in calls for parameter, value in zip(names, call.args) if parameter == unused.code)
    return "str" in unused.types or any("str" in program.types(value) for value in given)


def missing_tests(program: Program, node: ast.expr) -> Iterator[Slip]:
    """Joins one more test to a condition."""
    named, variables = variables_read(node), program.variables(node)
    text_test = node if isinstance(node, ast.Compare) and is_test_for_a_text(node) else None

    def joined(test: str, opposite: str, kind: str, weight: float) -> Iterator[Slip]:
        yield Slip(program.replace(node, f"{test} and {program.code(node, AND)}", AND), kind, weight)
        # With `or`, a test that always holds would take the place of an answer that is returned.
        if isinstance(program.parent(node), ast.Return) and kind == kinds.CONDITION_LOOSE:
            return
        # The new test goes first, where it can guard the old. A test for a text needs no guard, and
        # keeps its place so that the proof can see whether it ever matches.
        tests = (program.code(node, OR), opposite) if text_test else (opposite, program.code(node, OR))
        yield Slip(program.replace(node, " or ".join(tests), OR), kind, weight, text_test=text_test)

    for subject in (variable for variable in variables if variable.code in named and not variable.is_global):
        if subject.traits & {"empty", "NoneType"}:
            yield from joined(subject.code, f"not {subject.code}", kinds.EMPTY, UNUSUAL)
        if "str" in subject.types:
            for test, opposite in TEXT_TESTS.items():
                # A test that no value passes would only switch the old one off.
                if test in SHOWN_BY and SHOWN_BY[test] not in subject.traits:
                    continue
                weight = POSSIBLE if "isalpha" in test and "signs in a word" in subject.traits else RARE
                tests = test.format(subject.code), opposite.format(subject.code)
                yield from joined(*tests, kinds.CONDITION_LOOSE, weight)
        for other in (variable for variable in variables if variable is not subject):
            weight = USUAL if other.is_unused else RARE
            may_hold = other.types & COLLECTIONS or other.is_unused and not is_given_text(program, node, other)
            if may_hold and subject.types & {"str", "int"}:
                tests = f"{subject.code} in {other.code}", f"{subject.code} not in {other.code}"
                yield from joined(*tests, kinds.CONDITION_LOOSE, weight)
                yield from joined(tests[1], tests[0], kinds.CONDITION_LOOSE, weight)
            if "str" in subject.types and ("str" in other.types or other.is_unused):
                test = f"{subject.code}.startswith({other.code})"
                is_looked_up = isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn))
                likelihood = max(weight, POSSIBLE) if is_looked_up and not other.is_global else weight
                yield from joined(test, f"not {test}", kinds.CONDITION_LOOSE, likelihood)
            if "int" in subject.types and other.types & {"str", "list", "tuple"} and other.code in named:
                bound = f"len({other.code})"
                yield from joined(
                    f"{subject.code} < {bound}", f"{subject.code} >= {bound}", kinds.CONDITION_LOOSE, UNUSUAL
                )
