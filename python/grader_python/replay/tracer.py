"""Records which lines each step of a run ran, and what sort of value each expression had."""

from __future__ import annotations

import ast
import builtins
import io
import itertools

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

# A run is taken to be endless after this many probes. A count, unlike a clock, is the same every time.
MOST_WORK = 1_500_000
ALL_SAMPLED_UP_TO, THEN_ONE_IN = 200, 64
WATCHED = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp)
BUILT = (ast.List, ast.Tuple, ast.ListComp, ast.SetComp, ast.DictComp, ast.JoinedStr)
PLAIN = (str, int, float, bool, type(None), list, tuple, set, dict)


class Watcher(ast.NodeTransformer):
    """Passes each expression's value through a probe, and puts a probe before each statement."""

    def __init__(self) -> None:
        self.path = ""
        self.probes: list[tuple[str, int, str]] = []
        self.counts: list[int] = []
        self.seen: dict[int, set[str]] = {}
        # The file, line and column of each comparison's probe, and the answers that those have given.
        self.comparisons: dict[int, tuple[str, int, int]] = {}
        self.answers: set[tuple[int, bool]] = set()
        self.step: set[int] = set()
        self.steps: list[list[tuple[str, int]]] = []
        self.work = 0
        self.work_by_step: list[int] = []

    def instrument(self, path: str, text: bytes) -> bytes | ast.Module:
        self.path = path
        try:
            tree = ast.parse(text)
            self.visit(tree)
            return ast.fix_missing_locations(tree)
        except (SyntaxError, ValueError, RecursionError):
            return text

    def probe(self, node: ast.expr | ast.stmt, value: ast.expr) -> ast.expr:
        place = f"{node.lineno}:{node.col_offset}:{node.end_lineno}:{node.end_col_offset}"
        self.probes.append((self.path, node.lineno, place if value is node else ""))
        self.counts.append(0)
        if isinstance(node, ast.Compare):
            self.comparisons[len(self.probes) - 1] = (self.path, node.lineno, node.col_offset)
        call = ast.Call(ast.Name("_grader_probe", ast.Load()), [ast.Constant(len(self.probes) - 1), value], [])
        return ast.copy_location(call, node)

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
        if is_docstring or is_future or type(node).__name__.startswith("Match") and not isinstance(node, ast.stmt):
            return node
        if isinstance(node, ast.FormattedValue):
            vars(node)["value"] = self.visit(node.value)
            return node
        self.generic_visit(node)
        if isinstance(node, ast.stmt):
            return [ast.copy_location(ast.Expr(self.probe(node, ast.Constant(None))), node), node]
        is_slices = isinstance(node, ast.Tuple) and any(isinstance(part, ast.Slice) for part in node.elts)
        if (
            isinstance(node, WATCHED + BUILT)
            and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            and not is_slices
        ):
            return self.probe(node, node)
        return node

    def start(self, give_up: Callable[[], None]) -> None:
        def see(probe: int, value: object) -> object:
            self.step.add(probe)
            count = self.counts[probe] = self.counts[probe] + 1
            if (count <= ALL_SAMPLED_UP_TO or count % THEN_ONE_IN == 0) and self.probes[probe][2]:
                self.seen.setdefault(probe, set()).update(traits(value))
            if type(value) is bool:
                self.answers.add((probe, value))
            self.work += 1
            if self.work == MOST_WORK:
                give_up()
            return value

        vars(builtins)["_grader_probe"] = see

    def end_step(self) -> None:
        self.steps.append(sorted({self.probes[probe][:2] for probe in self.step}))
        self.step.clear()
        self.work_by_step.append(self.work - sum(self.work_by_step))

    def report(self) -> dict[str, object]:
        values: dict[str, dict[str, list[str]]] = {}
        for probe, seen in self.seen.items():
            path, _, place = self.probes[probe]
            values.setdefault(path, {})[place] = sorted(seen)
        answers = [(*self.comparisons[probe], value) for probe, value in self.answers if probe in self.comparisons]
        return {"steps": self.steps, "values": values, "answers": sorted(answers), "work": self.work_by_step}


def type_name(value: object) -> str:
    """It looks only at the value's class, so that it runs none of the student's code."""
    kind = type(value)
    for plain in PLAIN:
        if kind is plain or plain is dict and issubclass(kind, dict):
            return plain.__name__
    if issubclass(kind, io.IOBase):
        return "file"
    is_function = any("__call__" in vars(base) for base in kind.__mro__)
    return "module" if kind is type(io) else "function" if is_function else "other"


def traits(value: object) -> list[str]:
    found = [type_name(value)]
    if type(value) is str:
        text = value[:100] + value[100:][-100:]
        shows = {
            "empty": not text,
            "line end": text.endswith("\n"),
            "padded": text != text.strip(),
            "lines": "\n" in text.strip(),
            "words": " " in text.strip(),
            "capitals": text != text.lower(),
            "small letters": text != text.upper(),
            "signs in a word": any(map(str.isalpha, text)) and not "".join(text.split()).isalnum(),
            "digits": text.strip().lstrip("-").replace(".", "", 1).isdigit(),
        }
        found += [trait for trait, holds in shows.items() if holds]
    elif type(value) in PLAIN and isinstance(value, (list, tuple, set, dict)):
        items = list(itertools.islice(value, 2))
        found += [f"of {type_name(item)}" for item in items] or ["empty"]
        if any(type(item) is str and item.endswith("\n") for item in items):
            found.append("items with line ends")
        if any(type(item) is str and item.isupper() for item in items):
            found.append("items with capitals")
    elif (type(value) is int or type(value) is float) and value < 0:
        found.append("negative")
    return found
