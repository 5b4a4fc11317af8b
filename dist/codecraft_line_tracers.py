"""Two ways to record which lines of some files each test runs in this process."""

from __future__ import annotations

import os
import sys
from collections import defaultdict
from contextlib import suppress
from types import CodeType
from typing import Any, Dict, Set

import coverage

#: By test, the lines of one file. Those that ran outside any test are under the empty name.
LinesByTest = Dict[str, Set[int]]

#: Python assigns this id to no kind of tool, so the project's own coverage or debugger can run too.
TOOL_ID = 4


class MonitoringTracer:
    """Costs almost nothing: other code reports once, and each measured line once in each test."""

    def __init__(self, files: list[str]) -> None:
        self._monitoring: Any = vars(sys)["monitoring"]
        self._lines: dict[str, LinesByTest] = {file: defaultdict(set) for file in files}
        self._lines_by_name: dict[str, LinesByTest | None] = {}
        #: By identity, because equal code objects of two files compare equal.
        self._reported: dict[int, CodeType] = {}
        self._test = ""
        self._names = set(map(os.path.basename, files))
        events = self._monitoring.events
        self._monitoring.use_tool_id(TOOL_ID, "codecraft")
        self._monitoring.register_callback(TOOL_ID, events.PY_START, self._on_start)
        self._monitoring.register_callback(TOOL_ID, events.LINE, self._on_line)
        self._monitoring.set_events(TOOL_ID, events.PY_START)

    def _resolve(self, name: str) -> str:
        """This runs inside tests, which may have replaced the file system, so it seldom uses it."""
        if name not in self._lines and name.rpartition("/")[2] in self._names:
            with suppress(Exception):
                return os.path.realpath(name)
        return name

    def _on_start(self, code: CodeType, _offset: int) -> object:
        name = code.co_filename
        if name not in self._lines_by_name:
            self._lines_by_name[name] = self._lines.get(self._resolve(name))
        if self._lines_by_name[name] is not None:
            self._monitoring.set_local_events(TOOL_ID, code, self._monitoring.events.LINE)
        return self._monitoring.DISABLE

    def _on_line(self, code: CodeType, line: int) -> object:
        lines = self._lines_by_name.get(code.co_filename)
        if lines is not None:
            lines[self._test].add(line)
            self._reported[id(code)] = code
        return self._monitoring.DISABLE

    def switch_test(self, test: str) -> None:
        self._test = test
        reported, self._reported = self._reported, {}
        # `restart_events` would do this too, but would also make all other code report again.
        for code in list(reported.values()):
            self._monitoring.set_local_events(TOOL_ID, code, 0)
            self._monitoring.set_local_events(TOOL_ID, code, self._monitoring.events.LINE)

    def is_running(self) -> bool:
        return bool(self._monitoring.get_events(TOOL_ID))

    def stop(self) -> None:
        self._monitoring.register_callback(TOOL_ID, self._monitoring.events.LINE, None)

    def lines(self, file: str) -> LinesByTest:
        return self._lines[file]


class CoverageTracer:
    """For a Python older than 3.12. A debugger, or the project's own coverage, replaces it."""

    def __init__(self, settings: str) -> None:
        # Data in memory makes each switch of tests several times faster.
        self._coverage = coverage.Coverage(data_file=None, config_file=settings)
        # Contexts came with coverage 5.
        self._has_contexts = hasattr(self._coverage, "switch_context")
        self._coverage.start()
        self._function = sys.gettrace()

    def switch_test(self, test: str) -> None:
        if self._has_contexts:
            self._coverage.switch_context(test)

    def is_running(self) -> bool:
        return sys.gettrace() == self._function

    def stop(self) -> None:
        self._coverage.stop()

    def lines(self, file: str) -> LinesByTest:
        data = self._coverage.get_data()
        if not self._has_contexts:
            return {"": set(data.lines(file) or [])}
        lines: LinesByTest = defaultdict(set)
        for line, tests in data.contexts_by_lineno(file).items():
            for test in tests:
                lines[test].add(line)
        return lines
