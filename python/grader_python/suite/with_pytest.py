"""Runs a test with pytest, once for each of its parameters."""

from __future__ import annotations

import os
import sys

import pytest

from . import results


def name_of(item: pytest.Item) -> str:
    return item.nodeid.partition("::")[2].partition("[")[0].replace("::", ".")


class Plugin:
    def __init__(self, path: str, name: str, names: list[str]) -> None:
        self.path, self.name, self.names = path, name, names
        self.outcome: object = None
        self.function: object = None

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        # A function that the file imports may be one of the student's own tests.
        own = [item for item in items if name_of(item) in self.names or str(item.reportinfo()[0]) == self.path]
        self.outcome = self.outcome or results.of_collection(list(map(name_of, own)), self.name, self.names)
        items[:] = [] if self.outcome else [item for item in own if name_of(item) == self.name]
        self.function = getattr(items[0], "obj", None) if items else None

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self.pytest_runtest_logreport(report)

    def pytest_runtest_logreport(self, report: pytest.CollectReport | pytest.TestReport) -> None:
        if report.skipped and isinstance(report.longrepr, tuple):
            self.outcome = self.outcome or {"skipped": report.longrepr[2].replace("Skipped: ", "")}

    def pytest_exception_interact(self, node: pytest.Item | pytest.Collector, call: pytest.CallInfo[object]) -> None:
        if call.excinfo is None or self.outcome:
            return
        error = call.excinfo.value
        if isinstance(error, pytest.Collector.CollectError):
            error = error.__cause__ or error
        if isinstance(error, pytest.FixtureLookupError):
            self.outcome = {"broken": f"it has no fixture `{error.argname}`"}
            return
        self.outcome = results.of_error(error, isinstance(error, pytest.fail.Exception))
        if "[" in node.name and isinstance(self.outcome, dict) and "failed" in self.outcome:
            self.outcome = results.failed(f"In {node.name}:\n{self.outcome['failed']['message']}")


def run_test(path: str, name: str, names: list[str]) -> object:
    # Only the lab decides how its tests run: no settings of the student's, and no plugin of the machine's.
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    folder, plugin = os.path.dirname(path), Plugin(path, name, names)
    settings = ["-c", os.devnull, "--rootdir", folder, "--confcutdir", folder, "--color=no"]
    unwanted = ["-p", "no:cacheprovider", "-p", "no:faulthandler", "-p", "no:debugging"]
    sys.dont_write_bytecode = True
    status = pytest.main([path, "--exitfirst", "--capture=no", "--tb=no", *settings, *unwanted], [plugin])
    if plugin.outcome is None and status == pytest.ExitCode.TESTS_FAILED:
        plugin.outcome = results.failed("The test failed, and gave no message.")
    elif plugin.outcome is None and status != pytest.ExitCode.OK:
        # pytest tells no plugin what stopped its conftest.py, which may import the student's file.
        try:
            import runpy

            runpy.run_path(os.path.join(folder, "conftest.py"))
        except BaseException as error:
            return results.of_error(error)
        return {"broken": f"pytest stopped with {status!r}"}
    return results.as_decorated(plugin.function, plugin.outcome or "passed")
