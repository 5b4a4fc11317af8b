"""The process that runs tests under pytest, with their code rewritten to record its steps."""

from __future__ import annotations

import ast
import builtins
import os
import pickle
import sys
from contextlib import suppress
from typing import Callable

from ..change.definitions import FUNCTIONS
from ..running.import_hook import Rewrite, rewrite_on_import
from ..running.probes import Probes
from .instrument_tests import RECORDER_NAME, Instrumenter
from .record_tests import RecordingJob
from .step_recorder import StepRecorder

PER_TEST_SECONDS = 1.0
OPTIONS = ["--assert=plain", "--tb=no"]


def without_unwanted_tests(statements: list[ast.stmt], wanted: set[str]) -> list[ast.stmt]:
    """Removes the tests that will not run, so that they are neither rewritten nor collected."""
    kept: list[ast.stmt] = []
    for node in statements:
        if isinstance(node, ast.ClassDef):
            node.body = without_unwanted_tests(node.body, wanted)
        elif isinstance(node, FUNCTIONS) and node.name.startswith("test_"):
            is_fixture = any("fixture" in ast.dump(it) for it in node.decorator_list[:1])
            if node.name not in wanted and not is_fixture:
                nothing = ast.Assign([ast.Name(node.name, ast.Store())], ast.Constant(None))
                node = ast.copy_location(nothing, node)
        kept.append(node)
    return kept


def record(job: RecordingJob, send: Callable[[object], object]) -> None:
    root = job.setup.root
    recorder = StepRecorder(root, job.test_files.__contains__, Probes(root, job.probed))
    setattr(builtins, RECORDER_NAME, recorder)
    wanted = {test.partition("[")[0].rpartition("::")[2] for test in job.tests}

    def rewrite(tree: ast.Module) -> None:
        tree.body = without_unwanted_tests(tree.body, wanted)
        Instrumenter(recorder.definitions).visit(tree)

    def rewrite_for(path: str) -> Rewrite | None:
        return rewrite if path in job.test_files else None

    rewrite_on_import(root, rewrite_for)

    # Imported only after the hook is set, since the project may be one that pytest itself imports.
    from codecraft_events import EventStream
    from codecraft_retries import Retries
    from codecraft_settings import Settings
    from codecraft_test_command import start_pytest
    from codecraft_unittest_host import UnittestHost
    from codecraft_watchdog import Watchdog

    from .seed_recording_plugin import SeedPlugin

    settings = Settings(EventStream(os.devnull), collect_only=False)
    watchdog = Watchdog(PER_TEST_SECONDS * job.setup.wall_scale, os.devnull)
    seeds = SeedPlugin(job, recorder, send)
    plugins = [settings, Retries(enabled=False), seeds, watchdog]
    if job.command.runner == "pytest":
        start_pytest(job.command, plugins, OPTIONS)
        return
    host = UnittestHost(job.command, plugins, job.tests, [])
    # Django's databases may take longer to set up than there is time for recording.
    host.on_discovered = seeds.send_imports
    with suppress(BaseException):
        host.run_command()


def main() -> None:
    # The function is saved now, because a test may replace it with a mock.
    dumps = pickle.dumps
    with open(sys.argv[1], "wb", buffering=0) as file:
        record(pickle.load(sys.stdin.buffer), lambda message: file.write(dumps(message)))
    os._exit(0)
