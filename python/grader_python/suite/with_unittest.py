"""Runs a test with unittest."""

from __future__ import annotations

import importlib.util
import os
import sys
import unittest
import unittest.mock
from typing import Iterator

from . import results


class Result(unittest.TestResult):
    """Keeps the first thing that went wrong, as an error and not as its traceback's text."""

    outcome: object = "passed"

    def keep(self, outcome: object) -> None:
        if self.outcome == "passed":
            self.outcome = outcome

    def addError(self, test: object, err: tuple[object, ...]) -> None:
        if isinstance(err[1], BaseException):
            self.keep(results.of_error(err[1]))

    addFailure = addError

    def addSubTest(self, test: object, subtest: object, err: tuple[object, ...] | None) -> None:
        if err is not None:
            self.addError(subtest, err)

    def addSkip(self, test: object, reason: str) -> None:
        self.keep({"skipped": reason})


def each_test(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for member in suite:
        yield from each_test(member) if isinstance(member, unittest.TestSuite) else [member]


def run_test(path: str, name: str, names: list[str]) -> object:
    stem = os.path.splitext(os.path.basename(path))[0]
    spec = importlib.util.spec_from_file_location(stem, path)
    assert spec is not None and spec.loader is not None
    module = sys.modules[stem] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException as error:
        return results.of_error(error)
    loaded = each_test(unittest.TestLoader().loadTestsFromModule(module))
    # A class that the file imports may be the student's own tests.
    own = (test for test in loaded if type(test).__module__ == stem)
    tests = {test.id()[len(stem) + 1 :]: test for test in own}
    if mismatch := results.of_collection(list(tests), name, names):
        return mismatch
    method, result = getattr(tests[name], name.rpartition(".")[2]), Result()
    # A suite also runs the class's and the module's set-up.
    unittest.TestSuite([tests[name]]).run(result)
    return results.as_decorated(method, result.outcome)
