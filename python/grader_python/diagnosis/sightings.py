"""What a run has shown so far, in the words that a student will read."""

from __future__ import annotations

import itertools
import reprlib
from typing import Hashable, Literal, NamedTuple, Sequence

from ..edits.source import Splice
from .source import Placed, Source

MOST_SIGHTINGS = 30
LONGEST_LIST = 7
PLAIN = (str, int, float, bool, type(None), list, tuple, set, dict)

# What must be true before a sighting is told.
#   crash:   the run ended in the crash that it explains
#   nothing: no right program does this
#   change:  a what-if changes the failing run, and not for the worse. Right programs do this only to no effect.
#   gain:    a what-if gets further in the failing case, and breaks no other. Right programs do this too.
Needs = Literal["crash", "nothing", "change", "gain"]
NEEDS = ("crash", "nothing", "change", "gain")


class Kind(NamedTuple):
    name: str
    # What Python does, and where to go from here. It is the same for every student.
    advice: str


class Sighting(NamedTuple):
    kind: Kind
    source: Source
    node: Placed
    message: str
    needs: Needs
    what_ifs: Sequence[Sequence[Splice]] = ()


seen: dict[Hashable, Sighting] = {}


def note(sighting: Sighting) -> None:
    """The first at each place stands, unless a later one needs less."""
    key = (sighting.kind, sighting.node)
    if key not in seen or (NEEDS.index(sighting.needs) < NEEDS.index(seen[key].needs)):
        seen[key] = sighting


def line(node: Placed) -> str:
    """The grader finds these marks, and gives the line's number in the file as it was handed in."""
    return f"line ⟦{node.lineno}⟧"


class Shortener(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = LONGEST_LIST
        self.maxdict = self.maxlevel = 3

    def repr_instance(self, x: object, level: int) -> str:
        """An object's own `repr` is the student's code."""
        return repr(x) if type(x) in PLAIN else f"<{type(x).__name__}>"


shown = Shortener().repr


def shown_beside(value: object, other: object) -> str:
    """A long list is shown from where it differs from the other, so that the two do not look alike."""
    if not (isinstance(value, list) and isinstance(other, list)) or len(value) <= LONGEST_LIST:
        return shown(value)
    same = sum(1 for _ in itertools.takewhile(lambda pair: shown(pair[0]) == shown(pair[1]), zip(value, other)))
    return shown(value) if same < LONGEST_LIST else "[..., " + shown(value[same - 1 :])[1:]


def differ(one: object, other: object) -> bool:
    return type(one) in PLAIN and type(other) in PLAIN and one != other


def report() -> list[object]:
    found: list[object] = []
    surest_first = sorted(seen.values(), key=lambda it: NEEDS.index(it.needs))
    for kind, source, node, message, needs, what_ifs in surest_first[:MOST_SIGHTINGS]:
        texts = list(filter(None, map(source.spliced, what_ifs)))
        place = {"file": source.path, "line": node.lineno}
        found.append({**place, **kind._asdict(), "message": message, "needs": needs, "what_ifs": texts})
    return found
