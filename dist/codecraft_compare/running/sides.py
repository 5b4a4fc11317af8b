"""The base and the head, which take turns at one path so that nothing but their code differs."""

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

from codecraft_compare.change.targets import Target, probed_on
from codecraft_compare.core.program import Program
from codecraft_compare.core.records import (
    Entrance,
    Manner,
    Probed,
    Run,
    Seed,
    Setting,
    Trial,
    unpickle_all,
)

#: How long a worker may take over the one program that it had started when its time ran out.
GRACE_SECONDS = 10.0
WARMING_SECONDS = 0.5


class WorkerLost(Exception):
    pass


def command_for(role: str, root: Path) -> list[str]:
    """Runs from a copy of our folder that can hold bytecode, which speeds up later starts."""
    copy = root.with_name("engine")
    if not copy.exists():
        tools = Path(sys.argv[0]).parent
        shutil.copytree(tools / "codecraft_compare", copy / "codecraft_compare")
        for script in tools.glob("*.py"):
            shutil.copyfile(script, copy / script.name)
    return [sys.executable, str(copy / "codecraft_engine.py"), role]


class Trees:
    """Two whole copies. Bringing one to the project's path takes two renames."""

    def __init__(self, root: Path, base_overlay: list[dict[str, str]]) -> None:
        self.root = root
        self._in_place = "head"
        copy_tree(root, self.folder("base"))
        apply_overlay(self.folder("base"), base_overlay)

    def folder(self, side: str) -> Path:
        return self.root if side == self._in_place else self.root.with_name(f"resting-{side}")

    def bring(self, side: str) -> None:
        if side != self._in_place:
            resting, self._in_place, leaving = self.folder(side), side, self._in_place
            self.root.rename(self.folder(leaving))
            resting.rename(self.root)


class Side:
    def __init__(self, name: str, trees: Trees, hash_seed: int) -> None:
        self._name = name
        self._trees = trees
        self._warmed: set[str] = set()
        (their_inlet, outlet), (inlet, their_outlet) = os.pipe(), os.pipe()
        self._inlet = Connection(inlet, writable=False)
        self._outlet = Connection(outlet, readable=False)
        trees.bring(name)
        self._process = subprocess.Popen(
            [*command_for("worker", trees.root), str(their_inlet), str(their_outlet)],
            cwd=project_in(trees.root),
            env={**os.environ, "PYTHONHASHSEED": str(hash_seed)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=(their_inlet, their_outlet),
        )
        os.close(their_inlet)
        os.close(their_outlet)

    def load(self, setting: Setting, probed: list[Probed], deadline: float) -> None:
        self._ask((self._name, setting, probed), deadline - time.monotonic())

    def run(self, programs: list[Program], manner: Manner, deadline: float) -> list[Run]:
        """As many as the time and the manner's patience with hangs allow."""
        runs: list[Run] = []
        while len(runs) < len(programs) and (seconds := deadline - time.monotonic()) > 0:
            if not manner.is_racing:
                self._trees.bring(self._name)
            waiting = programs[len(runs) :][: 1 if manner.is_isolated else None]
            done = unpickle_all(self._ask(("run", waiting, manner, seconds), seconds), Run)
            runs += done or [Run(is_void=True, is_cut_short=True)]
            if sum(run.is_cut_short for run in runs) >= manner.most_hangs:
                break
        return runs

    def warm(self, runs: list[Run]) -> None:
        """Has the worker load what these runs had to, from this side's own files."""
        # What even a seed had no time to import is not worth the wait.
        runs = [run for run in runs if not (run.is_cut_short and run.description)]
        modules = [it for run in runs for it in run.imported if it not in self._warmed]
        patterns = [it for run in runs for it in run.compiled]
        if modules or patterns:
            self._warmed.update(modules)
            self._trees.bring(self._name)
            self._ask(("warm", modules, patterns, WARMING_SECONDS), WARMING_SECONDS)

    def entrances(self, functions: list[tuple[str, str]]) -> list[Entrance]:
        self._trees.bring(self._name)
        return unpickle_all(self._ask(("entrances", functions), 0), Entrance)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._inlet.close()
        self._outlet.close()

    def _ask(self, message: object, seconds: float) -> bytes:
        try:
            self._outlet.send(message)
            if self._inlet.poll(max(seconds, 0) + GRACE_SECONDS):
                return self._inlet.recv_bytes()
        except (EOFError, OSError) as error:
            raise WorkerLost(f"Python ended while it ran the {self._name}.") from error
        raise WorkerLost(f"The {self._name} took too long to load or to answer.")


class Sides:
    """A new interpreter for each side, with the same hashes."""

    def __init__(
        self, trees: Trees, setting: Setting, targets: list[Target], hash_seed: int = 1
    ) -> None:
        self._trees = trees
        self._setting = setting
        self._targets = targets
        self._hash_seed = hash_seed
        self._started: list[Side] = []

    def start(self, deadline: float) -> Sides:
        for name in ("base", "head"):
            self._started.append(Side(name, self._trees, self._hash_seed))
            self._started[-1].load(self._setting, probed_on(name, self._targets), deadline)
        self.base, self.head = self._started
        return self

    def with_hash_seed(self, hash_seed: int) -> Sides:
        return Sides(self._trees, self._setting, self._targets, hash_seed)

    def run(self, seeds: list[Seed], manner: Manner, deadline: float) -> list[Trial]:
        """As many as both sides got through, each side with its own files."""
        programs = [seed.program for seed in seeds]
        heads = self.head.run(programs, manner, deadline)
        bases = self.base.run(programs[: len(heads)], manner, deadline)
        return [Trial(*each) for each in zip(seeds, bases, heads)]

    def race(self, seeds: list[Seed], manner: Manner, deadline: float) -> list[Trial]:
        """Twice as fast, since both run at once. But the base has only its code, among the head's
        files, so whatever this shows must be repeated by `run`.
        """
        programs = [seed.program for seed in seeds]
        manner = manner._replace(is_racing=True)
        plainly = manner._replace(describes=False)
        self._trees.bring("head")
        with ThreadPoolExecutor(1) as second_thread:
            running = second_thread.submit(self.base.run, programs, plainly, deadline)
            heads = self.head.run(programs, manner, deadline)
        bases = running.result()
        # Both get the same, so that they differ in nothing but their code.
        for side in (self.base, self.head):
            side.warm(heads)
        return [Trial(*each) for each in zip(seeds, bases, heads)]

    def close(self) -> None:
        while self._started:
            self._started.pop().close()
