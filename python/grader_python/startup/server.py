"""A fork server: an interpreter with the runner loaded, each of whose children is one run.

It never holds a student's code or a run's orders. `launcher/server.rs` is at the other end of
its link. Anything that goes wrong here makes the grader start interpreters in the usual way.
"""

# ruff: noqa: E402
import sys

from .. import runner  # noqa: F401

LOADED_IN_ANY_RUN = set(sys.modules)

import ctypes
import gc
import os

# These keep no reference to anything that the runner replaces. `random` imports most of them.
PRELOADED = ("_random", "_sha2", "_sha512", "bisect", "itertools", "math", "operator", "warnings")

PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_SECCOMP = 1, 4, 22
SECCOMP_MODE_FILTER = 2
SIGKILL = 9
# The filter has this in each place where the run's own process id belongs.
OWN_ID = (0x7FFF_FFFE).to_bytes(4, sys.byteorder)

libc = ctypes.CDLL(None)
libc.prctl.argtypes = [ctypes.c_int, *[ctypes.c_void_p] * 4]
libc.wait.restype = None


class Filter(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def prctl(option: int, value: int, pointer: object = None) -> None:
    if libc.prctl(option, value, pointer, None, None) != 0:
        raise OSError(f"prctl {option} failed")


def preload() -> "set[str]":
    """Import what most runs would, and return the names of the modules that a cold start lacks."""
    for name in PRELOADED:
        try:
            __import__(name)
        except ImportError:  # The module for hashes has had several names.
            continue
    return set(sys.modules) - LOADED_IN_ANY_RUN


def fork_runs(link: int) -> None:
    """Return in each child, and never in the server.

    Each turn of the loop leaves the heap as it found it, so every run's objects get the same
    addresses. That is why it reports a status before there has been a run, and avoids `os.wait`.
    """
    status = ctypes.c_int()
    place = ctypes.byref(status)
    while True:
        libc.wait(place)
        os.write(link, status)
        if not os.read(link, 1):
            os._exit(0)
        if not os.fork():
            return


def become_run(link: int, instructions: bytes, folder: str) -> None:
    """Do for this process what the launcher does for a cold start, and the server had to skip."""
    prctl(PR_SET_PDEATHSIG, SIGKILL)
    prctl(PR_SET_DUMPABLE, 1)
    os.setsid()
    # A descriptor's flags and locks would be shared with later runs, so each is opened afresh.
    # Opening the terminal also makes it the controlling terminal of the new session.
    for descriptors, mode in (((0, 1, 2), os.O_RDWR), ((3,), os.O_WRONLY)):
        fresh = os.open(f"/proc/self/fd/{descriptors[0]}", mode)
        for descriptor in descriptors:
            os.dup2(fresh, descriptor)
        os.close(fresh)
    os.chdir(folder)
    instructions = instructions.replace(OWN_ID, os.getpid().to_bytes(4, sys.byteorder))
    program = Filter(len(instructions) // 8, instructions)
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.byref(program))
    os.write(link, (-os.getpid()).to_bytes(4, sys.byteorder, signed=True))
    os.close(link)


def is_shadowed(modules: "set[str]", folder: str) -> bool:
    """Whether the student has a module with one of these names, which must win as it does at home."""
    with os.scandir(folder) as entries:
        return any(
            entry.name.partition(".")[0] in modules or (entry.is_dir() and is_shadowed(modules, entry.path))
            for entry in entries
        )


def main() -> None:
    link, folder = int(sys.argv.pop()), os.getcwd()
    instructions = os.read(link, 1 << 15)
    preloaded = preload()
    # The first compilation in a process builds the compiler's tables.
    compile("pass", "<server>", "exec")
    # A collection in a run would otherwise copy every page that it shares with the server.
    gc.freeze()
    # This closes the server's memory and descriptors to its children.
    prctl(PR_SET_DUMPABLE, 0)
    fork_runs(link)
    become_run(link, instructions, folder)
    if is_shadowed(preloaded, folder):
        for name in preloaded:
            del sys.modules[name]
