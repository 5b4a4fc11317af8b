"""Reports each test as it starts and as it ends."""

from __future__ import annotations

from typing import Any

import pytest
from codecraft_events import EventStream
from codecraft_failures import describe, shorten_stack
from codecraft_selection import Selection
from codecraft_watchdog import Watchdog


class Results:
    """Folds a test's setup, call, subtests and teardown into one result. The first failure wins."""

    def __init__(self, events: EventStream, selection: Selection, watchdog: Watchdog) -> None:
        self._events = events
        self._selection = selection
        self._watchdog = watchdog
        self._collectors: dict[str, pytest.Collector] = {}
        self._tests: dict[str, dict[str, object]] = {}
        self._waiting: set[str] | None = None
        self._start_afresh()

    @property
    def complete(self) -> bool:
        """Whether collection ended, and so did every test that it found."""
        return self._waiting is not None and not self._waiting

    def _start_afresh(self) -> None:
        self._passed = False
        self._failed_report: pytest.TestReport | None = None
        self._failure: dict[str, Any] | None = None

    def _send_collector(self, node: pytest.Collector, **result: object) -> None:
        node_id = self._selection.id_of(node)
        if self._selection.depends_on(node_id):
            self._events.send("result", id=node_id, path=self._selection.path_of(node), **result)

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        self._collectors[collector.nodeid] = collector

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.skipped and report.nodeid in self._collectors:
            self._send_collector(self._collectors[report.nodeid], outcome="skipped")

    def pytest_collection_finish(self, session: pytest.Session) -> None:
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
        self._waiting = set() if session.config.option.collectonly else set(self._tests)

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self._start_afresh()
        if nodeid in self._tests:
            self._events.send("started", **self._tests[nodeid])

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            self._failed_report = self._failed_report or report
        elif report.when == "call":
            # A test's own report follows those of its subtests, and so has the last word.
            self._passed = report.passed

    def pytest_exception_interact(
        self,
        node: pytest.Item | pytest.Collector,
        call: pytest.CallInfo[Any],
        report: pytest.TestReport | pytest.CollectReport,
    ) -> None:
        if not report.failed:
            return
        failure = describe(call.excinfo.value if call.excinfo else None, call.when, report)
        if isinstance(node, pytest.Collector):
            self._send_collector(node, outcome="failed", failure=failure)
        else:
            self._failure = self._failure or failure

    def _final_failure(self) -> dict[str, Any] | None:
        failure = self._failure
        if failure is None and self._failed_report is not None:
            failure = describe(None, self._failed_report.when or "call", self._failed_report)
        stack = self._watchdog.take_hang()
        if stack is None:
            return failure
        return {
            "kind": "hang",
            "message": f"Still running after {self._watchdog.seconds:g} s",
            "output": failure["output"] if failure else "",
            "frames": shorten_stack(stack),
        }

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if self._waiting is None or nodeid not in self._tests:
            return
        self._waiting.discard(nodeid)
        failure = self._final_failure()
        outcome = "failed" if failure else "passed" if self._passed else "skipped"
        self._events.send("result", **self._tests[nodeid], outcome=outcome, failure=failure)
