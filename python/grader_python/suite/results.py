"""Says what came of a test, and whose lines an error passed through."""

from __future__ import annotations

import traceback

from ..runner import crash
from ..runner.channel import SUBMISSION
from ..runner.loading import AskedForInput


def of_error(error: BaseException, is_failed_check: bool = False) -> object:
    if isinstance(error, AskedForInput):
        return "asked_for_input"
    frames = traceback.extract_tb(error.__traceback__)
    in_tests = [frame for frame in frames if frame.filename in crash.course_files]
    described = crash.describe(error)
    if described["place"] is not None:
        return {"raised": described}
    if isinstance(error, ModuleNotFoundError):
        return {"missing_module": error.name}
    if isinstance(error, SyntaxError) and error.filename in crash.course_files:
        return {"broken": f"line {error.lineno}: {error.msg}"}
    if is_failed_check or isinstance(error, AssertionError):
        # A bare `assert` under unittest has no message, so its own line must speak for it.
        return failed(str(error) or f"This check failed: {in_tests[-1].line if in_tests else ''}")
    if isinstance(error, ImportError):
        return failed(f"The tests {str(error).partition(' (' + SUBMISSION)[0]}. Define it as the handout spells it.")
    return {"raised": described}


def failed(message: str, share: float = 0.0) -> object:
    return {"failed": {"message": message, "share": share}}


def as_decorated(test: object, result: object) -> object:
    """What Gradescope's decorators make of the result."""
    score, weight = getattr(test, "__score__", None), getattr(test, "__weight__", 0)
    share = score / weight if score is not None and weight else None
    if result == "passed":
        is_short = share is not None and share < 1
        return failed(f"The test gave {score:g} of its {weight:g} points.", share or 0) if is_short else result
    if hidden := getattr(test, "__hide_errors__", None):
        return failed(str(hidden), share or 0)
    if isinstance(result, dict) and "failed" in result:
        return failed(result["failed"]["message"], share or 0)
    return result


def of_collection(found: list[str], name: str, names: list[str]) -> object:
    """`None` if the tests that Python found are those which the grader read in the file."""
    for other in found:
        if other not in names:
            return {"unlisted": other}
    return None if name in found else "not_found"
