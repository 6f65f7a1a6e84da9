"""Makes every source of chance follow from the run's seed."""

from __future__ import annotations

import os
import sys

from . import draws, imports, origins
from .imports import Replacement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

WORD = 2**64

# Whether the student's code has asked for a process's number since it last set a seed.
has_process_id = False
# Whether any code has, and so would notice being forked.
knows_process_id = False


class SystemBytes:
    """Stands in for the system's random bytes. It is SplitMix64, which needs no module."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def word(self) -> bytes:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) % WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % WORD
        return (mixed ^ mixed >> 31).to_bytes(8, "little")

    def read(self, original: Callable[[int], bytes], size: int, flags: int = 0) -> bytes:
        if not isinstance(size, int) or size < 0:
            return original(size)
        draws.note_unsteerable("urandom")
        return b"".join(self.word() for _ in range(0, size, 8))[:size]


def process_id(original: Callable[[], int]) -> int:
    global has_process_id, knows_process_id
    knows_process_id = True
    has_process_id |= origins.is_students(sys._getframe(2))
    return original()


def adjust_random(module: Any, run_seed: int) -> None:
    new_seed = module.Random(run_seed).getrandbits
    original = module.Random.seed

    def seed(self: Any, a: Any = None, version: int = 2) -> None:
        # A process's number differs at home in every run. In a sandbox it may never differ.
        global has_process_id
        is_fresh, has_process_id = a is None or has_process_id, False
        original(self, new_seed(128) if is_fresh else a, version)

    module.Random.seed = seed
    module.seed = module.seed.__self__.seed
    original(module.seed.__self__, new_seed(128))
    os.register_at_fork(after_in_child=module.seed, after_in_parent=lambda: new_seed(128))
    draws.adjust_random(module)


def install(seed: int) -> None:
    imports.adjust(random=lambda module: adjust_random(module, seed))
    system_bytes = SystemBytes(seed)
    for name in ("urandom", "getrandom"):
        if hasattr(os, name):
            Replacement(os, name, system_bytes.read)
    for name in ("getpid", "getppid"):
        Replacement(os, name, process_id)
