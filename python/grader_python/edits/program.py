"""What is known of a wrong program: its variables and functions, and the values that it was seen to compute."""

from __future__ import annotations

import ast
import builtins
import difflib
import functools
import itertools
from collections import Counter, defaultdict
from typing import Iterator, NamedTuple

from .source import Source, Splice, is_text, name_of
from .weights import LESS, MUCH_LESS

TYPES = frozenset(
    ["str", "int", "float", "bool", "NoneType", "list", "tuple", "set", "dict", "function", "file", "module", "other"]
)
COLLECTIONS = frozenset(["list", "tuple", "set", "dict"])
NUMBERS = frozenset(["int", "float"])
LITERALS: dict[type[ast.AST], str] = {ast.List: "list", ast.Tuple: "tuple", ast.Dict: "dict", ast.Set: "set"}
# These bound the edits at each place, which keeps the whole list linear in the size of the file.
MOST_VARIABLES = MOST_STRINGS = 40
MOST_STRING_PLACES = 100
MOST_FUNCTIONS = 25
MOST_NUMBERS = 10
LONGEST_STRING = 20
CHOICES_FOR_ARGUMENT = 5
MOST_ARGUMENT_LISTS, MOST_COMBINATIONS = 6, 200


class Slip(NamedTuple):
    """An edit that would undo a slip."""

    edit: Splice
    kind: str
    # On the scale of `weights.py`.
    weight: float
    # The statement that must have run for the edit to matter, if it is not the one being looked at.
    near: ast.stmt | None = None
    # The comparison of texts that it rewrites or widens.
    text_test: ast.Compare | None = None


class Variable(NamedTuple):
    code: str
    traits: frozenset[str]
    is_global: bool
    is_unused: bool

    @property
    def types(self) -> frozenset[str]:
        return self.traits & TYPES


class Program(Source):
    """One file. `values` holds, by place, the types and traits that `tracer.py` saw for each expression."""

    def __init__(self, source: Source, values: dict[str, list[str]], fixtures: list[str], gave_none: bool) -> None:
        vars(self).update(vars(source))
        self.values = values
        self.fixtures = fixtures
        # Whether the failing case called a function, and got None.
        self.gave_none = gave_none
        self.nodes = list(self.editable(self.tree))
        self.functions = {node.name: node for node in self.nodes if isinstance(node, ast.FunctionDef)}
        self.imports = [node for node in self.nodes if isinstance(node, (ast.Import, ast.ImportFrom))]
        self.reads = Counter(name_of(node) for node in self.parents if is_read(node))
        used = [node.value for node in self.nodes if isinstance(node, ast.Constant) and not self.is_printed(node)]
        self.numbers = list(dict.fromkeys(value for value in used if type(value) is int))[:MOST_NUMBERS]
        short = (value for value in used if isinstance(value, str) and len(value) < LONGEST_STRING)
        self.strings = list(dict.fromkeys(short))[:MOST_STRINGS]
        places = (node for node in self.nodes if isinstance(node, ast.Constant) and node.value in self.strings)
        self.string_places = list(places)[:MOST_STRING_PLACES]
        # The functions whose call may be missing, or may have been meant for another. Those never called come first.
        self.callable = sorted(self.functions.values(), key=lambda node: bool(self.reads[node.name]))[:MOST_FUNCTIONS]
        # Without this, a value in capitals would match nothing, and `upper` could only switch a test off.
        self.works_in_capitals = any(text.isupper() for text in self.strings) or any(map(self.has_capitals, self.nodes))
        # The statements that come under suspicion. An edit anywhere else could not matter.
        self.searched: list[ast.stmt] = []
        # For each scope, the first line that sets each variable, and the traits of its values.
        self.first_set: dict[ast.AST, dict[str, int]] = defaultdict(dict)
        self.held: dict[tuple[ast.AST, str], set[str]] = defaultdict(set)
        self.read_in: set[tuple[ast.AST, str]] = set()
        self.known_variables: dict[tuple[ast.AST, int], list[Variable]] = {}
        for node in self.nodes:
            self.note_variable(node)

    def editable(self, node: ast.AST) -> Iterator[ast.AST]:
        """The nodes below this one, less annotations, docstrings and those whose place `ast` has wrong."""
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if not isinstance(child, ast.AST) or field in ("annotation", "returns", "format_spec", "pattern"):
                    continue
                if isinstance(node, ast.FormattedValue) and not self.is_in_place(node.value):
                    continue
                if not isinstance(node, ast.JoinedStr) and not (isinstance(node, ast.Expr) and is_text(child)):
                    yield child
                yield from self.editable(child)

    def has_capitals(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.expr) or self.is_printed(node):
            return False
        return name_of(node) == "upper" or "items with capitals" in self.traits(node)

    def is_in_place(self, node: ast.expr) -> bool:
        """Before Python 3.12, places inside some f-strings are wrong."""
        try:
            return ast.dump(ast.parse(self.code(node), mode="eval").body) == ast.dump(node)
        except (SyntaxError, IndexError, ValueError):
            return False

    def note_variable(self, node: ast.AST) -> None:
        if isinstance(node, ast.arg):
            self.first_set[self.scope(node)].setdefault(node.arg, node.lineno)
        elif isinstance(node, (ast.Name, ast.Attribute)) and (code := variable_code(node)):
            scope, parent = self.scope(node), self.parent(node)
            if isinstance(node, ast.Attribute):
                scope = next((outer for outer in self.ancestors(node) if isinstance(outer, ast.ClassDef)), scope)
            if is_read(node):
                self.read_in.add((scope, code))
                self.held[scope, code] |= self.traits(node)
                self.held[self.tree, code] |= set() if code in self.first_set[scope] else self.traits(node)
            else:
                self.first_set[scope].setdefault(code, node.lineno)
                self.held[scope, code] |= self.traits(parent.value) if isinstance(parent, ast.Assign) else set()

    def scope(self, node: ast.AST) -> ast.AST:
        scopes = (ast.FunctionDef, ast.ClassDef)
        return next((outer for outer in self.ancestors(node) if isinstance(outer, scopes)), self.tree)

    def loops(self, node: ast.AST) -> list[ast.For | ast.While]:
        """The loops round the node in its own scope, innermost first."""
        inside = itertools.takewhile(lambda outer: not isinstance(outer, ast.FunctionDef), self.ancestors(node))
        return [outer for outer in inside if isinstance(outer, (ast.For, ast.While))]

    def traits(self, node: ast.expr) -> frozenset[str]:
        """Empty if the expression was never seen to have a value."""
        if isinstance(node, ast.Constant):
            return frozenset([type(node.value).__name__])
        seen = self.values.get(f"{node.lineno}:{node.col_offset}:{node.end_lineno}:{node.end_col_offset}")
        return frozenset(seen or [LITERALS[type(node)]] if seen or type(node) in LITERALS else [])

    def types(self, node: ast.expr) -> frozenset[str]:
        return self.traits(node) & TYPES

    def variables(self, node: ast.expr | ast.stmt, after: bool = False) -> list[Variable]:
        """Those that may have a value at the node, or just after it. The latest come first."""
        loops, scope = self.loops(node), self.scope(node)
        reach = (loops[-1].end_lineno or 0) if loops else (node.end_lineno or 0) if after else node.lineno
        if (scope, reach) not in self.known_variables:
            self.known_variables[scope, reach] = self.variables_by(scope, reach)
        return self.known_variables[scope, reach]

    def variables_by(self, scope: ast.AST, reach: int) -> list[Variable]:
        found: dict[str, Variable] = {}
        for outer in (scope, *self.ancestors(scope)):
            is_global = outer is self.tree and scope is not self.tree
            for code, line in reversed(list(self.first_set.get(outer, {}).items())):
                if (outer is not scope or line <= reach) and code not in ("self", "_"):
                    is_unused = not self.reads[code] if outer is self.tree else (outer, code) not in self.read_in
                    found.setdefault(code, Variable(code, frozenset(self.held[outer, code]), is_global, is_unused))
        return list(found.values())[:MOST_VARIABLES]

    def wanted_types(self, node: ast.expr) -> frozenset[str]:
        """The types that the other operand calls for. Empty if it says nothing."""
        parent = self.parent(node)
        if isinstance(parent, ast.Compare) and len(parent.ops) == 1:
            left, right = parent.left, parent.comparators[0]
            if not isinstance(parent.ops[0], (ast.In, ast.NotIn)):
                return widened(self.types(right if node is left else left) - {"NoneType"})
            return widened(item_types(self.traits(right))) if node is left else frozenset()
        if isinstance(parent, ast.BinOp) and isinstance(parent.op, (ast.Add, ast.Sub)):
            return widened(self.types(parent.right if node is parent.left else parent.left))
        if isinstance(parent, ast.AugAssign) and isinstance(parent.op, (ast.Add, ast.Sub)):
            return widened(TYPES & self.held[self.scope(node), variable_code(parent.target)])
        return frozenset()

    def is_printed(self, node: ast.AST) -> bool:
        return any(
            isinstance(outer, ast.Call) and name_of(outer) in ("print", "input") for outer in self.ancestors(node)
        )

    def parameters(self, function: ast.FunctionDef) -> tuple[list[str], int]:
        """Its parameters without `self`, and how many of them have no default."""
        names = [argument.arg for argument in function.args.args if argument.arg not in ("self", "cls")]
        return names, len(names) - len(function.args.defaults)

    def arguments_for(self, function: ast.FunctionDef, variables: list[Variable]) -> Iterator[str]:
        """The likeliest few ways of calling the function with these variables."""
        names, needed = self.parameters(function)
        choices = []
        for name in names[:needed]:
            same = [variable.code for variable in variables if variable.code in (name, f"self.{name}")]
            by_likeness = sorted((variable.code for variable in variables), key=lambda code: -likeness(code, name))
            choices.append(same or by_likeness[:CHOICES_FOR_ARGUMENT])
        distinct = filter(all_differ, itertools.islice(itertools.product(*choices), MOST_COMBINATIONS))
        return (", ".join(choice) for choice in itertools.islice(distinct, MOST_ARGUMENT_LISTS))

    def is_result_missed(self, function: ast.AST) -> bool:
        """Whether a call of the function gave None to something that uses its result."""
        name = getattr(function, "name", None)
        calls = [node for node in self.nodes if isinstance(node, ast.Call) and name_of(node) == name]
        used = [call for call in calls if not isinstance(self.parent(call), ast.Expr)]
        return self.gave_none and not used or any("NoneType" in self.types(call) for call in used)

    def results(self, node: ast.stmt) -> Iterator[tuple[str, float]]:
        """What a function might return just after this statement, each with a share of the weight."""
        own = [variable for variable in self.variables(node, after=True) if not variable.is_global]
        changed = variables_changed(node)
        # After its loop, a loop's variable is only the last item.
        ended = [
            loop for loop in ast.walk(self.scope(node)) if isinstance(loop, ast.For) and loop not in self.loops(node)
        ]
        last_items = {name for loop in ended for name in variables_changed(loop.target)}
        for variable in (variable for variable in own if variable.code not in last_items):
            yield variable.code, 1 if variable.is_unused or variable.code in changed else LESS
            if variable.types & COLLECTIONS:
                yield f"len({variable.code})", MUCH_LESS
            if "of str" in variable.traits:
                yield f'"".join({variable.code})', LESS
        yield from (("True", LESS), ("False", LESS), ("0", MUCH_LESS), ("-1", MUCH_LESS), ("[]", MUCH_LESS))

    def undefined(self, scope: ast.AST) -> list[str]:
        """The names that the scope reads, and that never had a value there."""
        names = (code for owner, code in self.read_in if owner is scope and not self.held[scope, code])
        known = {*self.first_set[scope], *self.first_set[self.tree], *self.functions, *dir(builtins)}
        return sorted(name for name in names if name not in known and not self.imported(name, ""))

    def imported(self, module: str, name: str) -> str | None:
        """How the file can write `module.name` with the imports that it has."""
        for node in self.imports:
            if isinstance(node, ast.ImportFrom) and node.module == module:
                if any(alias.name in (name, "*") for alias in node.names):
                    return name
            elif isinstance(node, ast.Import):
                for alias in node.names:
                    if alias.name == module:
                        return f"{alias.asname or module}.{name}"
        return None

    def statements(self, scope: ast.AST) -> Iterator[ast.stmt]:
        """The statements of this scope that a line can be put after."""
        for node in ast.walk(scope):
            if isinstance(node, ast.stmt) and node is not scope and self.scope(node) is scope:
                yield from filter(self.takes_a_line_after, [node])

    def takes_a_line_after(self, node: ast.stmt) -> bool:
        return self.starts_line(node) and not is_exit(node) and not self.is_elif(node)

    def is_elif(self, node: ast.stmt) -> bool:
        return isinstance(node, ast.If) and self.text.startswith("elif", self.start(node))


def is_read(node: ast.AST) -> bool:
    return isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load)


def is_exit(node: ast.AST) -> bool:
    return isinstance(node, (ast.Return, ast.Break, ast.Continue, ast.Raise))


def is_literal(node: ast.AST) -> bool:
    """Whether it is a constant, an empty collection or a collection of constants."""
    if isinstance(node, ast.Call):
        return name_of(node) in COLLECTIONS and not node.args
    return not any(isinstance(inner, (ast.Name, ast.Call)) for inner in ast.walk(node))


def finds_a_new_best(branch: ast.AST) -> bool:
    """Anywhere else, starting again only throws away what was gathered."""
    test = branch.test if isinstance(branch, ast.If) else None
    if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], (ast.Lt, ast.LtE, ast.Gt, ast.GtE)):
        return False
    return not any(map(is_literal, [test.left, *test.comparators]))


def variable_code(node: ast.AST) -> str:
    """`name` or `self.name`. It is empty for anything else."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "self":
        return f"self.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


@functools.lru_cache(maxsize=None)
def variables_read(node: ast.AST) -> set[str]:
    return {variable_code(inner) for inner in ast.walk(node) if is_read(inner)} - {"", "self"}


@functools.lru_cache(maxsize=None)
def variables_changed(node: ast.AST) -> set[str]:
    """Those that the node assigns to, or may change in place with a statement of its own."""
    changed = set()
    for inner in ast.walk(node):
        if isinstance(getattr(inner, "ctx", None), (ast.Store, ast.Del)):
            changed.add(variable_code(inner.value if isinstance(inner, ast.Subscript) else inner))
        elif isinstance(inner, ast.Expr) and isinstance(inner.value, ast.Call):
            if name_of(inner.value) == "shuffle":
                changed |= variables_read(inner)
            elif isinstance(inner.value.func, ast.Attribute):
                changed.add(variable_code(inner.value.func.value))
    return changed - {""}


def item_types(traits: frozenset[str]) -> frozenset[str]:
    return frozenset(trait[3:] for trait in traits if trait.startswith("of ")) | traits & {"str"}


def widened(types: frozenset[str]) -> frozenset[str]:
    return types | NUMBERS if types & NUMBERS else types


@functools.lru_cache(maxsize=None)
def likeness(one: str, other: str) -> float:
    return difflib.SequenceMatcher(None, one.lower(), other.lower()).ratio()


def misspelling(one: str, other: str) -> float:
    """How likely it is that one name was typed for the other, from 0 to 1. It falls fast with each wrong letter."""
    return likeness(one, other) ** 3


def all_differ(items: tuple[str, ...]) -> bool:
    return len(set(items)) == len(items)
