"""Runs one test of an instructor's pytest or unittest file. `judge/suite.rs` reads the result."""

from __future__ import annotations

import os
import sys

from ..runner import crash
from . import gradescope, results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..runner.orders import TestRequest


def run(request: TestRequest) -> object:
    path = os.path.abspath(request["file"])
    crash.course_files.update((path, os.path.join(os.path.dirname(path), "conftest.py")))
    gradescope.install()
    # The frameworks are loaded before the student's files can stand in for anything that they import.
    own_folder = sys.path.pop(0)
    try:
        if request["needs_pytest"]:
            from .with_pytest import run_test
        else:
            from .with_unittest import run_test
    except ModuleNotFoundError as error:
        return results.of_error(error)
    sys.path[:0] = [own_folder, os.getcwd(), os.path.dirname(path)]
    return run_test(path, request["name"], request["names"])
