"""Runs our plugins in the workers of pytest-xdist, which report their own results and coverage.

PYTEST_DONT_REWRITE keeps pytest from warning that this plugin was imported before it started.
"""

from __future__ import annotations

import json
import os
from pathlib import Path

import pytest
from codecraft_events import EventStream
from codecraft_run import ReportedRun

REQUEST_VARIABLE = "CODECRAFT_PYTEST_REQUEST"


class WorkerTracker:
    """The plugin of the process that starts the workers. Without xdist, no hook of it matters."""

    def __init__(self, events: EventStream) -> None:
        self._events = events
        self._collections: list[set[str]] = []
        self._ended: set[str] = set()
        self._workers = 0

    @staticmethod
    def options(request_file: str) -> list[str]:
        """Pytest's options that make a worker load this module."""
        os.environ[REQUEST_VARIABLE] = request_file
        return ["-p", __name__]

    @property
    def complete(self) -> bool:
        """Whether every worker collected the tests, and each of those ran in one of them."""
        has_all = all(self._ended.issuperset(tests) for tests in self._collections)
        return has_all and len(self._collections) == self._workers

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self) -> None:
        self._workers += 1
        self._events.send("worker")

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        self._collections.append(set(ids))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._workers:
            self._ended.add(report.nodeid)


class WorkerEnd:
    def __init__(self, run: ReportedRun) -> None:
        self._run = run

    # xdist's own wrapper of this hook then tells the controller, which may end the process.
    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self) -> None:
        self._run.finish(is_complete=True)


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    """This is the first hook, so the plugins are there before any `conftest.py` is loaded."""
    if "PYTEST_XDIST_WORKER" in os.environ and REQUEST_VARIABLE in os.environ:
        run = ReportedRun(json.loads(Path(os.environ.pop(REQUEST_VARIABLE)).read_bytes()))
        for plugin in (*run.plugins, WorkerEnd(run)):
            pluginmanager.register(plugin)
