"""The pytest plugin that runs the chosen tests in order, and sends out the seeds of each."""

from __future__ import annotations

import ast
import os
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Callable, Generator

import pytest
from codecraft_selection import Selection, with_ancestors

from codecraft_compare.change.functions import is_docstring, parse_file
from codecraft_compare.core.literals import spell_data
from codecraft_compare.core.program import DEFINITIONS, FIXTURES
from codecraft_compare.core.records import Seed
from codecraft_compare.core.turns import spread
from codecraft_compare.running.loading import file_of, path_in
from codecraft_compare.seeds.journal import Journal
from codecraft_compare.seeds.origins import MOST_SOURCE, Source, Step
from codecraft_compare.seeds.recording import Assignment, Imports, Passed
from codecraft_compare.seeds.transcript import transcribe

if TYPE_CHECKING:
    from pluggy import Result

DECLARATIONS = (*DEFINITIONS, ast.Import, ast.ImportFrom)
MOST_CASES = 80
MOST_PIVOTS = 16
#: However long collecting the tests took.
LEAST_SECONDS = 1.5
SLOW_SECONDS = 0.25
#: Seeds that take the same way through the changed code, and seeds that miss it.
MOST_ALIKE = 30
MOST_MISSES = 60


def has_huge_parameters(item: pytest.Item) -> bool:
    parameters = getattr(getattr(item, "callspec", None), "params", {})
    return any(len(spell_data(value) or "") > MOST_SOURCE for value in parameters.values())


def prepares_tests(file: Path) -> bool:
    """Whether it is a `conftest.py` that does something on import. Others only slow each start."""
    tree = parse_file(file) if file.name == "conftest.py" else None
    acts = [it for it in tree.body if not isinstance(it, DECLARATIONS)] if tree else []
    return any(not is_docstring(it) and not sets_names_only(it) for it in acts)


def sets_names_only(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign) and all(isinstance(it, ast.Name) for it in node.targets)


class Recorder(Selection):
    def __init__(
        self, assignment: Assignment, journal: Journal, send: Callable[[object], object]
    ) -> None:
        super().__init__(Path(assignment.setting.root), assignment.tests, [], None)
        self._assignment = assignment
        self._journal = journal
        self._send = send
        self._alike: Counter[frozenset[int]] = Counter()
        self._steps: list[Step] = []
        self._deadline = assignment.deadline

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        ranks = {test: rank for rank, test in enumerate(self._assignment.tests)}
        cases: dict[int, list[pytest.Item]] = {}
        for item in session.items:
            rank = min(ranks.get(name, len(ranks)) for name in with_ancestors(self.id_of(item)))
            if not has_huge_parameters(item):
                cases.setdefault(rank, []).append(item)
        # No one test's many cases may use up the time of those after it.
        places = {
            item: rank + at
            for rank, items in cases.items()
            for at, item in enumerate(spread(items, MOST_CASES))
        }
        session.items[:] = sorted(places, key=places.__getitem__)
        self._deadline = max(self._deadline, time.monotonic() + LEAST_SECONDS)
        self._send_imports()

    def pytest_runtest_logstart(self) -> None:
        self._journal.take_steps()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(
        self, fixturedef: pytest.FixtureDef[object]
    ) -> Generator[None, Result[object], None]:
        self._journal.is_preparing = fixturedef.scope != "function"
        outcome = yield
        self._journal.is_preparing = False
        if fixturedef.argname in FIXTURES and outcome.excinfo is None:
            self._journal.origins.remember(outcome.get_result(), Source(fixturedef.argname))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self) -> Generator[None, object, None]:
        self._journal.is_preparing = False
        forget = self._journal.origins.checkpoint()
        yield
        self._steps = self._journal.take_steps()
        forget()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, Result[pytest.TestReport], None]:
        report = (yield).get_result()
        if report.when != "call":
            return
        if report.passed:
            self._send(Passed(self.id_of(item)))
        self._send_seeds(self.id_of(item) if report.passed else "", report.duration)
        if time.monotonic() > self._deadline:
            item.session.shouldstop = "The time for recording is up."

    def pytest_sessionfinish(self) -> None:
        self._send_imports()

    def _send_seeds(self, test: str, seconds: float) -> None:
        pivots = self._choose_pivots(self._steps)
        if not pivots:
            return
        script, places = transcribe(self._steps)
        programs = [
            script.around(places[pivot], is_lean=is_lean)[0]
            for pivot in pivots
            if pivot in places
            for is_lean in (True, False)
        ]
        for program in dict.fromkeys(programs):
            self._send(Seed(program, test, is_slow=seconds > SLOW_SECONDS))

    def _choose_pivots(self, steps: list[Step]) -> list[Step]:
        hits = [step for step in steps if step.probes]
        firsts: dict[frozenset[int], Step] = {}
        for step in hits:
            firsts.setdefault(step.probes, step)
        # A test that misses the change still lends its objects and its arguments.
        last = [step for step in steps if step.source.imports or step.source.steps][-1:]
        chosen = list(dict.fromkeys([*firsts.values(), *spread(hits, MOST_PIVOTS)])) or last

        pivots = []
        for step in chosen[:MOST_PIVOTS]:
            self._alike[step.probes] += 1
            if self._alike[step.probes] <= (MOST_ALIKE if hits else MOST_MISSES):
                pivots.append(step)
        return pivots

    def _send_imports(self) -> None:
        setting, tests = self._assignment.setting, self._assignment.test_files
        modules = {}
        for name, module in list(sys.modules.items()):
            path = path_in(setting.root, file_of(module))
            if path and (path not in tests or prepares_tests(self.root / path)):
                modules[name] = path
        variables = {name: it for name, it in os.environ.items() if not name.startswith("PYTEST")}
        self._send(Imports(replace(setting, search_path=sys.path, variables=variables), modules))
