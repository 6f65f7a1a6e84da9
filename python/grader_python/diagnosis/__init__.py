"""Watches a replayed run for the marks of a beginner's misconceptions.

Most of those marks also occur in right programs. So a sighting comes with what-ifs: copies of the file
in which Python does what the student expected. `explain/diagnosis` runs the failing case on them, and
speaks only if that bears the sighting out. No student sees a what-if.
"""

from __future__ import annotations

import ast
import sys
from typing import Callable

from . import comparisons, crashes, ignored, line_ends, lists, loops, probes, results, scopes, sightings, truth
from .source import Source
from .variables import Variables

FINDERS: list[Callable[[Source], None]] = [
    *lists.FINDERS,
    *scopes.FINDERS,
    *results.FINDERS,
    *loops.FINDERS,
    *truth.FINDERS,
    ignored.watch,
    comparisons.watch,
    line_ends.watch,
    crashes.watch,
]


class Watcher:
    def __init__(self) -> None:
        self.variables = Variables()

    def instrument(self, file: str, text: bytes) -> bytes | ast.Module:
        if file == "graphics.py":
            return text
        try:
            source = Source(file, text)
            for find in FINDERS:
                find(source)
            self.variables.watch(source)
            return probes.instrumented(source)
        except (SyntaxError, ValueError, RecursionError):
            return text

    def start(self, give_up: Callable[[], None]) -> None:
        probes.start(give_up)

    def end_step(self) -> None:
        self.variables.end_step(sys._getframe())

    def report(self) -> object:
        crashes.explain_last()
        return {"sightings": sightings.report(), "variables": self.variables.report()}
