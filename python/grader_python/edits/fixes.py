"""The edits to try on a wrong program, with the likeliest first.

An edit's rank is the weight of its kind of slip, times the suspicion that falls on its line.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from typing import TYPE_CHECKING, Iterator, TypedDict

from . import calls, conditions, constants, crashes, entries, layout, omissions, statements, syntax, values
from .program import Program, Slip, variables_changed, variables_read
from .source import Source, Splice, Text, blocks, read_with_imports

if TYPE_CHECKING:
    from ..replay.job import Edit

MODULES = (conditions, entries, values, constants, calls, statements, omissions, layout)
# A longer file is searched only in the statements that come under the most suspicion.
MOST_STATEMENTS = 400

# The suspicion on a statement starts from when the failing run last ran it.
RAN_IN_FAILING_STEP, RAN_IN_STEP_BEFORE, RAN_EARLIER = 3.0, 1.5, 1.0
# It is multiplied for one that no earlier step ran, and for one that no passing run did.
NEW_IN_FAILING_STEP, NOT_IN_PASSING_RUNS = 2.0, 1.5
# It is multiplied again for a line that the failure points to.
RAISED_HERE, IN_TRACEBACK_OR_BLAMED = 10.0, 3.0
# A wrong value comes from the statements that feed the line where it shows, and less often from those that feed them.
FEEDS_AT_EACH_REMOVE = (2.5, 1.7, 1.3)
# A slip that an error's own message names is as suspect as the line that raised it.
NAMED_BY_THE_ERROR = RAN_IN_FAILING_STEP * RAISED_HERE


class Raised(TypedDict):
    kind: str
    message: str
    frames: list[tuple[str, int]]


class Seen(TypedDict):
    steps: list[list[tuple[str, int]]]
    values: dict[str, dict[str, list[str]]]


class Trace(TypedDict):
    raised: Raised | None
    gave_none: bool
    seen: Seen


class Argument(TypedDict):
    files: list[str]
    # The failing run, and then some that pass. With none, only slips of syntax are found.
    traces: list[Trace]
    fixtures: list[str]
    blamed: list[tuple[str, int]]
    most: int


class Suggestion(TypedDict):
    edit: Edit
    kind: str
    prior: float
    weight: float
    text_test: tuple[int, int] | None


class Evidence:
    """What the runs say of one file."""

    def __init__(self, path: str, argument: Argument) -> None:
        def own(places: list[tuple[str, int]]) -> list[int]:
            return [line for file, line in places if file == path]

        failing, passing = argument["traces"][:1], argument["traces"][1:]
        self.steps = [set(own(step)) for trace in failing for step in trace["seen"]["steps"]] or [set()]
        self.passing = {line for trace in passing for step in trace["seen"]["steps"] for line in own(step)}
        self.raised = failing[0]["raised"] if failing else None
        self.gave_none = any(trace["gave_none"] for trace in failing)
        self.traceback = own(self.raised["frames"]) if self.raised else []
        self.is_raised_here = bool(own(self.raised["frames"][-1:])) if self.raised else False
        self.blamed = own(argument["blamed"])
        self.values: dict[str, list[str]] = defaultdict(list)
        for trace in argument["traces"]:
            for place, traits in trace["seen"]["values"].get(path, {}).items():
                self.values[place] += traits


def suspicion(program: Program, evidence: Evidence) -> dict[ast.stmt, float]:
    """For each statement that the failing run ran."""
    *earlier, last = evidence.steps
    before = set().union(*earlier)
    found = {}
    for node in (node for node in program.nodes if isinstance(node, ast.stmt)):
        lines = set(own_lines(node))
        if lines & (last | before):
            share = RAN_IN_FAILING_STEP if lines & last else RAN_IN_STEP_BEFORE if lines & earlier[-1] else RAN_EARLIER
            share *= NEW_IN_FAILING_STEP if earlier and not lines & before else 1
            share *= NOT_IN_PASSING_RUNS if evidence.passing and not lines & evidence.passing else 1
            found[node] = share
    pointed = {line: IN_TRACEBACK_OR_BLAMED for line in evidence.traceback + evidence.blamed}
    pointed.update({line: RAISED_HERE for line in evidence.traceback[-1:] if evidence.is_raised_here})
    boosts = {node: pointed[line] for node in found for line in own_lines(node) if line in pointed}
    for boost in FEEDS_AT_EACH_REMOVE:
        read = {name for node in boosts for part in own_parts(node) for name in variables_read(part)}
        for node in (node for node in list(found) if node not in boosts):
            is_result = isinstance(node, ast.Return) and getattr(program.scope(node), "name", "") in read
            if is_result or any(variables_changed(part) & read for part in own_parts(node)):
                boosts[node] = boost
    return {node: share * boosts.get(node, 1) for node, share in found.items()}


def own_lines(node: ast.stmt) -> range:
    """The statement's lines, without those of its body."""
    last = max(blocks(node)[0][0].lineno - 1, node.lineno) if blocks(node) else node.end_lineno or node.lineno
    return range(node.lineno, last + 1)


def own_parts(node: ast.stmt) -> list[ast.AST]:
    return [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)] if blocks(node) else [node]


def assigns_to_itself(program: Program, statement: ast.stmt, edit: Splice) -> bool:
    """`x = x` would only take the student's line away."""
    if not isinstance(statement, ast.Assign):
        return False
    return edit == program.replace(statement.value, program.code(statement.targets[0]))


def suspected(program: Program, evidence: Evidence) -> Iterator[tuple[Slip, float]]:
    """Each slip, with the suspicion that falls on its place."""
    suspects = suspicion(program, evidence)
    # Of the functions that never ran, only the few in `callable` are searched.
    ran = (node for node in suspects if not isinstance(node, ast.FunctionDef) or any(map(suspects.get, node.body)))
    program.searched = sorted(ran, key=lambda node: -suspects[node])[:MOST_STATEMENTS]
    searched = {*program.searched, *(function for function in program.callable if function in suspects)}
    # A function's slips show where it runs, and not at its `def`.
    for function in (node for node in program.functions.values() if node in suspects):
        suspects[function] = max(suspects.get(node, 0) for node in [function, *function.body])
    for node in (node for node in program.nodes if isinstance(node, (ast.expr, ast.stmt))):
        statement = program.statement(node)
        for module in MODULES if statement in searched else ():
            for slip in module.slips(program, node):
                if not assigns_to_itself(program, statement, slip.edit):
                    yield slip, suspects.get(slip.near or statement, 0)
    if evidence.raised:
        for slip in crashes.slips(program, evidence.raised["kind"], evidence.raised["message"], evidence.traceback):
            yield slip, NAMED_BY_THE_ERROR


def run(argument: Argument) -> list[Suggestion]:
    found: list[tuple[Text, Slip, float]] = []
    for file in read_with_imports(argument["files"]):
        if isinstance(file, Source):
            evidence = Evidence(file.path, argument)
            program = Program(file, evidence.values, argument["fixtures"], evidence.gave_none)
            found += [(file, slip, slip.weight * share) for slip, share in suspected(program, evidence)]
        else:
            found += [(file, slip, slip.weight) for slip in syntax.slips(file)]
    suggestions: dict[object, Suggestion] = {}
    for file, slip, rank in sorted(found, key=lambda each: -each[2]):
        if rank <= 0 or len(suggestions) == argument["most"]:
            break
        edit = file.as_edit(slip.edit)
        if edit["old"] != edit["new"]:
            key = (file.path, edit["line"], len(edit["old"]), *edit["new"])
            test = (slip.text_test.lineno, slip.text_test.col_offset) if slip.text_test else None
            suggestions.setdefault(
                key, {"edit": edit, "kind": slip.kind, "prior": slip.weight, "weight": rank, "text_test": test}
            )
    return list(suggestions.values())
