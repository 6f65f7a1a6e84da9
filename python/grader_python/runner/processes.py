"""Lets `multiprocessing` work in a sandbox that has no sockets and no /dev/shm."""

from __future__ import annotations

import os

from . import imports
from .imports import Replacement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A pool starts a process for each core, which on a large machine would pass the limits.
CORES = 4
SEMAPHORE_BYTES = 64

# Each semaphore stays, with its memory, for as long as any process may use it.
kept: list[object] = []


def adjust_multiprocessing(module: Any) -> None:
    """Only a forked child keeps the fixtures and the seed, and a fork server needs a socket."""
    set_start_method, get_context = module.set_start_method, module.get_context
    set_start_method("fork")
    module.set_start_method = lambda method, force=False: None
    module.get_context = lambda method=None: get_context("fork")


def unnamed_semaphore(value: int) -> int:
    """The address of a new semaphore, in memory that forked children share."""
    import ctypes
    import mmap

    memory = mmap.mmap(-1, SEMAPHORE_BYTES)
    address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    if ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value) != 0:
        raise OSError("cannot make a semaphore")
    kept.append(memory)
    return address


def adjust_semaphores(module: Any) -> None:
    named = module.SemLock

    class SemLock:
        SEM_VALUE_MAX = named.SEM_VALUE_MAX

        def __new__(cls, kind: int, value: int, most: int, name: str, unlink: bool) -> Any:
            try:
                return named(kind, value, most, name, unlink)
            except (PermissionError, FileNotFoundError):
                kept.append(named._rebuild(unnamed_semaphore(value), kind, most, None))
                return kept[-1]

    module.SemLock = SemLock


def adjust_heap(module: Any) -> None:
    """Shared values then lie in the run's own temporary folder."""
    module.Arena._dir_candidates = []


def install() -> None:
    for name in filter(vars(os).__contains__, ("cpu_count", "process_cpu_count")):
        Replacement(os, name, lambda _: CORES)
    imports.adjust(multiprocessing=adjust_multiprocessing, _multiprocessing=adjust_semaphores)
    imports.adjust(**{"multiprocessing.heap": adjust_heap})
