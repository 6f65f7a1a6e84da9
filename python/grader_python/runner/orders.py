"""The types of what the grader sends, as `orders.rs` in the engine writes it.

Only the type checker imports this module, since `typing` would slow every start.
"""

from __future__ import annotations

from typing import Literal, TypedDict

from ..replay.job import Job


class CallRequest(TypedDict):
    function: str
    arguments: list[object]


class EvaluateRequest(TypedDict):
    expression: str
    names: dict[str, object]


class TestRequest(TypedDict):
    file: str
    name: str
    names: list[str]
    needs_pytest: bool


class Request(TypedDict, total=False):
    """It has just one of these keys."""

    call: CallRequest
    evaluate: EvaluateRequest
    execute: str
    given: str
    test: TestRequest


class Script(TypedDict):
    kind: Literal["script"]
    file: str
    args: list[str]


class Import(TypedDict):
    kind: Literal["import"]
    file: str


class Expression(TypedDict):
    kind: Literal["expression"]
    file: str
    expression: str


class Call(TypedDict):
    kind: Literal["call"]
    file: str
    requests: list[Request]


class Replay(TypedDict):
    kind: Literal["replay"]
    job: Job


class Tool(TypedDict):
    kind: Literal["tool"]
    module: str
    argument: object


class Window(TypedDict):
    takes_moves: bool
    cpu_seconds: float


class World(TypedDict):
    seed: int
    midnight: int
    steered: dict[str, dict[str, dict[str, float]]]
    shows_traceback: bool
    shares_start: bool
    course_files: list[str]
    fixtures: list[str]
    fixture_folder: str
    window: Window


class Orders(TypedDict):
    task: Script | Import | Expression | Call | Replay | Tool
    world: World
    import_path: list[str]
