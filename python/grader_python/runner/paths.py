"""Finds the file that a path would lead to on the student's own computer."""

from __future__ import annotations

import os
from os import listdir, mkdir, stat
from stat import S_ISDIR

from . import channel
from .channel import SUBMISSION

SHARED = "/tmp"
# Bubblewrap shows this same folder to programs in other languages.
PRIVATE = os.path.join(os.path.dirname(os.getcwd()), "tmp")

# Each search lists folders, which would slow a program that makes thousands of files.
searches_left = iter(range(300))
reported: set[str] = set()


def mode_of(path: str) -> int | None:
    """The functions of `os` are about to be replaced, so this module holds the real ones."""
    try:
        return stat(path).st_mode
    except (OSError, ValueError):
        return None


def in_private_tmp(absolute: str) -> str | None:
    """A run has a /tmp of its own. Folders of the real one, such as Python's, stay where they are."""
    if not (absolute + "/").startswith(SHARED + "/"):
        return None
    inside = absolute[len(SHARED) :]
    if inside and S_ISDIR(mode_of(SHARED + "/" + inside.split("/")[1]) or 0):
        return None
    if mode_of(PRIVATE) is None:
        mkdir(PRIVATE)
    return PRIVATE + inside


def as_on_windows(path: str) -> str | None:
    """Where a path that finds nothing leads if capitals do not count and a backslash parts folders."""
    absolute = os.path.abspath(path.replace("\\", "/"))
    if not absolute.startswith(SUBMISSION) or mode_of(path) is not None:
        return None
    if next(searches_left, None) is None:
        return None
    found = SUBMISSION
    for part in absolute[len(SUBMISSION) :].split("/"):
        try:
            names = sorted(name for name in listdir(found) if name.lower() == part.lower())
        except (OSError, ValueError):
            names = []
        found = os.path.join(found, names[0] if names and part not in names else part)
    if found == os.path.abspath(path):
        return None
    if not reported and mode_of(found) is not None:
        reported.add(found)
        channel.send({"misspelt": found[len(SUBMISSION) :]})
    return found
