"""Reports what stopped pytest itself, as against what failed a test."""

from __future__ import annotations

from typing import Any, Callable, Generator

import pytest
from codecraft_events import EventStream
from codecraft_failures import describe_stop


def format_with_fallback(excinfo: pytest.ExceptionInfo[BaseException]) -> None:
    """Pytest dies formatting a traceback that a tool has made up, as pytest-examples does."""
    getrepr: Callable[..., object] = excinfo.getrepr

    def safe_getrepr(**options: object) -> object:
        try:
            return getrepr(**options)
        except Exception:
            return describe_stop(excinfo.value)["output"]

    vars(excinfo)["getrepr"] = safe_getrepr


class Stops:
    def __init__(self, events: EventStream) -> None:
        self._events = events
        self.has_stopped = False

    def report(self, error: BaseException) -> None:
        """Only the first error counts: any other follows from it."""
        if not self.has_stopped:
            self.has_stopped = True
            self._events.send("stopped")
            self._events.send("stopped", failure=describe_stop(error))

    def _watch_hook(self) -> Generator[None, Any, None]:
        outcome = yield
        if outcome.excinfo:
            self.report(outcome.excinfo[1])

    # Settings, plugins and the first conftest.py files are loaded in here.
    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_parse(self) -> Generator[None, Any, None]:
        yield from self._watch_hook()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self) -> Generator[None, Any, None]:
        yield from self._watch_hook()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection(self) -> Generator[None, Any, None]:
        yield from self._watch_hook()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtestloop(self) -> Generator[None, Any, None]:
        yield from self._watch_hook()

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
