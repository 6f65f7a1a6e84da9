"""JSON to and from the grader, without the `json` module, which costs half a Python start."""

from __future__ import annotations

import _json
import io
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

EVENTS = 3
SUBMISSION = os.getcwd() + os.sep


class Dialect:
    strict = True
    object_hook = object_pairs_hook = None
    parse_int = int
    parse_float = parse_constant = float


def receive(path: str) -> Any:
    os.set_inheritable(EVENTS, False)
    with io.FileIO(path) as file:
        text = file.read().decode()
    scanner: Any = _json.make_scanner
    return scanner(Dialect)(text, 0)[0]


def send(event: object) -> None:
    data = (encode(event) + "\n").encode()
    while data:
        data = data[os.write(EVENTS, data) :]


def encode(value: object) -> str:
    if isinstance(value, str):
        # A lone surrogate is no valid JSON.
        return _json.encode_basestring_ascii(value.encode(errors="replace").decode())
    if isinstance(value, dict):
        return "{" + ",".join(f"{encode(k)}:{encode(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(encode, value)) + "]"
    return "null" if value is None else repr(value).lower()
