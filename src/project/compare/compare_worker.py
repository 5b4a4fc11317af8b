"""One side's process. It imports the project once, and runs each batch in a fork of itself."""

from __future__ import annotations

import gc
import importlib
import os
import resource
import signal
import sys
import tempfile
import time
import warnings
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from typing import Any, Callable, Iterator

from compare_execution import LEAST_WALL_SECONDS, Execution, Stage
from compare_failures import raising_lines
from compare_guard import Guard
from compare_inspection import Inspector, counting_calls, noting_exits
from compare_loading import file_of, path_in
from compare_probes import Probes
from compare_program import Program
from compare_records import Description, Manner, Probed, Run, Setting

SPARE_MEMORY = 1 << 30
MOST_HANGS = 2
GRACE_SECONDS = 0.5
MOST_SLEEP_SECONDS = 0.001


def load_project(setting: Setting, probed: list[Probed]) -> Stage:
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
    for file in [file_of(module) for module in list(sys.modules.values())]:
        if path_in(setting.root, file) in {path for _, path, _ in probed}:
            raising_lines(file)

    sys.dont_write_bytecode = True
    os.environ["TMPDIR"] = tempfile.tempdir = setting.scratch
    guard = Guard(setting.root, setting.scratch, allows_network=setting.allows_network)
    gc.freeze()
    return Stage(setting.root, setting.scratch, probes, guard)


def limit_memory() -> None:
    """A mutated size must end in a `MemoryError`, well before the sandbox ends everything."""
    with suppress(OSError, ValueError):
        with open("/proc/self/statm", "rb") as status:
            used = int(status.read().split()[5]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (used + SPARE_MEMORY, used + SPARE_MEMORY))


def in_fork(work: Callable[[], Iterator[Any]], patience: float) -> list[Any]:
    """What `work` yields, until it ends, dies, or is silent for too long."""
    reading, writing = os.pipe()
    pid = os.fork()
    if pid == 0:
        try:
            limit_memory()
            outlet = Connection(writing, readable=False)
            for result in work():
                outlet.send(result)
        finally:
            os._exit(0)

    os.close(writing)
    results = []
    with Connection(reading, writable=False) as inlet, suppress(EOFError, OSError):
        while inlet.poll(patience):
            results.append(inlet.recv())
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    return results


class Worker:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._inspector = Inspector(stage)

    def entrances(self, functions: list[tuple[str, str]]) -> list[Any]:
        def work() -> Iterator[Any]:
            with self._stage.guard:
                yield from (self._inspector.entrance(*function) for function in functions)

        return in_fork(work, LEAST_WALL_SECONDS)

    def run(self, programs: list[Program], manner: Manner, seconds: float) -> list[Run]:
        """Runs as many as the time allows. A hang is dear, so a few of them end the batch too."""
        deadline = time.perf_counter() + seconds
        patience = max(LEAST_WALL_SECONDS, 2 * manner.cpu_seconds) + GRACE_SECONDS
        runs: list[Run] = []
        while len(runs) < len(programs) and time.perf_counter() < deadline:
            waiting = programs[len(runs) :][: 1 if manner.is_isolated else None]
            done = in_fork(lambda: self._run_all(waiting, manner, deadline), patience)  # noqa: B023
            runs += done or [Run(is_void=True, is_cut_short=True)]
            is_search = not manner.is_isolated and not manner.describes
            if is_search and sum(run.is_cut_short for run in runs) >= MOST_HANGS:
                break
        return runs

    def _run_all(self, programs: list[Program], manner: Manner, deadline: float) -> Iterator[Run]:
        for program in programs:
            run = self._run_one(program, manner)
            yield run
            # An interrupted program may have left anything half done.
            if run.is_cut_short or time.perf_counter() > deadline:
                return

    def _run_one(self, program: Program, manner: Manner) -> Run:
        execution = Execution(self._stage, program, manner)
        with ExitStack() as listening:
            if manner.notes_exits:
                listening.enter_context(noting_exits(execution.run))
            if not manner.describes:
                return execution.perform(lambda: None)

            description = execution.run.description = Description()
            listening.enter_context(counting_calls(description))

            def describe() -> None:
                listening.close()
                self._inspector.describe(program, execution, description)

            return execution.perform(describe)


def main() -> None:
    inlet = Connection(int(sys.argv[1]), writable=False)
    outlet = Connection(int(sys.argv[2]), readable=False)
    worker = Worker(load_project(*inlet.recv()))
    outlet.send(None)
    with suppress(EOFError):
        while True:
            method, *arguments = inlet.recv()
            outlet.send(getattr(worker, method)(*arguments))
    os._exit(0)


if __name__ == "__main__":
    main()
