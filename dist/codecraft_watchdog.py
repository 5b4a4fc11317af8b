"""Ends a test that takes too long."""

from __future__ import annotations

import faulthandler
import signal
import traceback
from contextlib import contextmanager
from types import FrameType
from typing import Any, Generator

import pytest

GRACE_SECONDS = 2.0


class Hang(BaseException):
    """Not an `Exception`, so that a retry loop in the code under test does not swallow it."""


class Watchdog:
    """Limits a test's setup, its call and its teardown, each by itself.

    A signal raises `Hang` in the test. If that does not end it (a loop in C, a bare `except`),
    the process writes its stack to `stuck_path` and exits, and the caller starts another.
    """

    def __init__(self, seconds: float | None, stuck_path: str) -> None:
        self.seconds = seconds
        self._stuck_file = open(stuck_path, "ab")  # noqa: SIM115
        self._stack: list[tuple[str, int]] | None = None
        self._watching = False

    def take_hang(self) -> list[tuple[str, int]] | None:
        """Returns and clears the last test's stack at its time limit, outermost first."""
        stack, self._stack = self._stack, None
        return stack

    def _interrupt(self, _signal: int, frame: FrameType | None) -> None:
        frames = [(outer.f_code.co_filename, line) for outer, line in traceback.walk_stack(frame)]
        self._stack = self._stack or frames[::-1]
        raise Hang(f"still running after {self.seconds:g} s")

    def _arm_exit(self, seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, file=self._stuck_file, exit=True)

    def _watch(self) -> Generator[None, Any, None]:
        if self.seconds is None:
            yield
            return
        self._arm_exit(self.seconds)
        self._watching = True
        with self._alarm(self.seconds):
            yield
        self._watching = False
        faulthandler.cancel_dump_traceback_later()

    @contextmanager
    def _alarm(self, seconds: float) -> Generator[None, None, None]:
        # The project's own limit, from pytest-timeout, stands if it is the shorter one.
        if 0 < signal.getitimer(signal.ITIMER_REAL)[0] <= seconds:
            yield
            return
        previous = signal.signal(signal.SIGALRM, self._interrupt)
        signal.setitimer(signal.ITIMER_REAL, seconds)
        yield
        signal.setitimer(signal.ITIMER_REAL, 0)
        # A handler that a fixture has set in the meantime stays.
        if signal.getsignal(signal.SIGALRM) == self._interrupt:
            signal.signal(signal.SIGALRM, previous or signal.SIG_DFL)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self) -> Generator[None, Any, None]:
        self._stack = None
        yield

    def _refuse_retry(self) -> None:
        """A test that hung is not retried, since each retry would take the whole limit again."""
        if self._stack is not None:
            raise Hang(f"still running after {self.seconds:g} s")

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_setup(self) -> Generator[None, Any, None]:
        yield from self._watch()

    pytest_runtest_teardown = pytest_runtest_setup

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_call(self) -> Generator[None, Any, None]:
        self._refuse_retry()
        yield from self._watch()

    @pytest.hookimpl(trylast=True)
    def pytest_exception_interact(self) -> None:
        # Pytest cancels faulthandler's timer at every failure, even a subtest's, so restart it.
        if self._watching and self.seconds is not None:
            self._arm_exit(self.seconds)
