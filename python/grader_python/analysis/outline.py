"""A file's functions, names, comments and layout."""

from __future__ import annotations

import ast
import io
import tokenize

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
INDENT_CHARACTERS = ("\t", " ")


def read_tokens(text: str) -> list[tokenize.TokenInfo]:
    """Return the tokens up to the first that cannot be read."""
    tokens: list[tokenize.TokenInfo] = []
    try:
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            tokens.append(token)  # noqa: PERF402 - the tokens before an error are kept
    except (tokenize.TokenError, SyntaxError):
        pass
    return tokens


def header_lines(tokens: list[tokenize.TokenInfo]) -> int:
    count = 0
    for token in tokens:
        if token.type == tokenize.COMMENT:
            count += 1
        elif token.type not in (tokenize.NL, tokenize.NEWLINE, tokenize.STRING):
            break
    return count


def top_text(tokens: list[tokenize.TokenInfo]) -> str:
    parts = []
    for token in tokens:
        if token.string in ("def", "class"):
            break
        if token.type == tokenize.COMMENT or (token.type == tokenize.STRING and token.start[1] == 0):
            parts.append(token.string)
    return "\n".join(parts)


def indented_lines(tokens: list[tokenize.TokenInfo]) -> list[int]:
    indents = [token for token in tokens if token.type == tokenize.INDENT]
    firsts = [next((t.start[0] for t in indents if character in t.string), 0) for character in INDENT_CHARACTERS]
    return [line for line in firsts if line]


def is_constant(node: ast.AST | None) -> bool:
    return node is None or not any(isinstance(inner, (ast.Name, ast.Call)) for inner in ast.walk(node))


def is_stub(statement: ast.stmt) -> bool:
    if isinstance(statement, (ast.Return, ast.Assign)):
        return is_constant(statement.value) or isinstance(statement.value, ast.Name)
    return isinstance(statement, (ast.Pass, ast.Expr, ast.Raise))


def is_unwritten(node: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    """Whether the function is a placeholder. One that prints what it is given, or names a constant, is not."""
    last = node.body[-1]
    names = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
    parameters = {parameter.arg for parameter in node.args.args}
    if not all(is_stub(statement) for statement in node.body):
        return False
    if isinstance(last, ast.Return):
        return bool(parameters) and parameters.isdisjoint(names)
    return names <= {"NotImplementedError"} or len(parameters - names) > max(1, len(parameters) / 2)


def has_comment(node: ast.FunctionDef | ast.AsyncFunctionDef, lines: list[str], comments: set[int]) -> bool:
    above = min([node.lineno] + [decorator.lineno for decorator in node.decorator_list]) - 1
    if above > 1 and not lines[above - 1].strip():
        above -= 1
    heading = lines[above - 1].strip() if above else ""
    described_above = above > 1 and (heading.startswith("#") or heading.endswith(('"""', "'''")))
    return described_above or any(node.lineno <= line <= (node.end_lineno or 0) for line in comments)


def called_name(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def functions(tree: ast.Module, lines: list[str], comments: set[int]) -> list[dict[str, object]]:
    found = [node for node in ast.walk(tree) if isinstance(node, FUNCTIONS)]
    nested = {inner for node in found for inner in ast.walk(node) if inner is not node}
    return [
        {
            "name": node.name,
            "line": node.lineno,
            "nested": node in nested,
            "docstring": bool((ast.get_docstring(node) or "").strip()),
            "comment": has_comment(node, lines, comments),
            "stub": all(is_stub(statement) for statement in node.body),
            "unwritten": is_unwritten(node),
            "loop_sizes": [
                sum(isinstance(inner, ast.stmt) for inner in ast.walk(loop)) - 1
                for loop in ast.walk(node)
                if isinstance(loop, (ast.While, ast.For))
            ],
            "calls": sorted({called_name(call) for call in ast.walk(node) if isinstance(call, ast.Call)}),
        }
        for node in sorted(found, key=lambda node: node.lineno)
    ]


def names(tree: ast.Module) -> list[dict[str, object]]:
    # `Play = namedtuple(...)` makes a class, and a class is named in capitals.
    classes = {
        target
        for node in tree.body
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call)
        if "named" in called_name(node.value).lower()
        for target in node.targets
    }
    found: list[tuple[int, str, bool]] = []
    for node in ast.walk(tree):
        if isinstance(node, FUNCTIONS):
            found.append((node.lineno, node.name, True))
        elif isinstance(node, ast.arg):
            found.append((node.lineno, node.arg, False))
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node not in classes:
            found.append((node.lineno, node.id, False))
    return [{"name": name, "line": line, "function": function} for line, name, function in sorted(found)]


def outline(text: str, tree: ast.Module) -> dict[str, object]:
    tokens = read_tokens(text)
    comments = {token.start[0] for token in tokens if token.type == tokenize.COMMENT}
    return {
        "header_lines": header_lines(tokens),
        "top_text": top_text(tokens)[:20_000],
        "indented_lines": indented_lines(tokens),
        "functions": functions(tree, text.split("\n"), comments)[:1000],
        "names": names(tree)[:5000],
    }
