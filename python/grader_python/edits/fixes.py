"""The edits to try on a wrong program, with the likeliest first.

An edit's rank is the weight of its kind of slip, times the suspicion that falls on its line.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from typing import Any, Iterator

from . import calls, conditions, crashes, layout, omissions, statements, syntax, values
from .program import Program, Slip, variables_changed, variables_read
from .source import Edit, Source, Text, blocks, read_with_imports

MOST_EDITS = 8000
# A longer file is searched only in the statements that come under the most suspicion.
MOST_STATEMENTS = 400


class Evidence:
    """What the grader's `Evidence` says of one file."""

    def __init__(self, path: str, evidence: Any) -> None:
        def own(places: list[Any]) -> list[int]:
            return [line for file, line in places if file == path]

        failing, *passing = evidence["traces"] or [{"steps": [], "raised": None}]
        self.steps = [set(own(step)) for step in failing["steps"]] or [set()]
        self.passing = {line for trace in passing for step in trace["steps"] for line in own(step)}
        self.raised = failing["raised"]
        self.gave_none = failing.get("gave_none", False)
        self.traceback = own(self.raised["frames"]) if self.raised else []
        self.is_raised_here = bool(own(self.raised["frames"][-1:])) if self.raised else False
        self.blamed = own(evidence["blamed"])
        self.values: dict[str, list[str]] = defaultdict(list)
        for trace in evidence["traces"]:
            for place, traits in trace["values"].get(path, {}).items():
                self.values[place] += traits


def suspicion(program: Program, evidence: Evidence) -> dict[ast.stmt, float]:
    """For each statement that the failing run ran."""
    *earlier, last = evidence.steps
    before = set().union(*earlier)
    found = {}
    for node in (node for node in program.nodes if isinstance(node, ast.stmt)):
        lines = set(own_lines(node))
        if lines & (last | before):
            share = 3 if lines & last else 1.5 if lines & earlier[-1] else 1
            share *= 2 if earlier and not lines & before else 1
            share *= 1.5 if evidence.passing and not lines & evidence.passing else 1
            found[node] = share
    pointed = {line: 3.0 for line in evidence.traceback + evidence.blamed}
    pointed.update({line: 10.0 for line in evidence.traceback[-1:] if evidence.is_raised_here})
    boosts = {node: pointed[line] for node in found for line in own_lines(node) if line in pointed}
    # A wrong value comes from the statements that feed the line where it shows, and from those that feed them.
    for boost in (2.5, 1.7, 1.3):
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


def assigns_to_itself(program: Program, statement: ast.stmt, edit: Edit) -> bool:
    """`x = x` would only take the student's line away."""
    if not isinstance(statement, ast.Assign):
        return False
    return edit == program.replace(statement.value, program.code(statement.targets[0]))


def ranked(program: Program, evidence: Evidence) -> Iterator[Slip]:
    suspects = suspicion(program, evidence)
    searched = set(sorted(suspects, key=lambda node: -suspects[node])[:MOST_STATEMENTS])
    # A function's slips show where it runs, and not at its `def`.
    for function in (node for node in program.functions.values() if node in suspects):
        suspects[function] = max(suspects.get(node, 0) for node in [function, *function.body])
    for node in (node for node in program.nodes if isinstance(node, (ast.expr, ast.stmt))):
        statement = program.statement(node)
        for module in (conditions, values, calls, statements, omissions, layout) if statement in searched else ():
            for slip in module.slips(program, node):
                if not assigns_to_itself(program, statement, slip.edit):
                    yield slip._replace(weight=slip.weight * suspects.get(slip.near or statement, 0))
    if evidence.raised:
        for slip in crashes.slips(program, evidence.raised["kind"], evidence.raised["message"], evidence.traceback):
            yield slip._replace(weight=slip.weight * 30)


def trimmed(file: Text, edit: Edit) -> Edit:
    """The same edit, without the text at either end that it leaves as it is."""
    start, end, text = edit
    while start < end and text and file.text[start] == text[0]:
        start, text = start + 1, text[1:]
    while start < end and text and file.text[end - 1] == text[-1]:
        end, text = end - 1, text[:-1]
    return Edit(start, end, text)


def run(evidence: Any) -> Any:
    files = read_with_imports(evidence["files"])
    found: list[tuple[int, Slip]] = []
    for index, file in enumerate(files):
        if isinstance(file, Source):
            own = Evidence(file.path, evidence)
            program = Program(file, own.values, evidence["fixtures"], own.gave_none)
            found += [(index, slip) for slip in ranked(program, own)]
        else:
            found += [(index, slip) for slip in syntax.slips(file)]
    edits: dict[tuple[int, Edit], dict[str, object]] = {}
    for index, slip in sorted(found, key=lambda each: -each[1].weight):
        file, edit = files[index], trimmed(files[index], slip.edit)
        if slip.weight > 0 and (edit.text or edit.start < edit.end) and len(edits) < MOST_EDITS:
            edits.setdefault(
                (index, edit), {"file": index, **file.describe(edit), "kind": slip.kind, "weight": slip.weight}
            )
    return {"files": [{"path": file.path, "text": file.text} for file in files], "edits": list(edits.values())}
