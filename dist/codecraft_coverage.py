"""Measures which statements of some files ran, whatever the project's own coverage settings."""

from __future__ import annotations

import os
import re
import sys
import tempfile
import tokenize
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable, Generator

import coverage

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
        self._files = {path: root / path for path in paths}
        folder = Path(tempfile.mkdtemp(prefix="coverage", dir=root.parent))
        settings = folder / "settings.ini"
        include = "\n    ".join(map(as_pattern, self._files.values()))
        settings.write_text(SETTINGS.format(data_file=folder / "data", include=include), "utf-8")
        # Coverage 7.13 and later then also measures the Python processes that tests start.
        os.environ["COVERAGE_PROCESS_START"] = str(settings)
        # Python 3.14's default core reports each line once, so it cannot tell the tests apart.
        os.environ.setdefault("COVERAGE_CORE", "ctrace")
        self._coverage = coverage.Coverage(config_file=str(settings))
        self._coverage.clear_exclude()
        self._coverage.start()
        self._tracer = sys.gettrace()
        self._was_interrupted = False

    def _check_tracer(self) -> None:
        """Notes whether a debugger or the project's own coverage has replaced our tracer."""
        self._was_interrupted |= sys.gettrace() != self._tracer

    def plugin(self, id_of: Callable[[Any], str] | None) -> object:
        """With `id_of`, the plugin records the lines of each test function, over all its cases."""
        # Imported after coverage has started, since pytest itself may import the project.
        import pytest

        # Contexts came with coverage 5.
        switch = getattr(self._coverage, "switch_context", None)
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
                if id_of and switch:
                    path, separator, name = id_of(item).partition("::")
                    test = path + separator + name.partition("[")[0]
                    if test != self.current:
                        self.current = test
                        switch(test)
                yield

        return Plugin()

    def finish(self) -> dict[str, dict[str, Any]]:
        """Leaves out files that could not be measured, whose coverage is unknown and not zero."""
        self._coverage.stop()
        if self._was_interrupted:
            return {}
        self._coverage.save()
        self._coverage.combine()
        measured = {}
        for path, file in self._files.items():
            with suppress(Exception):
                measured[path] = self._lines(file)
        return measured

    def _tests(self, file: Path) -> dict[str, list[int]]:
        tests: dict[str, list[int]] = {}
        if not hasattr(self._coverage, "switch_context"):
            return tests
        contexts = self._coverage.get_data().contexts_by_lineno(os.path.realpath(file))
        for line, names in sorted(contexts.items()):
            for name in filter(None, names):
                tests.setdefault(name, []).append(line)
        return dict(sorted(tests.items()))

    def _lines(self, file: Path) -> dict[str, Any]:
        _, statements, _, missing, _ = self._coverage.analysis2(str(file))
        spans = logical_lines(file)

        def widen(lines: list[int]) -> set[int]:
            return {each for line in lines for each in spans.get(line, [line])}

        missed = widen(missing)
        executed = sorted(widen(statements) - missed)
        return {"executed": executed, "missed": sorted(missed), "byTest": self._tests(file) or None}
