"""Measures which statements of some files ran, whatever the project's own coverage settings."""

from __future__ import annotations

import os
import re
import tempfile
import tokenize
from pathlib import Path
from typing import Any, Callable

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
    """Patterns have no escapes, so a wildcard stands in for each character with a meaning."""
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


def lines_with_code(file: Path) -> list[int]:
    lines = enumerate(file.read_bytes().splitlines(), start=1)
    return [number for number, text in lines if text.strip()[:1] not in (b"", b"#")]


class Measurement:
    """Starts at once, so that lines which run on import count."""

    def __init__(self, root: Path, paths: list[str]) -> None:
        self._files = {path: root / path for path in paths}
        folder = Path(tempfile.mkdtemp(prefix="coverage", dir=root.parent))
        settings = folder / "settings.ini"
        include = "\n    ".join(map(as_pattern, self._files.values()))
        settings.write_text(SETTINGS.format(data_file=folder / "data", include=include), "utf-8")
        # Coverage 7.13 and later then also measures the Python processes that tests start.
        os.environ["COVERAGE_PROCESS_START"] = str(settings)
        # The default of Python 3.14 sees a line only once, so it cannot tell the tests apart.
        os.environ.setdefault("COVERAGE_CORE", "ctrace")
        self._coverage = coverage.Coverage(config_file=str(settings))
        self._coverage.clear_exclude()
        self._coverage.start()

    def by_test(self, id_of: Callable[[Any], str]) -> object:
        """A pytest plugin that tells the test functions apart. Their cases count as one."""
        switch = self._coverage.switch_context

        class Contexts:
            current = ""

            def pytest_runtest_protocol(self, item: object) -> None:
                path, separator, name = id_of(item).partition("::")
                test = path + separator + name.partition("[")[0]
                if test != self.current:
                    self.current = test
                    switch(test)

        return Contexts()

    def finish(self) -> dict[str, dict[str, Any]]:
        self._coverage.stop()
        self._coverage.save()
        self._coverage.combine()
        return {path: self._lines(file) for path, file in self._files.items() if file.is_file()}

    def _tests(self, file: Path) -> dict[str, list[int]]:
        tests: dict[str, list[int]] = {}
        contexts = self._coverage.get_data().contexts_by_lineno(os.path.realpath(file))
        for line, names in sorted(contexts.items()):
            for name in filter(None, names):
                tests.setdefault(name, []).append(line)
        return dict(sorted(tests.items()))

    def _lines(self, file: Path) -> dict[str, Any]:
        try:
            _, statements, _, missing, _ = self._coverage.analysis2(str(file))
            spans = logical_lines(file)
        except (coverage.CoverageException, SyntaxError, ValueError, tokenize.TokenError):
            return {"executed": [], "missed": lines_with_code(file)}

        def widen(lines: list[int]) -> set[int]:
            return {each for line in lines for each in spans.get(line, [line])}

        missed = widen(missing)
        executed = sorted(widen(statements) - missed)
        return {"executed": executed, "missed": sorted(missed), "byTest": self._tests(file) or None}
