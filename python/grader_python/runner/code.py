"""A student's file, compiled once however many forks run it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast
    from types import CodeType
    from typing import Any

# The value of `ast.PyCF_ONLY_AST`. Importing that module would cost half a Python start.
SYNTAX_TREE = 0x400
FUTURE_FLAGS = 0x1FE0000


class Code:
    def __init__(self, source: bytes | ast.Module, path: str) -> None:
        self.source, self.path = source, path
        self._whole: CodeType | None = None
        self._statements: list[CodeType | None] | None = None

    def whole(self) -> CodeType:
        if self._whole is None:
            self._whole = compile(self.source, self.path, "exec", dont_inherit=True)
        return self._whole

    def statements(self) -> list[CodeType | None]:
        """Each statement at the top of the file, with None for a call of `main`."""
        if self._statements is None:
            tree: Any = compile(self.source, self.path, "exec", SYNTAX_TREE, dont_inherit=True)
            flags = 0
            statements: list[CodeType | None] = []
            for statement in tree.body:
                code = compile(type(tree)([statement], []), self.path, "exec", flags, dont_inherit=True)
                flags |= code.co_flags & FUTURE_FLAGS
                statements.append(None if calls_main(statement) else code)
            self._statements = statements
        return self._statements


def calls_main(statement: Any) -> bool:
    if type(statement).__name__ != "Expr" or type(statement.value).__name__ != "Call":
        return False
    return getattr(statement.value.func, "id", None) == "main"
