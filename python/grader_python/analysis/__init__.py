"""Reads a student's file with Python's own parser. Nothing in the file is run."""

from __future__ import annotations

import ast

from .parsing import parse


def run(file: str) -> dict[str, object]:
    """The file's `Outline`, as `outline.rs` in the engine reads it."""
    from .outline import outline
    from .uses import uses

    with open(file, encoding="utf-8-sig", errors="replace") as source:
        text = source.read()
    try:
        tree, error = parse(text, file), None
    except SyntaxError as raised:
        tree, error = ast.Module([], []), describe(raised, file)
    return {"error": error, **outline(text, tree), "uses": uses(tree)}


def describe(error: SyntaxError, file: str) -> dict[str, object]:
    place = {"file": file, "line": error.lineno or 1, "source": error.text or ""}
    return {"kind": type(error).__name__, "message": error.msg, "place": place}
