"""The types of a replay, as `replay.rs` writes and reads them. Only the type checker imports this."""

from __future__ import annotations

import ast
from typing import Callable, Literal, Protocol, TypedDict

from ..runner import orders

End = Literal["waiting", "answered", "exited", "raised", "endless"]


class Input(TypedDict):
    task: orders.Script | orders.Import | orders.Expression | orders.Call
    # None is the end of the input.
    typed: list[str | None]
    # These are typed after the rest, and all that they lead to counts as a part of the last step.
    guesses: list[str]


class Edit(TypedDict):
    file: str
    line: int
    old: list[str]
    new: list[str]


class Seconds(TypedDict):
    """The CPU time after which a step is taken to be endless."""

    opening: float
    later: float


class Job(TypedDict):
    files: list[str]
    inputs: list[Input]
    seconds: Seconds
    # The module whose `Watcher` is to follow a run of the unedited program on each input.
    watcher: str | None
    edits: list[Edit]
    # The checksums of the unedited program on the first input.
    unedited: list[int]


class Result(TypedDict):
    # One for each step, of all that was printed, opened or returned up to its end.
    checksums: list[int]
    end: End
    raised: object
    # Whether the last step was a call that returned None.
    gave_none: bool
    # The watcher's report.
    seen: object


class Watcher(Protocol):
    """Follows a run from inside. A step is the opening, the reply to a typed line, or a call."""

    def instrument(self, file: str, text: bytes) -> bytes | ast.Module:
        """What to run in place of this file. It is asked once, before any run."""

    def start(self, give_up: Callable[[], None]) -> None:
        """Each run is a fork, so it starts with the watcher as `instrument` left it."""

    def end_step(self) -> None: ...

    def report(self) -> object:
        """Plain data: lists, dictionaries with text as keys, text, finite numbers and None."""
