"""Makes the sandbox look like the ordinary computer that a student's program expects."""

from __future__ import annotations

import os
import warnings

from . import imports
from .imports import Replacement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

USER = "student"
HOME = os.path.dirname(os.getcwd())


def answer_for_us(module: Any, name: str, our_key: object, entry: object) -> None:
    """A run's user is in no table of accounts, or is there under the grader's own name."""

    def look_up(original: Callable[[Any], Any], key: object, /) -> Any:
        return entry if key == our_key else original(key)

    Replacement(module, name, look_up)


def adjust_pwd(module: Any) -> None:
    entry = module.struct_passwd((USER, "x", os.getuid(), os.getgid(), USER, HOME, "/bin/sh"))
    answer_for_us(module, "getpwuid", os.getuid(), entry)
    answer_for_us(module, "getpwnam", USER, entry)


def adjust_grp(module: Any) -> None:
    entry = module.struct_group((USER, "x", os.getgid(), []))
    answer_for_us(module, "getgrgid", os.getgid(), entry)
    answer_for_us(module, "getgrnam", USER, entry)


def change_quietly(original: Callable[..., None], /, path: Any, *args: Any, **options: Any) -> None:
    """Some sandboxes refuse to change any file's mode or times, which `shutil.copy` ends by doing."""
    try:
        original(path, *args, **options)
    except PermissionError:
        if isinstance(path, int) or not os.path.realpath(os.fsdecode(path)).startswith(HOME + os.sep):
            raise


def install() -> None:
    # Such a warning prints a line of the source, and only in some versions of Python.
    for category in (SyntaxWarning, DeprecationWarning):
        warnings.simplefilter("ignore", category)
    Replacement(os, "chmod", change_quietly)
    Replacement(os, "utime", change_quietly)
    Replacement(os, "getlogin", lambda _: USER)
    imports.adjust(pwd=adjust_pwd, grp=adjust_grp)
