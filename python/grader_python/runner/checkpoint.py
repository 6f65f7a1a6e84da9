"""Keeps a program as it is at its first wait for input, and forks each game from there.

The process that stays behind is the keeper. `checkpoint.rs` in the sandbox gives it its orders.
"""

from __future__ import annotations

import os
import sys

from . import chance, channel

DESCRIPTORS = 256
# A fork would share or lose what these can set up: memory, timers, and the terminal's modes.
MODULES_WITH_OUTSIDE_STATE = ("mmap", "signal", "termios", "readline")
# A process's folder of threads has two links of its own, and one for each thread.
LINKS_WITH_ONE_THREAD = 3

# What was open before the student's code ran. It is None once the moment has passed.
inherited: set[int] | None = None


def install() -> None:
    global inherited
    # The fork server has loaded it, unless the student has a module of that name.
    if "ctypes" in sys.modules:
        inherited = open_descriptors()


def open_descriptors() -> set[int]:
    def is_open(descriptor: int) -> bool:
        try:
            os.get_inheritable(descriptor)
        except OSError:
            return False
        return True

    return set(filter(is_open, range(DESCRIPTORS)))


def has_children() -> bool:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


def is_alone() -> bool:
    try:
        return os.stat("/proc/self/task").st_nlink == LINKS_WITH_ONE_THREAD and not has_children()
    except OSError:
        return False


def offer() -> None:
    """Return in each game, and never in the keeper. Where a fork would differ, there is no keeper."""
    global inherited
    before, inherited = inherited, None
    if before is None or chance.knows_process_id or any(name in sys.modules for name in MODULES_WITH_OUTSIDE_STATE):
        return
    if open_descriptors() == before and is_alone():
        keep()


def keep() -> None:
    signals = __import__("_signal")
    end_game, next_game = signals.SIGUSR1, signals.SIGCONT
    # Python's own `fork` would run the hooks that give a child new random numbers.
    fork = sys.modules["ctypes"].pythonapi.fork
    was_blocking = os.get_blocking(0)
    mask = signals.pthread_sigmask(signals.SIG_BLOCK, signals.valid_signals())
    game = fork()
    while game > 0:
        ended = status = 0
        while not ended:
            if signals.sigwait({end_game, signals.SIGCHLD}) == end_game:
                os.kill(game, signals.SIGKILL)
            ended, status = os.waitpid(game, os.WNOHANG)
        channel.send({"game_ended": status})
        # An order to end the game may have crossed that event.
        while signals.sigwait({end_game, next_game}) != next_game:
            pass
        os.set_blocking(0, was_blocking)
        game = fork()
        if game < 0:
            os._exit(1)
    signals.pthread_sigmask(signals.SIG_SETMASK, mask)
    if game == 0:
        channel.send("forked")
