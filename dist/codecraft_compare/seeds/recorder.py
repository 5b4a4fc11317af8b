"""The process that runs tests under pytest, with their code rewritten to keep a journal."""

from __future__ import annotations

import ast
import builtins
import os
import pickle
import sys
from pathlib import Path
from typing import Callable

from codecraft_compare.change.functions import FUNCTIONS
from codecraft_compare.running.loading import Rewrite, rewrite_on_import
from codecraft_compare.running.probes import Probes
from codecraft_compare.seeds.instrument import JOURNAL, Instrumenter
from codecraft_compare.seeds.journal import Journal
from codecraft_compare.seeds.recording import Assignment

PER_TEST_SECONDS = 1.0
OPTIONS = ["--assert=plain", "--tb=no"]


def without_others(statements: list[ast.stmt], wanted: set[str]) -> list[ast.stmt]:
    """Tests that will not run need be neither rewritten nor collected."""
    kept: list[ast.stmt] = []
    for node in statements:
        if isinstance(node, ast.ClassDef):
            node.body = without_others(node.body, wanted)
        elif isinstance(node, FUNCTIONS) and node.name.startswith("test_"):
            is_fixture = any("fixture" in ast.dump(it) for it in node.decorator_list[:1])
            if node.name not in wanted and not is_fixture:
                nothing = ast.Assign([ast.Name(node.name, ast.Store())], ast.Constant(None))
                node = ast.copy_location(nothing, node)
        kept.append(node)
    return kept


def record(assignment: Assignment, send: Callable[[object], object]) -> None:
    root = assignment.setting.root
    journal = Journal(root, assignment.test_files.__contains__, Probes(root, assignment.probed))
    setattr(builtins, JOURNAL, journal)
    wanted = {test.partition("[")[0].rpartition("::")[2] for test in assignment.tests}

    def rewrite(tree: ast.Module) -> None:
        tree.body = without_others(tree.body, wanted)
        Instrumenter(journal.definitions).visit(tree)

    def rewrite_for(path: str) -> Rewrite | None:
        return rewrite if path in assignment.test_files else None

    rewrite_on_import(root, rewrite_for)

    # Only now, since the project may be one that pytest itself imports.
    from codecraft_events import EventStream
    from codecraft_pytest import start_pytest
    from codecraft_retries import Retries
    from codecraft_settings import Settings
    from codecraft_watchdog import Watchdog

    from codecraft_compare.seeds.plugin import Recorder

    settings = Settings(EventStream(os.devnull), collect_only=False)
    watchdog = Watchdog(PER_TEST_SECONDS, os.devnull)
    plugins = [settings, Retries(enabled=False), Recorder(assignment, journal, send), watchdog]
    start_pytest(Path(root), plugins, OPTIONS)


def main() -> None:
    # Taken now, because a test may replace it with a mock.
    dumps = pickle.dumps
    with open(sys.argv[1], "wb", buffering=0) as file:
        record(pickle.load(sys.stdin.buffer), lambda message: file.write(dumps(message)))
    os._exit(0)
