"""Tests that cannot come out as the student means them to, whatever the values."""

from __future__ import annotations

import ast
from types import FrameType

from . import probes
from .probes import look_up
from .sightings import Kind, Sighting, note, shown
from .source import Source, called, name_of, own, returned

QUOTED = Kind(
    "`True` and `False` are in quotes",
    'In quotes they are only text, and any text counts as true, even "False". Write them without quotes.',
)
ALWAYS_TEXT = Kind(
    "What is typed is always text",
    "`input` gives a string even for digits, so its type tells nothing. Ask `isalpha()` or `isdigit()` instead.",
)
NOT_CALLED = Kind(
    "A function is named but not called",
    "Without `()` it does not run, and the function itself counts as true.",
)
COMPARED_AND_DROPPED = Kind(
    "`==` compares, and does not assign",
    "`==` only asks whether two values are equal. To give a variable a value, use one `=`.",
)
TESTS_OF_A_TYPE = {"str": "isalpha", "int": "isdigit"}


def quoted(source: Source) -> None:
    def watch(constant: ast.Constant, function: ast.FunctionDef, others: list[ast.Constant]) -> None:
        verb = "returned" if constant in returned(function) else "used"

        def see(value: object, _: FrameType) -> None:
            message = f"`{function.name}` {verb} the text {shown(value)}, which is not the value {value}."
            what_if = [source.replace(other, str(other.value)) for other in others]
            note(Sighting(QUOTED, source, constant, message, "gain", [what_if]))

        probes.on_value(constant, see)

    words = [it for it in source.every(ast.Constant) if it.value in ("True", "False")]
    for function in source.functions.values():
        for constant in (it for it in own(function, ast.Constant) if it in words):
            watch(constant, function, words)


def types_of_text(source: Source) -> None:
    def watch(test: ast.expr, subject: ast.expr, wanted: str, is_negated: bool) -> None:
        def see(_: object, frame: FrameType) -> None:
            value = look_up(frame, subject)
            if isinstance(value, str) and not value.isalpha():
                message = f"`{source.code(subject)}` was {shown(value)}, and its type was still `str`."
                meant = f"({'not ' * is_negated}{source.code(subject)}.{TESTS_OF_A_TYPE[wanted]}())"
                note(Sighting(ALWAYS_TEXT, source, test, message, "gain", [[source.replace(test, meant)]]))

        probes.on_value(test, see)

    for test in source.every(ast.Compare):
        left, wanted = test.left, name_of(test.comparators[0])
        if isinstance(left, ast.Call) and called(left) == "type" and left.args and wanted in TESTS_OF_A_TYPE:
            watch(test, left.args[0], wanted, isinstance(test.ops[0], (ast.NotEq, ast.IsNot)))
    for call in source.every(ast.Call):
        if called(call) == "isinstance" and len(call.args) == 2 and name_of(call.args[1]) in TESTS_OF_A_TYPE:
            watch(call, call.args[0], name_of(call.args[1]), is_negated=False)


def not_called(source: Source) -> None:
    def watch(node: ast.expr) -> None:
        def see(value: object, _: FrameType) -> None:
            if type(value) in (type(len), type(watch)):
                message = f"`{source.code(node)}` is the function itself, and not its answer, so it never ran."
                what_if = source.replace(node, f"{source.code(node)}()")
                note(Sighting(NOT_CALLED, source, node, message, "gain", [[what_if]]))

        probes.on_value(node, see)

    named: list[ast.Name | ast.Attribute] = [node for node in source.every(ast.Name) if node.id in source.functions]
    for node in named + source.every(ast.Attribute):
        parent = source.parents[node]
        is_tested = isinstance(parent, (ast.If, ast.While, ast.BoolOp, ast.UnaryOp, ast.Compare))
        if isinstance(node.ctx, ast.Load) and (is_tested or isinstance(parent, (ast.Expr, ast.Assign))):
            watch(node)


def compared_and_dropped(source: Source) -> None:
    def watch(statement: ast.Expr, test: ast.Compare) -> None:
        def see(value: object, frame: FrameType) -> None:
            if value is False and (old := look_up(frame, test.left)) is not probes.MISSING:
                left, right = source.code(test.left), source.code(test.comparators[0])
                message = f"`{source.code(test)}` changed nothing, so `{left}` is still {shown(old)}."
                what_if = source.replace(statement, f"{left} = {right}")
                note(Sighting(COMPARED_AND_DROPPED, source, statement, message, "change", [[what_if]]))

        probes.on_value(test, see)

    for statement in source.every(ast.Expr):
        if isinstance(test := statement.value, ast.Compare) and isinstance(test.ops[0], ast.Eq):
            watch(statement, test)


FINDERS = [quoted, types_of_text, not_called, compared_and_dropped]
