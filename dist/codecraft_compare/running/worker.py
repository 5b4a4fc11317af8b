"""One side's process. It imports the project once, and runs each batch in a fork of itself."""

from __future__ import annotations

import gc
import importlib
import os
import pickle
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
from typing import Callable, Iterator, cast

from codecraft_compare.core.program import Program
from codecraft_compare.core.records import Description, Manner, Pattern, Probed, Run, Setting
from codecraft_compare.running.execution import Execution, Stage
from codecraft_compare.running.guard import Guard
from codecraft_compare.running.inspection import Inspector, counting_calls, noting_exits
from codecraft_compare.running.limits import (
    LEAST_WALL_SECONDS,
    limit_memory,
    time_limit,
    wall_seconds,
)
from codecraft_compare.running.probes import Probes
from codecraft_compare.running.warmth import Novelties, compile_patterns

IMPORT_SECONDS = 2
GRACE_SECONDS = 0.5
#: The first program of a fork fills the project's caches for the others.
FIRST_SECONDS = 0.2
MOST_SLEEP_SECONDS = 0.001


def load_project(side: str, setting: Setting, probed: list[Probed]) -> Stage:
    os.environ.update(setting.variables)
    sys.path[:] = [*setting.search_path, *(it for it in sys.path if it not in setting.search_path)]
    sys.argv = sys.argv[:1]
    warnings.simplefilter("ignore")
    # Before the project can take its own reference. Made-up delays would eat the budget.
    plain_sleep = time.sleep
    time.sleep = lambda seconds: plain_sleep(min(float(seconds), MOST_SLEEP_SECONDS))

    probes = Probes(setting.root, probed)
    for module in setting.modules:
        with suppress(BaseException):
            importlib.import_module(module)

    sys.dont_write_bytecode = True
    # The names are equally long, and no result that holds one is compared.
    scratch = str(Path(setting.root).with_name("tmp") / side)
    os.environ["TMPDIR"] = tempfile.tempdir = scratch
    guard = Guard(setting.root, scratch, allows_network=setting.allows_network)
    for module in setting.untested_modules:
        if not import_warily(module, guard):
            # Python then refuses each further attempt at once.
            sys.modules.update({module: cast(ModuleType, None)})
    stage = Stage(setting.root, scratch, probes, guard)
    # Done here once, and not again in every fork.
    stage.names.index_constants()
    gc.freeze()
    return stage


def import_warily(module: str, guard: Guard) -> bool:
    """It may be a script that never ends."""
    try:
        with guard, time_limit(Manner(cpu_seconds=IMPORT_SECONDS)):
            importlib.import_module(module)
    except BaseException:
        return False
    return True


def in_fork(work: Callable[[], Iterator[object]], patience: float) -> bytes:
    """What `work` yields, pickled. If it dies or is silent for too long, a void run ends that."""
    # A file and not a pipe, so that this process is not woken for every result.
    with tempfile.TemporaryFile(buffering=0, dir=Path(sys.argv[0]).parent) as results:
        ending, lifeline = os.pipe()
        pid = os.fork()
        if pid == 0:
            try:
                limit_memory()
                for result in work():
                    results.write(pickle.dumps(result))
                os._exit(0)
            finally:
                os._exit(1)

        os.close(lifeline)
        size = 0
        while not select.select([ending], [], [], patience)[0] and results.tell() > size:
            size = results.tell()
        os.close(ending)
        os.kill(pid, signal.SIGKILL)
        if os.waitpid(pid, 0)[1] != 0:
            results.write(pickle.dumps(Run(is_void=True, is_cut_short=True)))
        results.seek(0)
        return results.read()


class Worker:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._inspector = Inspector(stage)

    def entrances(self, functions: list[tuple[str, str]]) -> bytes:
        def work() -> Iterator[object]:
            with self._stage.guard:
                yield from (self._inspector.entrance(*function) for function in functions)

        return in_fork(work, LEAST_WALL_SECONDS)

    def warm(self, modules: list[str], patterns: list[Pattern], seconds: float) -> bytes:
        deadline = time.perf_counter() + seconds
        for module in modules:
            if module not in sys.modules and time.perf_counter() < deadline:
                import_warily(module, self._stage.guard)
        compile_patterns(patterns)
        gc.freeze()
        return b""

    def run(self, programs: list[Program], manner: Manner, seconds: float) -> bytes:
        """Runs them until the time is up, or one is interrupted and may have left a mess."""
        deadline = time.perf_counter() + seconds
        first = manner._replace(cpu_seconds=max(manner.cpu_seconds, FIRST_SECONDS))

        def work() -> Iterator[Run]:
            novelties = Novelties()
            for at, program in enumerate(programs):
                run = self._run_one(program, manner if at or len(programs) == 1 else first)
                novelties.note(run)
                yield run
                if run.is_cut_short or time.perf_counter() > deadline:
                    return

        return in_fork(work, wall_seconds(manner) + GRACE_SECONDS)

    def _run_one(self, program: Program, manner: Manner) -> Run:
        execution = Execution(self._stage, program, manner)
        with ExitStack() as listening:
            if manner.notes_exits:
                listening.enter_context(noting_exits(execution.run))
            if not manner.describes:
                return execution.perform(lambda: None)

            description = execution.run.description = Description(length=sum(map(len, program)))
            listening.enter_context(counting_calls(description))

            def describe() -> None:
                listening.close()
                self._inspector.describe(program, execution, description)

            return execution.perform(describe)


def main() -> None:
    inlet = Connection(int(sys.argv[1]), writable=False)
    outlet = Connection(int(sys.argv[2]), readable=False)
    worker = Worker(load_project(*inlet.recv()))
    outlet.send_bytes(b"")
    with suppress(EOFError):
        while True:
            method, *arguments = inlet.recv()
            outlet.send_bytes(getattr(worker, method)(*arguments))
    os._exit(0)
