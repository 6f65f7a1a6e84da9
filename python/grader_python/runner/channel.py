"""JSON to and from the grader, without the `json` module, which costs half a Python start."""

from __future__ import annotations

import io
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from .orders import Orders

EVENTS = 3
SUBMISSION = os.getcwd() + os.sep
ESCAPES = {code: f"\\u{code:04x}" for code in (*range(32), *b'"\\')}
CONSTANTS = {"true": True, "false": False, "null": None}

# In a replay, this takes the events in place of the grader.
listener: Callable[[object], None] | None = None


def receive(path: str) -> Orders:
    os.set_inheritable(EVENTS, False)
    with io.FileIO(path) as file:
        # JSON as the grader writes it is also a Python expression.
        orders: Orders = eval(file.read(), dict(CONSTANTS))
    return orders


def send(event: object) -> None:
    if listener:
        listener(event)
    else:
        send_json(encode(event))


def send_json(text: str) -> None:
    # A lone surrogate is no valid JSON.
    data = (text + "\n").encode(errors="replace")
    while data:
        data = data[os.write(EVENTS, data) :]


def encode(value: object) -> str:
    if isinstance(value, str):
        return f'"{str.translate(value, ESCAPES)}"'
    if isinstance(value, dict):
        return "{" + ",".join(f"{encode(k)}:{encode(v)}" for k, v in value.items()) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ",".join(map(encode, value)) + "]"
    return "null" if value is None else repr(value).lower()
