"""Measures which statements of some files ran, whatever the project's own coverage settings."""

from __future__ import annotations

import os
import re
import sys
import tempfile
import tokenize
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable, Generator, Iterable

import coverage
from codecraft_line_tracers import CoverageTracer, MonitoringTracer

BETWEEN_STATEMENTS = {
    tokenize.COMMENT,
    tokenize.NL,
    tokenize.INDENT,
    tokenize.DEDENT,
    tokenize.ENCODING,
}

SETTINGS = """\
[run]
data_file = {data_file}
parallel = True
disable_warnings = no-data-collected, already-imported, no-ctracer
include =
    {include}
"""


def as_pattern(file: Path) -> str:
    """Coverage's patterns have no escapes, so a wildcard replaces each special character."""
    return re.sub(r"[^A-Za-z0-9_/.-]", "?", str(file))


def logical_lines(file: Path) -> dict[int, range]:
    """For each line of a statement, or of a compound statement's header, all of its lines."""
    spans: dict[int, range] = {}
    first = None
    with file.open("rb") as source:
        for token in tokenize.tokenize(source.readline):
            if token.type == tokenize.NEWLINE and first is not None:
                span = range(first, token.start[0] + 1)
                spans.update(dict.fromkeys(span, span))
                first = None
            elif first is None and token.type not in BETWEEN_STATEMENTS:
                first = token.start[0]
    return spans


class CoverageMeasurement:
    """Starts measuring when it is created, so that lines which run on import count."""

    def __init__(self, root: Path, paths: list[str]) -> None:
        self._files = {path: os.path.realpath(root / path) for path in paths}
        folder = Path(tempfile.mkdtemp(prefix="coverage", dir=root.parent))
        self._settings = str(folder / "settings.ini")
        include = "\n    ".join(as_pattern(root / path) for path in paths)
        text = SETTINGS.format(data_file=folder / "data", include=include)
        Path(self._settings).write_text(text, "utf-8")
        # Coverage 7.13 and later then also measures the Python processes that tests start.
        os.environ["COVERAGE_PROCESS_START"] = self._settings
        self._pid = os.getpid()
        self._tracer = (
            MonitoringTracer(list(self._files.values()))
            if hasattr(sys, "monitoring")
            else CoverageTracer(self._settings)
        )
        self._was_interrupted = False

    def _check_tracer(self) -> None:
        self._was_interrupted |= not self._tracer.is_running()

    def label_lines(self, label: str) -> None:
        """Reports the lines that run from now on as those of a test with this id."""
        self._tracer.switch_test(label)

    def plugin(self, id_of: Callable[[Any], str] | None) -> object:
        """With `id_of`, the plugin records the lines of each test function, over all its cases."""
        # Imported after coverage has started, since pytest itself may import the project.
        import pytest

        switch_test = self._tracer.switch_test
        check_tracer = self._check_tracer

        class Plugin:
            current = ""

            def pytest_runtest_logreport(self) -> None:
                check_tracer()

            def pytest_itemcollected(self) -> None:
                check_tracer()

            # This is a wrapper because a retry plugin ends the hook before plain hooks run.
            @pytest.hookimpl(hookwrapper=True, tryfirst=True)
            def pytest_runtest_protocol(self, item: object) -> Generator[None, Any, None]:
                if id_of:
                    path, separator, name = id_of(item).partition("::")
                    test = path + separator + name.partition("[")[0]
                    if test != self.current:
                        self.current = test
                        switch_test(test)
                yield

        return Plugin()

    def finish(self) -> dict[str, dict[str, Any]]:
        """Leaves out files that could not be measured, whose coverage is unknown and not zero."""
        self._tracer.stop()
        if self._was_interrupted:
            return {}
        report = coverage.Coverage(config_file=self._settings)
        report.clear_exclude()
        # This reads what subprocesses have measured. A forked worker leaves that to its parent.
        if os.getpid() == self._pid:
            report.combine()
        measured = {}
        for path, file in self._files.items():
            with suppress(Exception):
                measured[path] = self._lines(file, report)
        return measured

    def _lines(self, file: str, report: coverage.Coverage) -> dict[str, Any]:
        _, statements, _, missing, _ = report.analysis2(file)
        spans = logical_lines(Path(file))

        def widen(lines: Iterable[int]) -> set[int]:
            return {each for line in lines for each in spans.get(line, [line])}

        by_test = self._tracer.lines(file)
        missed = widen(missing) - widen({line for lines in by_test.values() for line in lines})
        tests = {test: sorted(lines) for test, lines in sorted(by_test.items()) if test}
        executed = sorted(widen(statements) - missed)
        return {"executed": executed, "missed": sorted(missed), "byTest": tests or None}
