"""A file's text and syntax tree, and the ways of writing an edit to it."""

from __future__ import annotations

import ast
import bisect
import os
import re
from typing import TYPE_CHECKING, Iterable, Iterator, NamedTuple

from ..analysis.parsing import parse

if TYPE_CHECKING:
    from ..replay.job import Edit

# How tightly an expression binds, for deciding where brackets are needed.
LOOSEST, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, ATOM = range(9)
SYMBOLS: dict[type[ast.AST], str] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.And: "and",
    ast.Or: "or",
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.BitXor: "^",
    ast.BitAnd: "&",
    ast.BitOr: "|",
}


class Splice(NamedTuple):
    """Puts `text` in place of the characters from `start` to `end`."""

    start: int
    end: int
    text: str


class Text:
    """A file, which need not parse. Lines count from 1."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self.lines = text.split("\n")
        self.starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def line_start(self, line: int) -> int:
        return self.starts[line - 1]

    def line_end(self, line: int) -> int:
        return self.starts[line - 1] + len(self.lines[line - 1])

    def line_at(self, offset: int) -> int:
        return bisect.bisect_right(self.starts, offset)

    def indent(self, line: int) -> str:
        text = self.lines[line - 1]
        return text[: len(text) - len(text.lstrip())]

    def apply(self, edit: Splice) -> str:
        return self.text[: edit.start] + edit.text + self.text[edit.end :]

    def together(self, edits: Iterable[Splice]) -> Splice:
        """One edit that does the work of several which do not overlap."""
        first, *others = sorted(edits)
        for edit in others:
            first = Splice(first.start, edit.end, first.text + self.text[first.end : edit.start] + edit.text)
        return first

    def as_edit(self, splice: Splice) -> Edit:
        """The same change in whole lines, from the first that differs."""
        start, end, text = splice
        while start < end and text and self.text[start] == text[0]:
            start, text = start + 1, text[1:]
        first, last = self.line_at(start), self.line_at(end)
        old = self.lines[first - 1 : last]
        new = (self.text[self.line_start(first) : start] + text + self.text[end : self.line_end(last)]).split("\n")
        while len(old) > 1 and new and old[-1] == new[-1]:
            del old[-1], new[-1]
        return {"file": self.path, "line": first, "old": old, "new": new}


class Source(Text):
    """A file that parses."""

    def __init__(self, path: str, text: str) -> None:
        super().__init__(path, text)
        self.tree = parse(text, path)
        self.parents = {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    def offset(self, line: int, column: int) -> int:
        """`ast` counts columns in bytes of UTF-8."""
        return self.starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode(errors="ignore"))

    def start(self, node: ast.expr | ast.stmt | ast.arg) -> int:
        return self.offset(node.lineno, node.col_offset)

    def end(self, node: ast.expr | ast.stmt | ast.arg) -> int:
        return self.offset(last_line(node), node.end_col_offset or 0)

    def code(self, node: ast.expr | ast.stmt, binding: int = LOOSEST) -> str:
        """The node's text, in brackets if it binds less tightly than `binding`."""
        text = self.text[self.start(node) : self.end(node)]
        return f"({text})" if binding_of(node) < binding else text

    def parent(self, node: ast.AST) -> ast.AST:
        parent = self.parents[node]
        # Python 3.8 puts a node of its own round a subscript.
        return self.parents[parent] if type(parent).__name__ == "Index" else parent

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def statement(self, node: ast.AST) -> ast.stmt:
        return next(outer for outer in (node, *self.ancestors(node)) if isinstance(outer, ast.stmt))

    def replace(self, node: ast.expr | ast.stmt, text: str, binding: int = ATOM) -> Splice:
        """`binding` is that of `text`, which gets brackets if the node's place needs them."""
        start, end = self.start(node), self.end(node)
        has_brackets = self.text[start - 1 : start] == "(" and self.text[end : end + 1] == ")"
        if binding < self.binding_needed(node) and not has_brackets:
            text = f"({text})"
        return Splice(start, end, text)

    def binding_needed(self, node: ast.AST) -> int:
        parent = self.parents[node]
        if isinstance(parent, (ast.BoolOp, ast.UnaryOp)):
            return binding_of(parent)
        if isinstance(parent, (ast.Compare, ast.BinOp)):
            return binding_of(parent) + (isinstance(parent, ast.Compare) or node is parent.right)
        if isinstance(parent, (ast.Attribute, ast.Subscript)) and node is parent.value:
            return ATOM
        return LOOSEST

    def keep_only(self, node: ast.expr, part: ast.expr) -> Splice:
        return self.replace(node, self.code(part), binding_of(part))

    def exchange(self, one: ast.expr, other: ast.expr) -> Splice:
        return self.together([self.keep_only(one, other), self.keep_only(other, one)])

    def rename(self, node: ast.Name | ast.Attribute, name: str) -> Splice:
        return Splice(self.end(node) - len(name_of(node)), self.end(node), name)

    def replace_keyword(self, node: ast.stmt, written: str, keyword: str) -> Splice:
        return Splice(self.start(node), self.start(node) + len(written), keyword)

    def replace_operator(self, left: ast.expr, right: ast.expr, written: str, operator: str) -> Iterator[Splice]:
        """Changes the operator between two nodes, past any brackets and comments."""
        pattern = re.compile(r"(?:[\s()\\]|#.*\n)*(" + r"\s+".join(map(re.escape, written.split())) + ")")
        if found := pattern.match(self.text, self.end(left), self.start(right)):
            before, after = self.text[found.start(1) - 1], self.text[found.end(1)]
            if operator.isalpha() or " " in operator:
                operator = " " * (not before.isspace()) + operator + " " * (not after.isspace())
            yield Splice(found.start(1), found.end(1), operator)

    def starts_line(self, node: ast.stmt) -> bool:
        return self.start(node) == self.line_start(node.lineno) + len(self.indent(node.lineno))

    def insert_after(self, node: ast.stmt, code: str) -> Splice:
        end = self.line_end(last_line(node))
        return Splice(end, end, self.indented(node, "\n" + code))

    def insert_before(self, node: ast.stmt, code: str) -> Splice:
        return Splice(self.start(node), self.start(node), self.indented(node, code + "\n"))

    def indented(self, node: ast.stmt, code: str) -> str:
        """Later lines of `code` get the node's indentation, and each tab in it is one more level."""
        inner = (other for other in self.parents if isinstance(other, ast.stmt) and other.col_offset)
        level = next(filter(None, (self.indent(other.lineno) for other in inner)), "    ") if "\t" in code else ""
        return code.replace("\t", level).replace("\n", "\n" + self.indent(node.lineno))

    def remove(self, node: ast.stmt) -> Splice:
        if len(self.block_of(node)) == 1 or not self.starts_line(node):
            return self.replace(node, "pass")
        return Splice(self.line_start(node.lineno), min(self.line_end(last_line(node)) + 1, len(self.text)), "")

    def block_of(self, node: ast.stmt) -> list[ast.stmt]:
        return next(block for block in blocks(self.parents[node]) if node in block)


def read(path: str) -> Text | None:
    """A `Source` if the file parses, and `None` if it is not UTF-8."""
    try:
        with open(path, encoding="utf-8", newline="") as file:
            text = file.read()
    except (OSError, UnicodeError):
        return None
    try:
        return Source(path, text)
    except SyntaxError:
        return Text(path, text)


def read_with_imports(paths: list[str]) -> list[Text]:
    """These files, and those beside the first that they import."""
    paths, files = list(paths), []
    for path in paths:
        if file := read(path):
            files.append(file)
        if isinstance(file, Source):
            paths.extend(sorted(set(imported_files(file, os.path.dirname(paths[0]))) - set(paths)))
    return files


def imported_files(source: Source, folder: str) -> Iterator[str]:
    for node in source.parents:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            package = getattr(node, "module", None) or ""
            for module in [package, *(f"{package}.{alias.name}" for alias in node.names)]:
                path = os.path.join(folder, *module.split(".")) + ".py"
                if os.path.isfile(path):
                    yield path


def binding_of(node: ast.AST) -> int:
    if isinstance(node, ast.BoolOp):
        return OR if isinstance(node.op, ast.Or) else AND
    if isinstance(node, ast.UnaryOp):
        return NOT if isinstance(node.op, ast.Not) else SIGN
    if isinstance(node, ast.BinOp):
        return SUM if isinstance(node.op, (ast.Add, ast.Sub)) else PRODUCT
    if isinstance(node, ast.Compare):
        return COMPARISON
    return LOOSEST if isinstance(node, (ast.IfExp, ast.Lambda, ast.NamedExpr)) else ATOM


def last_line(node: ast.expr | ast.stmt | ast.arg) -> int:
    return node.end_lineno or node.lineno


def blocks(node: ast.AST) -> list[list[ast.stmt]]:
    """The lists of statements that lie directly in this node."""
    found = (getattr(node, field, None) for field in ("body", "orelse", "finalbody"))
    return [block for block in found if isinstance(block, list) and block]


def name_of(node: ast.AST) -> str:
    """The last name in `name`, `value.name` or a call of either. It is empty for anything else."""
    node = node.func if isinstance(node, ast.Call) else node
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def is_text(node: ast.AST) -> bool:
    return isinstance(node, ast.JoinedStr) or isinstance(node, ast.Constant) and isinstance(node.value, str)


def operations(node: ast.AST) -> Iterator[tuple[ast.expr, str, ast.expr]]:
    """Each operator of the node as it is written, between its two operands."""
    found: Iterable[tuple[ast.expr, ast.AST, ast.expr]] = ()
    if isinstance(node, ast.Compare):
        found = zip([node.left, *node.comparators], node.ops, node.comparators)
    elif isinstance(node, ast.BoolOp):
        found = ((left, node.op, right) for left, right in zip(node.values, node.values[1:]))
    elif isinstance(node, ast.BinOp):
        found = [(node.left, node.op, node.right)]
    elif isinstance(node, ast.AugAssign):
        found = [(node.target, node.op, node.value)]
    return ((left, SYMBOLS[type(operator)], right) for left, operator, right in found if type(operator) in SYMBOLS)
