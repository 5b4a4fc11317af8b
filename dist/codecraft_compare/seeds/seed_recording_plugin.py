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

from ..change.definitions import is_docstring, parse_file
from ..core.literals import try_to_source
from ..core.program import DEFINITIONS, FIXTURES
from ..core.records import Seed
from ..core.sampling import sample_evenly
from ..running.import_hook import file_of, path_in
from ..running.web_frameworks import read_django_settings
from .object_origins import MAX_SOURCE_LENGTH, Source, Step
from .record_tests import LoadedModules, PassedTest, RecordingJob
from .step_recorder import StepRecorder
from .write_script import write_script

if TYPE_CHECKING:
    from pluggy import Result

DECLARATIONS = (*DEFINITIONS, ast.Import, ast.ImportFrom)
MAX_CASES = 80
#: A pivot is the recorded step of a test around which one seed is built.
MAX_PIVOTS = 16
#: Tests get at least this long, however long it took to collect them.
MIN_SECONDS = 1.5
SLOW_SECONDS = 0.25
#: The most seeds that may share one path through the changed code, and the most that may miss it.
MAX_SAME_PATH = 30
MAX_MISSES = 60


def has_huge_parameters(item: pytest.Item) -> bool:
    parameters = getattr(getattr(item, "callspec", None), "params", {})
    return any(len(try_to_source(value) or "") > MAX_SOURCE_LENGTH for value in parameters.values())


def has_import_effects(file: Path) -> bool:
    """Whether it is a `conftest.py` that does work when imported, so that workers must load it."""
    tree = parse_file(file) if file.name == "conftest.py" else None
    acts = [it for it in tree.body if not isinstance(it, DECLARATIONS)] if tree else []
    return any(not is_docstring(it) and not sets_names_only(it) for it in acts)


def sets_names_only(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign) and all(isinstance(it, ast.Name) for it in node.targets)


class SeedPlugin(Selection):
    def __init__(
        self, job: RecordingJob, recorder: StepRecorder, send: Callable[[object], object]
    ) -> None:
        super().__init__(Path(job.setup.root), job.tests, [], None)
        self._job = job
        self._recorder = recorder
        self._send = send
        self._path_counts: Counter[frozenset[int]] = Counter()
        self._steps: list[Step] = []
        self._deadline = job.deadline

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        ranks = {test: rank for rank, test in enumerate(self._job.tests)}
        cases: dict[int, list[pytest.Item]] = {}
        for item in session.items:
            rank = min(ranks.get(name, len(ranks)) for name in with_ancestors(self.id_of(item)))
            if not has_huge_parameters(item):
                cases.setdefault(rank, []).append(item)
        # Cases are interleaved, so that one test's many cases cannot use up the others' time.
        places = {
            item: rank + at
            for rank, items in cases.items()
            for at, item in enumerate(sample_evenly(items, MAX_CASES))
        }
        if self._job.command.runner == "pytest":
            session.items[:] = sorted(places, key=places.__getitem__)
        else:
            # A unittest class is set up again whenever another's test comes between its own.
            firsts: dict[object, int] = {}
            for item in sorted(places, key=places.__getitem__):
                firsts.setdefault(item.parent, len(firsts))
            session.items[:] = sorted(places, key=lambda it: (firsts[it.parent], places[it]))
        self._deadline = max(self._deadline, time.monotonic() + MIN_SECONDS)
        self.send_imports()

    def pytest_runtest_logstart(self) -> None:
        self._recorder.take_steps()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(
        self, fixturedef: pytest.FixtureDef[object]
    ) -> Generator[None, Result[object], None]:
        self._recorder.is_in_setup = fixturedef.scope != "function"
        outcome = yield
        self._recorder.is_in_setup = False
        if fixturedef.argname in FIXTURES and outcome.excinfo is None:
            self._recorder.origins.remember(outcome.get_result(), Source(fixturedef.argname))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self) -> Generator[None, object, None]:
        self._recorder.is_in_setup = False
        forget = self._recorder.origins.checkpoint()
        yield
        self._steps = self._recorder.take_steps()
        forget()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, Result[pytest.TestReport], None]:
        report = (yield).get_result()
        if report.when != "call":
            return
        if report.passed:
            self._send(PassedTest(self.id_of(item)))
        self._send_seeds(self.id_of(item) if report.passed else "", report.duration)
        if time.monotonic() > self._deadline:
            item.session.shouldstop = "The time for recording is up."

    def pytest_sessionfinish(self) -> None:
        self.send_imports()

    def _send_seeds(self, test: str, seconds: float) -> None:
        pivots = self._choose_pivots(self._steps)
        if not pivots:
            return
        script, places = write_script(self._steps)
        programs = [
            script.slice_around(places[pivot], is_lean=is_lean)[0]
            for pivot in pivots
            if pivot in places
            for is_lean in (True, False)
        ]
        is_slow = seconds > SLOW_SECONDS * self._job.setup.wall_scale
        for program in dict.fromkeys(programs):
            self._send(Seed(program, test, is_slow=is_slow))

    def _choose_pivots(self, steps: list[Step]) -> list[Step]:
        hits = [step for step in steps if step.probes]
        firsts: dict[frozenset[int], Step] = {}
        for step in hits:
            firsts.setdefault(step.probes, step)
        # A test that misses the change still provides objects and arguments.
        last = [step for step in steps if step.source.imports or step.source.steps][-1:]
        chosen = list(dict.fromkeys([*firsts.values(), *sample_evenly(hits, MAX_PIVOTS)])) or last

        pivots = []
        for step in chosen[:MAX_PIVOTS]:
            self._path_counts[step.probes] += 1
            if self._path_counts[step.probes] <= (MAX_SAME_PATH if hits else MAX_MISSES):
                pivots.append(step)
        return pivots

    def send_imports(self) -> None:
        setup, tests = self._job.setup, self._job.test_files
        modules = {}
        for name, module in list(sys.modules.items()):
            path = path_in(setup.root, file_of(module))
            if path and (path not in tests or has_import_effects(self.root / path)):
                modules[name] = path
        variables = {name: it for name, it in os.environ.items() if not name.startswith("PYTEST")}
        setup = replace(
            setup, search_path=sys.path, variables=variables, django_settings=read_django_settings()
        )
        self._send(LoadedModules(setup, modules))
