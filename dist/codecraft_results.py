"""Reports each test as it starts and as it ends."""

from __future__ import annotations

from typing import Any, Generator

import pytest
from codecraft_events import EventStream
from codecraft_failures import describe_failure, shorten_stack
from codecraft_retries import Retries
from codecraft_selection import Selection
from codecraft_watchdog import Watchdog

#: Pytest parses source files for each traceback, so later failures get only their error and frames.
MAX_TRACEBACKS = 50


class ResultReporter:
    """Combines a test's setup, call, subtests and teardown into one result. The first failure wins.

    Only a retried test's last attempt counts, except in the `generated` files.
    """

    def __init__(
        self,
        events: EventStream,
        selection: Selection,
        watchdog: Watchdog,
        retries: Retries,
        generated: list[str],
    ) -> None:
        self._events = events
        self._selection = selection
        self._watchdog = watchdog
        self._retries = retries
        self._generated = set(generated)
        self._every_attempt_counts = False
        self.count = 0
        self._failures = 0
        self._collectors: dict[str, pytest.Collector] = {}
        self._tests: dict[str, dict[str, object]] = {}
        self._waiting: set[str] | None = None
        self._reset_attempt()

    @property
    def complete(self) -> bool:
        """Whether collection ended, and so did every test that it found."""
        return self._waiting is not None and not self._waiting

    def _reset_attempt(self) -> None:
        self._passed = False
        self._failed_report: pytest.TestReport | None = None
        self._failure_by_phase: dict[str | None, dict[str, Any]] = {}

    def _send_result(self, **fields: object) -> None:
        self.count += 1
        self._events.send("result", **fields)

    def _send_collector(self, node: pytest.Collector, **result: object) -> None:
        node_id = self._selection.id_of(node)
        if self._selection.depends_on(node_id):
            self._send_result(id=node_id, path=self._selection.path_of(node), **result)

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        self._collectors[collector.nodeid] = collector

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.skipped and report.nodeid in self._collectors:
            self._send_collector(self._collectors[report.nodeid], outcome="skipped")

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._tests = {}
        for item in session.items:
            line = item.location[1]
            self._tests[item.nodeid] = {
                "id": self._selection.id_of(item),
                "path": self._selection.path_of(item),
                "line": line + 1 if line is not None and line >= 0 else None,
            }
        paths = {str(test["path"]) for test in self._tests.values()}
        self._events.send("collected", paths=sorted(paths))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        # A project's script may run several suites, each in a session of its own.
        new = set() if session.config.option.collectonly else set(self._tests)
        self._waiting = new.union(self._waiting or ())

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, None]:
        test = self._tests.get(item.nodeid)
        if test is None or self._waiting is None:
            yield
            return
        self._reset_attempt()
        self._every_attempt_counts = self._retries.fails_on_retry or test["path"] in self._generated
        self._events.send("started", **test)
        outcome = yield
        # An error here is pytest's own, and says nothing about the test.
        if outcome.excinfo:
            return
        self._waiting.discard(item.nodeid)
        failure = self._final_failure()
        name = "failed" if failure else "passed" if self._passed else "skipped"
        self._send_result(**test, outcome=name, failure=failure)

    # Called for each attempt.
    def pytest_runtest_logstart(self) -> None:
        if not self._every_attempt_counts:
            self._reset_attempt()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        is_retried = report.outcome not in ("passed", "failed", "skipped")
        if report.failed or (is_retried and self._every_attempt_counts):
            self._failed_report = self._failed_report or report
        elif report.when == "call":
            # A test's own report follows those of its subtests, and so decides the outcome.
            self._passed = report.passed

    def pytest_exception_interact(
        self,
        node: pytest.Item | pytest.Collector,
        call: pytest.CallInfo[Any],
        report: pytest.TestReport | pytest.CollectReport,
    ) -> None:
        if not report.failed:
            return
        self._failures += 1
        if self._failures == MAX_TRACEBACKS:
            node.config.option.tbstyle = "line"
        failure = describe_failure(call.excinfo.value if call.excinfo else None, call.when, report)
        if isinstance(node, pytest.Collector):
            self._send_collector(node, outcome="failed", failure=failure)
        else:
            self._failure_by_phase.setdefault(call.when, failure)

    def _final_failure(self) -> dict[str, Any] | None:
        failure = None
        if self._failed_report is not None:
            phase = self._failed_report.when or "call"
            failure = self._failure_by_phase.get(phase) or describe_failure(
                None, phase, self._failed_report
            )
        elif self._every_attempt_counts:
            # Some plugins log only the last attempt.
            failure = next(iter(self._failure_by_phase.values()), None)
        stack = self._watchdog.take_hang()
        if stack is None:
            return failure
        return {
            "kind": "hang",
            "message": f"Still running after {self._watchdog.seconds:g} s",
            "output": failure["output"] if failure else "",
            "frames": shorten_stack(stack),
        }
