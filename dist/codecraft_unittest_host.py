"""Runs a project's own Django or unittest command, with pytest in place of its test loop.

The command configures the project, discovers the tests and sets up its databases as it always does.
Every such runner ends by calling its suite, and that call starts pytest on the suite's tests.
"""

from __future__ import annotations

import fnmatch
import importlib
import io
import os
import runpy
import sys
import unittest
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Callable, Iterator

import pytest
from codecraft_django import before_databases, load_whole_site, split_for_workers
from codecraft_test_command import TestCommand
from codecraft_unittest_items import SuiteCollector, files_that_failed, flatten

#: Only what unittest would do may affect the tests, and each plugin makes every test slower.
UNUSED_PLUGINS = """warnings logging unraisableexception threadexception cacheprovider stepwise
    doctest junitxml pastebin tmpdir recwarn skipping subtests faulthandler setuponly setupplan"""
PYTEST_OPTIONS = [
    "--noconftest",
    "--assert=plain",
    *(f"-pno:{it}" for it in UNUSED_PLUGINS.split()),
]


class Collected(BaseException):
    """Ends the command once its tests are known."""


class CommandError(Exception):
    pass


@contextmanager
def replaced(owner: object, name: str, value: object) -> Iterator[None]:
    original = vars(owner)[name]
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, original)


class UnittestHost:
    """`added` are test files of ours, which run even if the command would not discover them."""

    def __init__(
        self,
        command: TestCommand,
        plugins: list[object],
        select: list[str] | None,
        added: list[str],
    ) -> None:
        self.collects_only = False
        #: Takes Django's parallel suite, and for each worker a function that runs its tests.
        self.run_in_workers: Callable[[Any, list[Callable[[], None]]], None] | None = None
        #: Called once Django has found its tests, and before it sets up their databases.
        self.on_discovered: Callable[[], None] = lambda: None
        #: Takes the error of a label that names no file of the project, and so gives no result.
        self.on_unknown_label: Callable[[BaseException], None] = lambda error: None
        self.has_used_workers = False
        self._command = command
        self._plugins = plugins
        self._select = select
        self._added = [command.root / path for path in added]
        self._added_tests: list[unittest.TestCase] = []
        self._load_errors: list[BaseException] = []
        self._patches = ExitStack()
        self._has_run = False

    def run_command(self) -> None:
        """Raises what stopped the command before it had run its tests."""
        self._command.enter_folder()
        self._patch()
        try:
            self._start_program()
        except Collected:
            return
        except SystemExit as error:
            if not self._has_run:
                # Django and argparse print the real error, and exit while they handle it.
                raise error.__context__ or CommandError(f"The command exited: {error}") from None
        except Exception:
            # After its one suite, Django only removes its databases.
            if not self._has_run or self._command.runner != "django":
                raise
        finally:
            self._patches.close()
        if not self._has_run:
            raise CommandError("The command ended without running a unittest suite in its process.")

    def _start_program(self) -> None:
        *flag, name = self._command.program
        sys.argv = [name, *self._command.options, *self._command.targets]
        if flag:
            runpy.run_module(name, run_name="__main__", alter_sys=True)
        else:
            sys.path.insert(0, os.path.dirname(os.path.abspath(name)))
            self._run_script(name)

    def _run_script(self, name: str) -> None:
        """Unlike `runpy`, gives the script its full path, as Python does, but not in `argv`."""
        module = type(sys)("__main__")
        module.__file__ = os.path.abspath(name)
        # The launcher's module must outlive its place in `sys.modules`.
        self._launcher, sys.modules["__main__"] = sys.modules["__main__"], module
        code = compile(Path(name).read_bytes(), module.__file__, "exec", dont_inherit=True)
        exec(code, vars(module))

    def _patch(self) -> None:
        def call_suite(suite: unittest.TestSuite, result: object, *_more: object) -> object:
            self._hand_over(suite)
            # The runner has seen no test, and must not print that as its summary.
            with suppress(AttributeError, KeyError):
                vars(result)["stream"].stream = io.StringIO()
            return result

        def refuse_pytest(*_arguments: object, **_options: object) -> None:
            raise CommandError("The command starts pytest itself.")

        patches = [
            replaced(pytest, "main", refuse_pytest),
            replaced(unittest.BaseTestSuite, "__call__", call_suite),
            replaced(unittest.TestSuite, "run", call_suite),
            replaced(unittest.TestLoader, "_match_path", self._narrowed_discovery()),
        ]
        for name in ("_make_failed_test", "_make_skipped_test"):
            patches.append(replaced(unittest.loader, name, self._recording_error(name)))
        if self._command.runner == "django":
            patches += [replaced(*each) for each in before_databases(self._prepare_databases)]
        for patch in patches:
            self._patches.enter_context(patch)

    def _recording_error(self, name: str) -> Callable[..., object]:
        """Unittest keeps only the text of the error that stops a module from loading."""
        original = getattr(unittest.loader, name)

        def record(test_name: str, error: BaseException, *rest: object) -> object:
            self._load_errors.append(sys.exc_info()[1] or error)
            return original(test_name, error, *rest)

        return record

    def _narrowed_discovery(self) -> Callable[..., bool]:
        """Imports only the selected files, if discovery finds each of them by its own name."""
        original = vars(unittest.TestLoader)["_match_path"]
        files = {str(self._command.root / it.partition("::")[0]) for it in self._select or ()}
        names = set(map(os.path.basename, files))

        def match_path(loader: object, name: str, full_path: str, pattern: str) -> bool:
            is_narrowed = names and len(fnmatch.filter(names, pattern)) == len(names)
            if is_narrowed and os.path.abspath(full_path) not in files:
                return False
            return bool(original(loader, name, full_path, pattern))

        return match_path

    def _prepare_databases(self, suite: unittest.TestSuite) -> list[unittest.TestCase]:
        self.on_discovered()
        if self.collects_only:
            self._hand_over(suite)
            load_whole_site()
            raise Collected
        return self._tests_of(suite)

    def _tests_of(self, suite: unittest.TestSuite) -> list[unittest.TestCase]:
        tests = flatten(suite)
        modules = [sys.modules.get(name) for name in {type(test).__module__ for test in tests}]
        found = {getattr(module, "__file__", None) for module in modules}
        while self._added:
            file = self._added.pop(0)
            if file.is_file() and str(file) not in found:
                self._added_tests += self._load(file)
        return [*tests, *self._added_tests]

    def _load(self, file: Path) -> list[unittest.TestCase]:
        top = next(folder for folder in file.parents if not (folder / "__init__.py").exists())
        if str(top) not in sys.path:
            sys.path.append(str(top))
        try:
            module = importlib.import_module(".".join(file.relative_to(top).with_suffix("").parts))
        except Exception as error:
            self._load_errors.append(error)
            return []
        return flatten(unittest.defaultTestLoader.loadTestsFromModule(module))

    def _hand_over(self, suite: unittest.TestSuite) -> None:
        tests = self._tests_of(suite)
        errors, self._load_errors, self._added_tests = self._load_errors, [], []
        self._has_run = True
        for error in errors:
            if not files_that_failed(error, self._command.root):
                self.on_unknown_label(error)
        # The tests may use unittest's loader and suites themselves.
        self._patches.close()
        shares = split_for_workers(suite, tests) if self.run_in_workers else []
        if self.run_in_workers and len(shares) > 1:
            self.has_used_workers = True
            work: list[Callable[[], None]] = [
                partial(self._run_pytest, share, [] if at else errors)
                for at, share in enumerate(shares)
            ]
            self.run_in_workers(suite, work)
        else:
            self._run_pytest(tests, errors)
        self._patch()

    def _run_pytest(self, tests: list[unittest.TestCase], errors: list[BaseException]) -> None:
        root = self._command.root
        settings = root.parent / "pytest.ini"
        settings.touch()
        options = ["-c", str(settings), f"--rootdir={root}", *PYTEST_OPTIONS]
        collector = SuiteCollector(root, tests, errors)
        collector.hide_variables()
        pytest.main(options, plugins=[collector, *self._plugins])
