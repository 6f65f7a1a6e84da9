"""Stands in for `gradescope_utils`, so that a suite needs no package and no /autograder folder."""

from __future__ import annotations

import functools
import os
import sys
from types import ModuleType
from typing import Callable, TypeVar

from ..runner.channel import SUBMISSION

Test = TypeVar("Test", bound=Callable[..., object])


def marks(attribute: str, default: object = None) -> Callable[..., Callable[[Test], Test]]:
    def decorator(val: object = default, *_: object, **__: object) -> Callable[[Test], Test]:
        def mark(test: Test) -> Test:
            setattr(test, attribute, val)
            return test

        return mark

    return decorator


def partial_credit(weight: float) -> Callable[[Callable[..., object]], Callable[..., object]]:
    def wrap(test: Callable[..., object]) -> Callable[..., object]:
        @functools.wraps(test)
        def scored(*args: object, **options: object) -> object:
            return test(*args, **options, set_score=lambda score: setattr(scored, "__score__", score))

        return marks("__weight__")(weight)(scored)

    return wrap


def check_submitted_files(paths: list[str], base: object = None) -> list[str]:
    """Those that are missing."""
    return [path for path in paths if not os.path.isfile(SUBMISSION + path)]


def install() -> None:
    decorators: dict[str, object] = {
        name: marks(f"__{name}__") for name in ("weight", "number", "visibility", "tags", "leaderboard")
    }
    decorators.update(partial_credit=partial_credit, hide_errors=marks("__hide_errors__", "The test failed."))
    contents: dict[str, dict[str, object]] = {
        "": {},
        ".autograder_utils": {},
        ".autograder_utils.decorators": decorators,
        ".autograder_utils.files": {"check_submitted_files": check_submitted_files, "SUBMISSION_BASE": SUBMISSION},
        ".autograder_utils.json_test_runner": {"JSONTestRunner": None},
    }
    for path, names in contents.items():
        module = sys.modules["gradescope_utils" + path] = ModuleType("gradescope_utils" + path)
        vars(module).update(names)
        parent, _, name = module.__name__.rpartition(".")
        if parent:
            setattr(sys.modules[parent], name, module)
