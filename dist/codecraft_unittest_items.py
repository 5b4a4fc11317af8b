"""Presents the tests of a unittest suite to pytest, in the suite's own order."""

from __future__ import annotations

import inspect
import os
import re
import sys
import traceback
import unittest
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator

import pytest
from _pytest.runner import call_and_report

RUNNER_FILE = re.compile(r"/(_pytest|pluggy|unittest)/\w+\.py$|/codecraft_\w+\.py$")
#: With these, pytest loads no plugin and takes no option of the project's.
PYTEST_VARIABLES = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}


def flatten(suite: Iterable[Any]) -> list[unittest.TestCase]:
    """Leaves out the tests that stand for a module that did not load."""
    tests = []
    for member in suite:
        if isinstance(member, Iterable) and not isinstance(member, unittest.TestCase):
            tests += flatten(member)
        elif type(member).__module__ != "unittest.loader":
            tests.append(member)
    return tests


def run_cleanups(owner: object, name: str) -> None:
    """Class and module cleanups came with Python 3.8."""
    getattr(owner, name, lambda: None)()
    for _, error, _ in getattr(owner, "tearDown_exceptions", None) or ():
        raise error


class TestFile(pytest.File):
    """Runs the fixtures of a module or, with `error`, stands for one that did not load."""

    module: object = None
    error: BaseException | None = None

    def collect(self) -> list[pytest.Item]:
        if self.error:
            raise self.error
        return []

    def setup(self) -> None:
        self.addfinalizer(lambda: run_cleanups(unittest.case, "doModuleCleanups"))
        getattr(self.module, "setUpModule", lambda: None)()
        self.addfinalizer(getattr(self.module, "tearDownModule", lambda: None))


class TestClass(pytest.Collector):
    case_class: Any = None

    def collect(self) -> list[pytest.Item]:
        return []

    def setup(self) -> None:
        if getattr(self.case_class, "__unittest_skip__", False):
            return
        self.addfinalizer(lambda: run_cleanups(self.case_class, "doClassCleanups"))
        self.case_class.setUpClass()
        self.addfinalizer(self.case_class.tearDownClass)


class Outcome(unittest.TestResult):
    """Keeps a test's errors as they were raised, where unittest would keep their text."""

    def __init__(self) -> None:
        super().__init__()
        self.raised: list[BaseException] = []

    def addError(self, test: object, err: Any) -> None:  # noqa: ANN401
        self.raised.append(err[1])

    addFailure = addError

    def addSubTest(self, test: object, subtest: object, err: Any) -> None:  # noqa: ANN401
        if err:
            self.addError(test, err)


class TestItem(pytest.Item):
    test: Any = None
    line: int | None = None

    def runtest(self) -> None:
        outcome = Outcome()
        self.test(outcome)
        if outcome.raised:
            raise outcome.raised[0]
        if outcome.unexpectedSuccesses:
            raise AssertionError("The test passed, and was expected to fail.")
        # A skipped subtest does not skip its test.
        if outcome.expectedFailures or any(test is self.test for test, _ in outcome.skipped):
            pytest.skip()

    def reportinfo(self) -> tuple[str, int | None, str]:
        return str(getattr(self, "path", None) or getattr(self, "fspath")), self.line, self.name  # noqa: B009

    def repr_failure(
        self, excinfo: pytest.ExceptionInfo[BaseException], style: object = None
    ) -> Any:  # noqa: ANN401
        own = excinfo.traceback.filter(lambda entry: not RUNNER_FILE.search(str(entry.path)))
        excinfo.traceback = own or excinfo.traceback
        return excinfo.getrepr(style=self.config.option.tbstyle, tbfilter=False)


def first_line(function: object) -> int | None:
    """Counted from 0, as pytest does."""
    with suppress(Exception):
        return int(inspect.unwrap(function).__code__.co_firstlineno) - 1  # type: ignore[arg-type]
    return None


def describe(test: Any) -> tuple[str | None, list[str], int | None]:  # noqa: ANN401
    """A test's file, its names as pytest would give them, and its line."""
    example = getattr(test, "_dt_test", None)
    if example:
        return example.filename, [example.name], example.lineno
    if isinstance(test, unittest.FunctionTestCase):
        function: Callable[[], object] = vars(test)["_testFunc"]
        module, names = function.__module__, [function.__name__]
    else:
        method = getattr(test, "_testMethodName", "runTest")
        function = getattr(test, method, test)
        module, names = type(test).__module__, [type(test).__name__, method]
    return getattr(sys.modules.get(module), "__file__", None), names, first_line(function)


def files_that_failed(error: BaseException, root: Path) -> list[Path]:
    """The module that was being loaded, or a package's test files. None for an unknown label."""
    files = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
    files += [error.filename] if isinstance(error, SyntaxError) and error.filename else []
    own = [path for path in map(Path, files) if root in path.parents][:1]
    if own and own[0].name == "__init__.py":
        return sorted(own[0].parent.rglob("test*.py")) or own
    return own


class SuiteCollector:
    """The plugin that replaces pytest's collection."""

    def __init__(
        self, root: Path, tests: list[unittest.TestCase], load_errors: list[BaseException]
    ) -> None:
        self._root = root
        self._tests = tests
        self._load_errors = load_errors
        self._is_set_up = False
        self._saved_variables: dict[str, str | None] = {}

    def hide_variables(self) -> None:
        """Sets pytest's variables until it has read them."""
        self._saved_variables = {name: os.environ.get(name) for name in PYTEST_VARIABLES}
        os.environ.update(PYTEST_VARIABLES)

    def pytest_configure(self) -> None:
        for name, value in self._saved_variables.items():
            del os.environ[name]
            if value is not None:
                os.environ[name] = value

    def pytest_collection(self, session: pytest.Session) -> bool:
        # Each result has its own report, and printing progress takes as long as a fast test.
        session.config.pluginmanager.unregister(name="terminalreporter")
        for error in self._load_errors:
            for path in files_that_failed(error, self._root):
                node = self._file_node(session, path)
                node.error = error
                list(session.genitems(node))

        session.items = list(self._items(session))
        session.config.hook.pytest_collection_modifyitems(
            session=session, config=session.config, items=session.items
        )
        session.testscollected = len(session.items)
        session.config.hook.pytest_collection_finish(session=session)
        return True

    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool:
        """Has set-up and teardown phases only between classes, since a test runs its own."""
        item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
        self._is_set_up = self._is_set_up or call_and_report(item, "setup").passed
        if self._is_set_up:
            call_and_report(item, "call")
        if not (self._is_set_up and nextitem and nextitem.parent is item.parent):
            self._is_set_up = False
            call_and_report(item, "teardown", nextitem=nextitem)
        return True

    def _file_node(self, session: pytest.Session, path: Path) -> TestFile:
        # `path` came with pytest 7.
        if hasattr(session, "path"):
            return TestFile.from_parent(session, path=path)
        return TestFile.from_parent(session, fspath=type(getattr(session, "fspath"))(path))  # noqa: B009

    def _items(self, session: pytest.Session) -> Iterator[TestItem]:
        files: dict[Path, TestFile] = {}
        classes: dict[tuple[Path, type], TestClass] = {}
        counts: Counter[tuple[object, ...]] = Counter()
        for test in self._tests:
            file, names, line = describe(test)
            path = Path(os.path.abspath(file or sys.argv[0]))
            if path not in files:
                files[path] = self._file_node(session, path)
                files[path].module = sys.modules.get(type(test).__module__)
            parent: pytest.Collector = files[path]
            if len(names) > 1:
                key = path, type(test)
                if key not in classes:
                    classes[key] = TestClass.from_parent(parent, name=names[0])
                    classes[key].case_class = type(test)
                parent = classes[key]
            # A suite can hold several instances of one test, each with its own parameters.
            counts[(path, *names)] += 1
            count = counts[(path, *names)]
            item = TestItem.from_parent(
                parent, name=names[-1] + (f"[{count}]" if count > 1 else "")
            )
            item.test, item.line = test, line
            yield item
