"""The one place where a student's text becomes a syntax tree."""

from __future__ import annotations

import ast


def parse(text: str, path: str) -> ast.Module:
    """Raise `SyntaxError` for any text that Python would not run."""
    # The parser alone accepts a stray `return`.
    if error := syntax_error(text, path):
        raise error
    return ast.parse(text, path)


def syntax_error(text: str, path: str = "<edited>") -> SyntaxError | None:
    try:
        compile(text, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error))
    return None
