"""Which of the program's functions a click or a key calls."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Hashable, Iterable

    Handler = Callable[["Event"], object]

KINDS = {
    "Button": "Button",
    "ButtonPress": "Button",
    "ButtonRelease": "ButtonRelease",
    "Key": "Key",
    "KeyPress": "Key",
    "KeyRelease": "KeyRelease",
}
# Tk's names for the keys that type something other than a letter or a digit.
SIGN_NAMES = """
    space exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright asterisk
    plus comma minus period slash colon semicolon less equal greater question at bracketleft backslash
    bracketright asciicircum underscore grave braceleft bar braceright asciitilde Return Tab
""".split()
NAMES = dict(zip(" !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\r\t", SIGN_NAMES))
SIGNS = {name: sign for sign, name in NAMES.items()}
# graphics.py binds these in every window, whether or not the program wants any input.
ALWAYS_BOUND = ("_onClick", "_onKey")


class Event:
    def __init__(self, widget: object, x: int = 0, y: int = 0, key: str = "") -> None:
        self.widget, self.num, self.state = widget, 1, 0
        self.x = self.x_root = x
        self.y = self.y_root = y
        self.keysym = NAMES.get(key, key)
        self.char = SIGNS.get(key, key if len(key) == 1 else "")


def pattern(sequence: str) -> tuple[str, str]:
    """The kind of event and the button or key, where "" stands for any."""
    first, _, rest = sequence[1:-1].partition("-")
    if len(sequence) == 1:
        return "Key", NAMES.get(sequence, sequence)
    if first == "Button1" and rest == "ButtonRelease":
        return rest, "1"
    if first in KINDS:
        return KINDS[first], NAMES.get(rest, rest)
    if rest or first in ("Configure", "Motion", "Enter", "Leave", "Destroy"):
        return "Other", sequence
    return "Button" if first in "12345" else "Key", first


class Bindings:
    """By their owner, which is a widget, or a canvas with one of its tags."""

    def __init__(self) -> None:
        self.handlers: dict[tuple[Hashable, str, str], list[Handler]] = {}

    def add(self, owner: Hashable, sequence: str, handler: Handler | None, keeps: bool) -> None:
        key = (owner, *pattern(sequence))
        if handler is not None:
            self.handlers[key] = [*(self.handlers.get(key, []) if keeps else []), handler]

    def remove(self, owner: Hashable, sequence: str) -> None:
        self.handlers.pop((owner, *pattern(sequence)), None)

    def are_listening(self) -> bool:
        return any(
            kind != "Other" and getattr(handler, "__name__", "") not in ALWAYS_BOUND
            for (_, kind, _), handlers in self.handlers.items()
            for handler in handlers
        )

    def fire(self, owners: Iterable[Hashable], kind: str, detail: str, event: Event) -> None:
        for owner in owners:
            exact = self.handlers.get((owner, kind, detail))
            for handler in exact or self.handlers.get((owner, kind, ""), []):
                if handler(event) == "break":
                    return
