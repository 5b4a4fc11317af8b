"""One side's process. It imports the project once, and runs each batch in a fork of itself."""

from __future__ import annotations

import gc
import importlib
import os
import pickle
import re
import select
import signal
import sys
import tempfile
import time
import warnings
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType
from typing import Callable, Iterable, Iterator, Tuple, cast

from ..core.program import Program
from ..core.records import Pattern, ProbedFunction, ProjectSetup, Run, RunOptions, SeedInfo
from .inspect_calls import Inspector, counting_calls, recording_exits
from .probes import Probes
from .resource_limits import MIN_WALL_SECONDS, limit_memory, time_limit, wall_seconds
from .run_program import Execution, WorkerContext
from .side_effect_guard import SideEffectGuard
from .web_frameworks import refuse_django_databases, start_django

IMPORT_SECONDS = 2
GRACE_SECONDS = 0.5
#: The first program of a fork gets this long, since it fills the project's caches for the others.
FIRST_RUN_SECONDS = 0.2
MAX_SLEEP_SECONDS = 0.001
#: Python's own cache keeps no more compiled patterns than this.
MAX_PATTERNS = 500


class LoadTracker:
    """Notes what a fork had to load or compile, which its worker can do once for all later forks.

    A late import or a large pattern can take longer than a mutant is given, and look like a hang.
    """

    def __init__(self) -> None:
        self._modules = set(sys.modules)
        self._patterns = compiled_patterns()

    def note(self, run: Run) -> None:
        if len(sys.modules) != len(self._modules):
            run.imported = [name for name in list(sys.modules) if name not in self._modules]
            self._modules = set(sys.modules)
        # Only a seed's patterns are noted, since a mutant's are seldom seen again.
        if run.info:
            run.compiled = list(compiled_patterns() - self._patterns)
            self._patterns.update(run.compiled)


def compiled_patterns() -> set[Pattern]:
    keys = cast(Iterable[Tuple[type, str, int]], list(getattr(re, "_cache", ())))
    return {(text, int(flags)) for kind, text, flags in keys if kind in (str, bytes)}


def compile_patterns(patterns: list[Pattern]) -> None:
    for text, flags in patterns[: max(MAX_PATTERNS - len(compiled_patterns()), 0)]:
        with suppress(Exception):
            re.compile(text, flags)


def load_project(side: str, setup: ProjectSetup, probed: list[ProbedFunction]) -> WorkerContext:
    os.environ.update(setup.variables)
    sys.path[:] = [*setup.search_path, *(it for it in sys.path if it not in setup.search_path)]
    sys.argv = sys.argv[:1]
    warnings.simplefilter("ignore")
    # Generated delays would use up the budget, so `sleep` is capped before the project imports it.
    plain_sleep = time.sleep
    time.sleep = lambda seconds: plain_sleep(min(float(seconds), MAX_SLEEP_SECONDS))

    probes = Probes(setup.root, probed)
    if setup.django_settings is not None:
        with suppress(BaseException):
            start_django(setup.django_settings)
    for module in setup.modules:
        with suppress(BaseException):
            importlib.import_module(module)

    sys.dont_write_bytecode = True
    # Both sides' folder names are equally long, and no result that contains one is compared.
    scratch = str(Path(setup.root).with_name("tmp") / side)
    os.environ["TMPDIR"] = tempfile.tempdir = scratch
    guard = SideEffectGuard(setup.root, scratch, allows_network=setup.allows_network)
    refuse_django_databases()
    context = WorkerContext(setup, scratch, probes, guard)
    for module in setup.untested_modules:
        if not try_import(module, context):
            # With `None` there, Python refuses each further import of it at once.
            sys.modules.update({module: cast(ModuleType, None)})
    # The constants are indexed once here, and not again in every fork.
    context.names.index_constants()
    gc.freeze()
    return context


def try_import(module: str, context: WorkerContext) -> bool:
    """Imports under a time limit, since the module may be a script that never ends."""
    try:
        with context.guard, time_limit(RunOptions(cpu_seconds=IMPORT_SECONDS), context.wall_scale):
            importlib.import_module(module)
    except BaseException:
        return False
    return True


def run_in_fork(work: Callable[[], Iterator[object]], timeout: float) -> bytes:
    """Returns what `work` yields, pickled, and then an invalid run if it dies or goes silent."""
    # Results go to a file and not a pipe, so that this process is not woken for each one.
    with tempfile.TemporaryFile(buffering=0, dir=Path(sys.argv[0]).parent) as results:
        exit_reader, exit_writer = os.pipe()
        pid = os.fork()
        if pid == 0:
            try:
                limit_memory()
                for result in work():
                    results.write(pickle.dumps(result))
                os._exit(0)
            finally:
                os._exit(1)

        os.close(exit_writer)
        size = 0
        while not select.select([exit_reader], [], [], timeout)[0] and results.tell() > size:
            size = results.tell()
        os.close(exit_reader)
        os.kill(pid, signal.SIGKILL)
        if os.waitpid(pid, 0)[1] != 0:
            results.write(pickle.dumps(Run(is_invalid=True, timed_out=True)))
        results.seek(0)
        return results.read()


class Worker:
    def __init__(self, context: WorkerContext) -> None:
        self._context = context
        self._inspector = Inspector(context)

    def call_targets(self, functions: list[tuple[str, str]]) -> bytes:
        def work() -> Iterator[object]:
            with self._context.guard:
                yield from (self._inspector.call_target(*function) for function in functions)

        return run_in_fork(work, MIN_WALL_SECONDS * self._context.wall_scale)

    def preload(self, modules: list[str], patterns: list[Pattern], seconds: float) -> bytes:
        deadline = time.perf_counter() + seconds
        for module in modules:
            if module not in sys.modules and time.perf_counter() < deadline:
                try_import(module, self._context)
        compile_patterns(patterns)
        gc.freeze()
        return b""

    def run(self, programs: list[Program], options: RunOptions, seconds: float) -> bytes:
        """Runs programs until time is up, or one is interrupted and may have left bad state."""
        deadline = time.perf_counter() + seconds
        first = options._replace(cpu_seconds=max(options.cpu_seconds, FIRST_RUN_SECONDS))

        def work() -> Iterator[Run]:
            loads = LoadTracker()
            for at, program in enumerate(programs):
                run = self._run_one(program, options if at or len(programs) == 1 else first)
                loads.note(run)
                yield run
                if run.timed_out or time.perf_counter() > deadline:
                    return

        return run_in_fork(work, (wall_seconds(options) + GRACE_SECONDS) * self._context.wall_scale)

    def _run_one(self, program: Program, options: RunOptions) -> Run:
        execution = Execution(self._context, program, options)
        with ExitStack() as profilers:
            if options.records_exits:
                profilers.enter_context(recording_exits(execution.run))
            if not options.collects_info:
                return execution.execute(lambda: None)

            info = execution.run.info = SeedInfo(length=sum(map(len, program)))
            profilers.enter_context(counting_calls(info))

            def describe() -> None:
                profilers.close()
                self._inspector.describe(program, execution, info)

            return execution.execute(describe)


def main() -> None:
    reader = Connection(int(sys.argv[1]), writable=False)
    writer = Connection(int(sys.argv[2]), readable=False)
    worker = Worker(load_project(*reader.recv()))
    writer.send_bytes(b"")
    with suppress(EOFError):
        while True:
            method, *arguments = reader.recv()
            writer.send_bytes(getattr(worker, method)(*arguments))
    os._exit(0)
