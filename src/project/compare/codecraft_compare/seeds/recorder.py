"""Runs the tests that come near the change, and turns what each does into seeds."""

from __future__ import annotations

import ast
import builtins
import os
import pickle
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, Generator

from codecraft_compare.change.functions import FUNCTIONS
from codecraft_compare.core.program import FIXTURES
from codecraft_compare.core.records import Seed
from codecraft_compare.core.turns import spread
from codecraft_compare.running.loading import Rewrite, file_of, path_in, rewrite_on_import
from codecraft_compare.running.probes import Probes
from codecraft_compare.seeds.instrument import JOURNAL, Instrumenter
from codecraft_compare.seeds.journal import Journal
from codecraft_compare.seeds.origins import Source, Step
from codecraft_compare.seeds.recording import Assignment
from codecraft_compare.seeds.transcript import transcribe

PER_TEST_SECONDS = 1.0
MOST_CASES = 80
MOST_PIVOTS = 16
#: Seeds that take the same way through the changed code.
MOST_ALIKE = 40
MOST_MISSES = 200


def make_plugin(assignment: Assignment, journal: Journal, outlet: BinaryIO) -> object:
    # Only now, since the project may be one that pytest itself imports.
    import pytest
    from codecraft_selection import Selection, with_ancestors

    class Recorder(Selection):
        def __init__(self) -> None:
            super().__init__(Path(assignment.setting.root), assignment.tests, [], None)
            self._alike: Counter[frozenset[int]] = Counter()
            self._has_passed = False

        def pytest_collection_finish(self, session: pytest.Session) -> None:
            ranks = {test: rank for rank, test in enumerate(assignment.tests)}
            cases: dict[int, list[pytest.Item]] = {}
            for item in session.items:
                rank = min(ranks.get(name, len(ranks)) for name in with_ancestors(self.id_of(item)))
                cases.setdefault(rank, []).append(item)
            session.items[:] = [
                item for rank in sorted(cases) for item in spread(cases[rank], MOST_CASES)
            ]
            journal.take_steps()
            self._send_setting()

        @pytest.hookimpl(hookwrapper=True)
        def pytest_fixture_setup(self, fixturedef: Any) -> Generator[None, Any, None]:
            journal.is_preparing = fixturedef.scope != "function"
            outcome = yield
            journal.is_preparing = False
            if fixturedef.argname in FIXTURES and outcome.excinfo is None:
                journal.origins.remember(outcome.get_result(), Source(fixturedef.argname))

        @pytest.hookimpl(hookwrapper=True)
        def pytest_runtest_call(self) -> Generator[None, Any, None]:
            journal.is_preparing = False
            forget = journal.origins.checkpoint()
            outcome = yield
            self._has_passed = outcome.excinfo is None
            self._steps = journal.take_steps()
            forget()

        def pytest_runtest_logstart(self) -> None:
            self._steps = []
            journal.take_steps()

        def pytest_runtest_teardown(self, item: pytest.Item) -> None:
            self._send_seeds(self.id_of(item) if self._has_passed else "")
            if time.monotonic() > assignment.deadline:
                item.session.shouldstop = "The time for recording is up."

        def pytest_sessionfinish(self) -> None:
            self._send_setting()

        def _send_seeds(self, test: str) -> None:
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
            send(outlet, [Seed(program, test) for program in dict.fromkeys(programs)])

        def _choose_pivots(self, steps: list[Step]) -> list[Step]:
            hits = [step for step in steps if step.probes]
            firsts = list({step.probes: step for step in reversed(hits)}.values())[::-1]
            # A test that misses the change still lends its objects and its arguments.
            misses = [step for step in steps if step.source.imports or step.source.steps][-1:]
            chosen = list(dict.fromkeys([*firsts, *spread(hits, MOST_PIVOTS)])) or misses
            pivots = []
            for step in chosen[:MOST_PIVOTS]:
                self._alike[step.probes] += 1
                if self._alike[step.probes] <= (MOST_ALIKE if hits else MOST_MISSES):
                    pivots.append(step)
            return pivots

        def _send_setting(self) -> None:
            root = assignment.setting.root
            files = {name: path_in(root, file_of(it)) for name, it in list(sys.modules.items())}
            modules = {
                name: path
                for name, path in files.items()
                if path and (path not in assignment.test_files or path.endswith("conftest.py"))
            }
            variables = {
                name: it for name, it in os.environ.items() if not name.startswith("PYTEST")
            }
            setting = replace(assignment.setting, search_path=list(sys.path), variables=variables)
            send(outlet, (setting, modules))

    return Recorder()


def send(outlet: BinaryIO, record: object, dumps: Any = pickle.dumps) -> None:
    outlet.write(dumps(record))


def without_others(tree: ast.Module, wanted: set[str]) -> ast.Module:
    """Tests that will not run need be neither rewritten nor collected."""
    for owner in (tree, *(node for node in tree.body if isinstance(node, ast.ClassDef))):
        for at, node in enumerate(owner.body):
            if (
                isinstance(node, FUNCTIONS)
                and node.name.startswith("test_")
                and node.name not in wanted
            ):
                is_fixture = any("fixture" in ast.dump(it) for it in node.decorator_list[:1])
                nothing = ast.Assign([ast.Name(node.name, ast.Store())], ast.Constant(None))
                owner.body[at] = node if is_fixture else ast.copy_location(nothing, node)
    return tree


def record(assignment: Assignment, outlet: BinaryIO) -> None:
    root = assignment.setting.root
    journal = Journal(root, assignment.test_files.__contains__, Probes(root, assignment.probed))
    setattr(builtins, JOURNAL, journal)

    wanted = {test.rpartition("::")[2] for test in assignment.tests}

    def rewrite_for(path: str) -> Rewrite | None:
        if path not in assignment.test_files:
            return None
        return lambda tree: Instrumenter(journal.definitions).visit(without_others(tree, wanted))

    rewrite_on_import(root, rewrite_for)
    recorder = make_plugin(assignment, journal, outlet)

    from codecraft_events import EventStream
    from codecraft_pytest import start_pytest
    from codecraft_settings import Settings
    from codecraft_watchdog import Watchdog

    settings = Settings(EventStream(os.devnull), collect_only=False)
    plugins = [settings, recorder, Watchdog(PER_TEST_SECONDS, os.devnull)]
    start_pytest(Path(root), plugins, ["--assert=plain", "--tb=no", "-p", "no:cacheprovider"])


def main() -> None:
    with open(sys.argv[1], "wb", buffering=0) as file:
        record(pickle.load(sys.stdin.buffer), file)
    os._exit(0)
