"""Reports the errors that stop pytest itself, which are not failures of a test."""

from __future__ import annotations

from typing import Any, Callable, Generator

import pytest
from codecraft_events import EventStream
from codecraft_failures import describe_pytest_error


def format_with_fallback(excinfo: pytest.ExceptionInfo[BaseException]) -> None:
    """Keeps pytest from crashing on a synthetic traceback, such as pytest-examples makes."""
    getrepr: Callable[..., object] = excinfo.getrepr

    def safe_getrepr(**options: object) -> object:
        try:
            return getrepr(**options)
        except Exception:
            return describe_pytest_error(excinfo.value)["output"]

    vars(excinfo)["getrepr"] = safe_getrepr


class PytestErrorReporter:
    def __init__(self, events: EventStream) -> None:
        self._events = events
        self.has_stopped = False

    def report(self, error: BaseException) -> None:
        """Reports only the first error, since later ones follow from it."""
        if not self.has_stopped:
            self.has_stopped = True
            self._events.send("stopped")
            self._events.send("stopped", failure=describe_pytest_error(error))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def _report_hook_error(self) -> Generator[None, Any, None]:
        outcome = yield
        if outcome.excinfo:
            self.report(outcome.excinfo[1])

    # Settings, plugins and the first conftest.py files are loaded in `pytest_cmdline_parse`.
    pytest_cmdline_parse = pytest_cmdline_main = _report_hook_error
    pytest_collection = pytest_runtestloop = _report_hook_error

    @pytest.hookimpl(tryfirst=True)
    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.report(excinfo.value)

    # Also called for `pytest.exit`.
    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.report(excinfo.value)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[Any]) -> Generator[None, Any, None]:
        if call.excinfo:
            format_with_fallback(call.excinfo)
        yield
