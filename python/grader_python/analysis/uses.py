"""A file's imports, calls and constructs."""

from __future__ import annotations

import ast
import builtins

MOST_USES = 10_000
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
CONSTRUCTS: dict[str, tuple[type, ...]] = {
    "for": (ast.For, ast.AsyncFor),
    "while": (ast.While,),
    "loop": (ast.For, ast.AsyncFor, ast.While, *COMPREHENSIONS),
    "comprehension": COMPREHENSIONS,
    "if": (ast.If, ast.IfExp),
    "break": (ast.Break,),
    "continue": (ast.Continue,),
    "def": DEFINITIONS,
    "class": (ast.ClassDef,),
    "lambda": (ast.Lambda,),
    "try": (ast.Try,),
    "raise": (ast.Raise,),
    "with": (ast.With, ast.AsyncWith),
    "global": (ast.Global,),
    "yield": (ast.Yield, ast.YieldFrom),
    "slice": (ast.Slice,),
}
ANY_CONSTRUCT = tuple(kind for kinds in CONSTRUCTS.values() for kind in kinds)
BUILT_IN_METHODS = {name for kind in (list, dict, set, str, tuple) for name in dir(kind) if name[0] != "_"}


def bound_in(scope: ast.AST) -> tuple[set[str], set[str]]:
    """The names that a scope gives a value, and those of them that surely hold the student's own function."""
    variables, functions = set(), set()
    pending = list(ast.iter_child_nodes(scope))
    while pending:
        node = pending.pop()
        if isinstance(node, (*DEFINITIONS, ast.ClassDef)):
            functions.add(node.name)
            continue
        if isinstance(node, ast.arg):
            variables.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            variables.add(node.id)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            functions.update(target.id for target in node.targets if isinstance(target, ast.Name))
        if not isinstance(node, ast.Lambda):
            pending.extend(ast.iter_child_nodes(node))
    return variables | functions, functions


class UseFinder:
    """A use's owner is `python`, the `student`, or `either` where only running the code could tell."""

    def __init__(self, tree: ast.Module) -> None:
        self.found: dict[tuple[str, str, str, tuple[str, ...]], int] = {}
        self.variables, self.functions = bound_in(tree)
        self.imported: dict[str, str] = {}
        self.starred: list[str] = []
        self.methods: set[str] = set()
        self.callees = {id(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)}
        # The calls by which one of the student's functions may lead to another.
        self.steps: list[tuple[str, str, tuple[str, ...], int]] = []
        for node in ast.walk(tree):
            self.note_names(node)
        pending: list[tuple[ast.AST, tuple[str, ...], set[str]]] = [(tree, (), set())]
        while pending:
            node, inside, local = pending.pop()
            self.visit(node, inside, local)
            if isinstance(node, (*DEFINITIONS, ast.Lambda)):
                local = local | bound_in(node)[0]
            if isinstance(node, DEFINITIONS):
                inside += (node.name,)
            pending.extend((child, inside, local) for child in ast.iter_child_nodes(node))
        self.find_recursion()

    def note_names(self, node: ast.AST) -> None:
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                self.imported[alias.asname or top] = alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom):
            self.imported.update((it.asname or it.name, f"{node.module}.{it.name}") for it in node.names)
            self.starred += [str(node.module) for alias in node.names if alias.name == "*"]
        elif isinstance(node, ast.ClassDef):
            self.methods.update(inner.name for inner in node.body if isinstance(inner, DEFINITIONS))

    def add(self, kind: str, name: str, owner: str, inside: tuple[str, ...], line: int) -> None:
        key = (kind, name, owner, inside)
        self.found[key] = min(line, self.found.get(key, line))

    def visit(self, node: ast.AST, inside: tuple[str, ...], local: set[str]) -> None:
        # Python 3.8 gives a slice no line of its own.
        judged = node.slice if isinstance(node, ast.Subscript) else node
        line = getattr(node, "lineno", 0)
        if line and isinstance(judged, ANY_CONSTRUCT) and not is_main_guard(judged):
            for construct in (name for name, kinds in CONSTRUCTS.items() if isinstance(judged, kinds)):
                self.add("construct", construct, "python", inside, line)
        for module in modules_imported(node):
            self.add("import", module, "python", inside, line)
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
            for name, owner in self.meanings(node, local):
                self.add("call", name, owner, inside, line)
                if owner != "python" and inside and id(node) in self.callees and not is_super(node):
                    self.steps.append((name, owner, inside, line))

    def meanings(self, node: ast.Name | ast.Attribute, local: set[str]) -> list[tuple[str, str]]:
        """A function that is only named, as in `map(sorted, rows)`, counts as called."""
        is_called = id(node) in self.callees
        if full_name := self.imported_name(node, local):
            return [(full_name, "python")]
        if isinstance(node, ast.Attribute):
            receiver = getattr(node.value, "id", None)
            if node.attr in self.methods:
                is_clear = receiver in ("self", "cls") or node.attr not in BUILT_IN_METHODS
                return [("." + node.attr, "student" if is_clear else "either")]
            return [("." + node.attr, "python")] if is_called or receiver in ("list", "str") else []
        if node.id in local or node.id in self.functions:
            return [(node.id, "student")]
        # `sum = sum(marks)` at the left margin does call Python's.
        if node.id in self.variables and not (is_called and hasattr(builtins, node.id)):
            return [(node.id, "student")] if is_called else []
        starred = [] if hasattr(builtins, node.id) else [f"{module}.{node.id}" for module in self.starred]
        return [(name, "python") for name in (node.id, *starred)]

    def imported_name(self, node: ast.AST, local: set[str]) -> str | None:
        attributes: list[str] = []
        while isinstance(node, ast.Attribute):
            attributes.insert(0, node.attr)
            node = node.value
        if not isinstance(node, ast.Name) or node.id in local or node.id in self.functions:
            return None
        return ".".join([self.imported[node.id], *attributes]) if node.id in self.imported else None

    def find_recursion(self) -> None:
        sure: dict[str, set[str]] = {}
        possible: dict[str, set[str]] = {}
        for name, owner, inside, _ in self.steps:
            for graph in (sure, possible) if owner == "student" else (possible,):
                graph.setdefault(inside[-1], set()).add(name.lstrip("."))
        for name, owner, inside, line in self.steps:
            if leads_to(possible, name.lstrip("."), inside[-1]):
                # A method may only be handing its work to another class's method of the same name.
                is_sure = owner == "student" and name[0] != "." and leads_to(sure, name, inside[-1])
                self.add("construct", "recursion", "python" if is_sure else "either", inside, line)


def leads_to(graph: dict[str, set[str]], start: str, goal: str) -> bool:
    reached, pending = {start}, [start]
    while pending and goal not in reached:
        new = graph.get(pending.pop(), set()) - reached
        reached |= new
        pending += new
    return goal in reached


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and getattr(getattr(node.test, "left", None), "id", "") == "__name__"


def is_super(node: ast.AST) -> bool:
    receiver = getattr(node, "value", None)
    return isinstance(receiver, ast.Call) and getattr(receiver.func, "id", "") == "super"


def modules_imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
        called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        return [str(node.args[0].value)] if called in ("__import__", "import_module") else []
    return []


def uses(tree: ast.Module) -> list[dict[str, object]]:
    found = sorted(UseFinder(tree).found.items(), key=lambda entry: (entry[1], entry[0]))
    return [
        {"kind": kind, "name": name[:200], "owner": owner, "inside": inside, "line": line}
        for (kind, name, owner, inside), line in found[:MOST_USES]
    ]
