"""Runs a worker for the base and one for the head.

The two trees take turns at one path, so that nothing but their code differs.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from pathlib import Path

from codecraft_reset import apply_overlay, copy_tree, project_in

from ..change.changed_functions import Target, probed_functions
from ..core.program import Program
from ..core.records import (
    CallTarget,
    ProbedFunction,
    ProjectSetup,
    Run,
    RunOptions,
    Seed,
    Trial,
    unpickle_all,
)

#: How long a worker may take over the one program that it had started when its time ran out.
GRACE_SECONDS = 10.0
PRELOAD_SECONDS = 0.5


class WorkerLost(Exception):
    pass


def engine_command(role: str, root: Path) -> list[str]:
    """Runs a copy of the engine that can hold bytecode, which speeds up later starts."""
    copy = root.with_name("engine")
    if not copy.exists():
        tools = Path(sys.argv[0]).parent
        shutil.copytree(tools / "codecraft_compare", copy / "codecraft_compare")
        for script in tools.glob("*.py"):
            shutil.copyfile(script, copy / script.name)
    return [sys.executable, str(copy / "codecraft_engine.py"), role]


class Trees:
    """A whole copy for each side. Moving one to the project's path takes two renames."""

    def __init__(self, root: Path, base_overlay: list[dict[str, str]]) -> None:
        self.root = root
        self._in_place = "head"
        copy_tree(root, self.folder("base"))
        apply_overlay(self.folder("base"), base_overlay)

    def folder(self, side: str) -> Path:
        return self.root if side == self._in_place else self.root.with_name(f"resting-{side}")

    def activate(self, side: str) -> None:
        if side != self._in_place:
            parked, self._in_place, leaving = self.folder(side), side, self._in_place
            self.root.rename(self.folder(leaving))
            parked.rename(self.root)


class WorkerClient:
    def __init__(self, name: str, trees: Trees, hash_seed: int, setup: ProjectSetup) -> None:
        self._name = name
        self._setup = setup
        self._trees = trees
        self._preloaded: set[str] = set()
        (their_reader, writer), (reader, their_writer) = os.pipe(), os.pipe()
        self._reader = Connection(reader, writable=False)
        self._writer = Connection(writer, readable=False)
        trees.activate(name)
        self._process = subprocess.Popen(
            [*engine_command("worker", trees.root), str(their_reader), str(their_writer)],
            cwd=project_in(trees.root),
            env={**os.environ, "PYTHONHASHSEED": str(hash_seed)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=(their_reader, their_writer),
        )
        os.close(their_reader)
        os.close(their_writer)

    def load(self, probed: list[ProbedFunction], deadline: float) -> None:
        self._request((self._name, self._setup, probed), deadline - time.monotonic())

    def run(self, programs: list[Program], options: RunOptions, deadline: float) -> list[Run]:
        """Runs as many programs as the deadline and `max_hangs` allow."""
        runs: list[Run] = []
        while len(runs) < len(programs) and (seconds := deadline - time.monotonic()) > 0:
            if not options.is_concurrent:
                self._trees.activate(self._name)
            waiting = programs[len(runs) :][: 1 if options.is_isolated else None]
            done = unpickle_all(self._request(("run", waiting, options, seconds), seconds), Run)
            runs += done or [Run(is_invalid=True, timed_out=True)]
            if sum(run.timed_out for run in runs) >= options.max_hangs:
                break
        return runs

    def preload(self, runs: list[Run]) -> None:
        """Has the worker load what these runs had to load, from this side's own files."""
        # An import that even a seed had no time for is not worth waiting for.
        runs = [run for run in runs if not (run.timed_out and run.info)]
        modules = [it for run in runs for it in run.imported if it not in self._preloaded]
        patterns = [it for run in runs for it in run.compiled]
        if modules or patterns:
            self._preloaded.update(modules)
            self._trees.activate(self._name)
            seconds = PRELOAD_SECONDS * self._setup.wall_scale
            self._request(("preload", modules, patterns, seconds), seconds)

    def call_targets(self, functions: list[tuple[str, str]]) -> list[CallTarget]:
        self._trees.activate(self._name)
        return unpickle_all(self._request(("call_targets", functions), 0), CallTarget)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._reader.close()
        self._writer.close()

    def _request(self, message: object, seconds: float) -> bytes:
        try:
            self._writer.send(message)
            if self._reader.poll(max(seconds, 0) + GRACE_SECONDS * self._setup.wall_scale):
                return self._reader.recv_bytes()
        except (EOFError, OSError) as error:
            raise WorkerLost(f"Python ended while it ran the {self._name}.") from error
        raise WorkerLost(f"The {self._name} took too long to load or to answer.")


class WorkerPair:
    """A new interpreter for each side, both with the same hash seed."""

    def __init__(
        self, trees: Trees, setup: ProjectSetup, targets: list[Target], hash_seed: int = 1
    ) -> None:
        self._trees = trees
        self._setup = setup
        self._targets = targets
        self._hash_seed = hash_seed
        self._started: list[WorkerClient] = []

    def start(self, deadline: float) -> WorkerPair:
        for name in ("base", "head"):
            self._started.append(WorkerClient(name, self._trees, self._hash_seed, self._setup))
            self._started[-1].load(probed_functions(name, self._targets), deadline)
        self.base, self.head = self._started
        return self

    def with_hash_seed(self, hash_seed: int) -> WorkerPair:
        return WorkerPair(self._trees, self._setup, self._targets, hash_seed)

    def run(self, seeds: list[Seed], options: RunOptions, deadline: float) -> list[Trial]:
        """Runs one side after the other, each with its own files. Returns what both finished."""
        programs = [seed.program for seed in seeds]
        heads = self.head.run(programs, options, deadline)
        bases = self.base.run(programs[: len(heads)], options, deadline)
        return [Trial(*each) for each in zip(seeds, bases, heads)]

    def run_concurrently(
        self, seeds: list[Seed], options: RunOptions, deadline: float
    ) -> list[Trial]:
        """Twice as fast as `run`, which must confirm what it shows: here the base has its own code
        in memory, but the head's files on disk.
        """
        programs = [seed.program for seed in seeds]
        options = options._replace(is_concurrent=True)
        base_options = options._replace(collects_info=False)
        self._trees.activate("head")
        with ThreadPoolExecutor(1) as second_thread:
            running = second_thread.submit(self.base.run, programs, base_options, deadline)
            heads = self.head.run(programs, options, deadline)
        bases = running.result()
        # Both sides preload the same modules, so that they differ in nothing but their code.
        for side in (self.base, self.head):
            side.preload(heads)
        return [Trial(*each) for each in zip(seeds, bases, heads)]

    def close(self) -> None:
        while self._started:
            self._started.pop().close()
