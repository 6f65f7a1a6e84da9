"""Slips in where a statement stands: its indentation, or its place among the others."""

from __future__ import annotations

import ast
from typing import Iterator

from . import kinds
from .program import Program, Slip, is_exit, is_literal, variables_changed, variables_read
from .source import Splice, blocks, last_line
from .weights import (
    COMMON,
    FAIRLY_LIKELY,
    LIKELY,
    PLAIN,
    POSSIBLE,
    PROBABLE,
    RARE,
    REMOTE,
    UNUSUAL,
)

FURTHEST_MOVE = 3
FEW_STATEMENTS = (1, 2, 3)


def slips(program: Program, node: ast.AST) -> Iterator[Slip]:
    if not isinstance(node, ast.stmt) or not program.starts_line(node) or program.is_elif(node):
        return
    yield from of_indentation(program, node)
    yield from of_order(program, node)
    if isinstance(node, (ast.For, ast.While)):
        yield from of_loop(program, node)
    if (
        isinstance(node, ast.If)
        and not node.orelse
        and not is_exit(node.body[-1])
        and program.starts_line(node.body[0])
        # Every few items is a choice of layout, and no slip.
        and not any(isinstance(part, ast.Mod) for part in ast.walk(node.test))
    ):
        always = lines_at(program, node.body[0].lineno, last_line(node), program.indent(node.lineno))
        edit = Splice(program.line_start(node.lineno), program.line_end(last_line(node)), always)
        yield Slip(edit, kinds.CONDITIONAL, POSSIBLE if variables_changed(node) else UNUSUAL)


def closing_blocks(program: Program, node: ast.stmt) -> Iterator[list[ast.stmt]]:
    """The blocks that end on the node's last line, outermost first."""
    while blocks(node):
        handlers = node.handlers if isinstance(node, ast.Try) and not (node.orelse or node.finalbody) else []
        block = handlers[-1].body if handlers else blocks(node)[-1]
        if program.starts_line(block[0]) and not program.is_elif(block[0]):
            yield block
        node = block[-1]


def lines_at(program: Program, first: int, last: int, indent: str) -> str:
    """These lines, moved so that the first has this indentation."""
    old = program.indent(first)
    lines = program.lines[first - 1 : last]
    return "\n".join(indent + line[len(old) :] if line.strip() and line.startswith(old) else line for line in lines)


def reindent(program: Program, first: int, last: int, indent: str) -> Splice:
    return Splice(program.line_start(first), program.line_end(last), lines_at(program, first, last, indent))


def of_indentation(program: Program, node: ast.stmt) -> Iterator[Slip]:
    outer = program.block_of(node)
    following = outer[outer.index(node) + 1 :]
    is_definition = isinstance(node, (ast.FunctionDef, ast.ClassDef))
    for depth, block in enumerate(closing_blocks(program, node)):
        for count in sorted({*FEW_STATEMENTS, len(block) - 1} & set(range(1, len(block)))):
            if is_definition and isinstance(block[-1], ast.Return):
                break  # It would stand outside its function.
            first = block[-count]
            ends_loop = isinstance(block[-1], ast.Return) and isinstance(program.parent(first), (ast.For, ast.While))
            starts_program = is_definition and node.name in variables_read(first)  # type: ignore[attr-defined]
            if ends_loop or starts_program:
                weight = PLAIN
            elif is_exit(first):
                weight = LIKELY
            else:
                weight = UNUSUAL if is_definition else COMMON
            edit = reindent(program, first.lineno, last_line(node), program.indent(node.lineno))
            yield Slip(edit, kinds.INDENTATION, weight / count / (1 + depth))
        for count in sorted({*FEW_STATEMENTS, len(following)} & set(range(1, len(following) + 1))):
            if not isinstance(following[0], (ast.FunctionDef, ast.ClassDef)) and not is_exit(block[-1]):
                edit = reindent(
                    program, following[0].lineno, last_line(following[count - 1]), program.indent(block[0].lineno)
                )
                is_break = isinstance(following[count - 1], (ast.Break, ast.Continue))
                yield Slip(edit, kinds.INDENTATION, (PROBABLE if is_break else COMMON) / count)


def move(program: Program, node: ast.stmt, beside: ast.stmt, after: bool) -> Splice:
    text = lines_at(program, node.lineno, last_line(node), program.indent(beside.lineno))
    place = program.line_end(last_line(beside)) if after else program.line_start(beside.lineno)
    removal = program.remove(node)
    if removal.text == "" and removal.end == len(program.text) and not program.text.endswith("\n"):
        removal = removal._replace(start=removal.start - 1)
    return program.together([removal, Splice(place, place, f"\n{text}" if after else f"{text}\n")])


def of_order(program: Program, node: ast.stmt) -> Iterator[Slip]:
    block = program.block_of(node)
    index = block.index(node)
    if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)):
        return
    may_start_program = block is program.tree.body and isinstance(node, (ast.Expr, ast.If))
    defined_later = (later for later in block[index:] if isinstance(later, ast.FunctionDef))
    if may_start_program and any(program.reads[later.name] for later in defined_later):
        yield Slip(move(program, node, block[-1], after=True), kinds.ORDER, LIKELY)
    changed, read = variables_changed(node), variables_read(node)
    for other in block[max(index - FURTHEST_MOVE, 0) : index + FURTHEST_MOVE + 1]:
        distance = block.index(other) - index
        if distance and program.starts_line(other) and not isinstance(other, (ast.FunctionDef, ast.ClassDef)):
            is_tied = changed & variables_read(other) or read & variables_changed(other) or is_exit(node)
            weight = POSSIBLE if is_tied else RARE if isinstance(node, ast.If) or isinstance(other, ast.If) else REMOTE
            if distance == 1 and not blocks(node) and is_a_guard(other, read):
                weight = FAIRLY_LIKELY
            yield Slip(move(program, node, other, after=distance > 0), kinds.ORDER, weight / abs(distance))


def is_a_guard(node: ast.stmt, names: set[str]) -> bool:
    """Whether it tests one of these variables and leaves, as if to protect a line that uses it."""
    return isinstance(node, ast.If) and is_exit(node.body[-1]) and bool(variables_read(node.test) & names)


def of_loop(program: Program, loop: ast.For | ast.While) -> Iterator[Slip]:
    first, last = loop.body[0], loop.body[-1]
    if not program.starts_line(first):
        return
    for node in loop.body:
        if isinstance(node, (ast.Assign, ast.Expr)) and len(loop.body) > 1:
            weight = (
                LIKELY
                if isinstance(node, ast.Assign) and is_literal(node.value)
                else POSSIBLE
                if node is first
                else UNUSUAL
            )
            yield Slip(move(program, node, loop, after=False), kinds.ORDER, weight)
    block = program.block_of(loop)
    for node in block[: block.index(loop)][-FURTHEST_MOVE:]:
        if isinstance(node, (ast.Assign, ast.Expr)) and program.starts_line(node):
            yield Slip(move(program, node, first, after=False), kinds.ORDER, POSSIBLE)
    if isinstance(last, ast.If) and loop.orelse:
        edit = reindent(program, else_line(program, loop.orelse), last_line(loop), program.indent(last.lineno))
        yield Slip(edit, kinds.INDENTATION, LIKELY)
    elif isinstance(last, ast.If):
        otherwise = next(closing_blocks(program, last), last.body)
        if is_exit(otherwise[-1]) and getattr(program.parent(otherwise[0]), "orelse", None) is otherwise:
            # An `else` that leaves the loop lets it look at only its first item.
            text = lines_at(program, otherwise[0].lineno, last_line(loop), program.indent(loop.lineno))
            edit = Splice(program.line_start(else_line(program, otherwise)), program.line_end(last_line(loop)), text)
            yield Slip(edit, kinds.FLOW, PROBABLE)


def else_line(program: Program, block: list[ast.stmt]) -> int:
    lines = range(block[0].lineno, 0, -1)
    return next((line for line in lines if program.lines[line - 1].lstrip().startswith("else")), block[0].lineno)
