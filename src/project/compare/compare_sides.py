"""The base and the head, which take turns at one path so that nothing but their code differs."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from codecraft_reset import apply_overlay, copy_tree
from compare_program import Program
from compare_records import Entrance, Manner, Probed, Run, Setting

#: How long a worker may take over the one program that it had started when its time ran out.
GRACE_SECONDS = 10.0


class WorkerLost(Exception):
    pass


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
    def __init__(
        self, name: str, trees: Trees, setting: Setting, probed: list[Probed], hash_seed: int
    ) -> None:
        self._name = name
        self._trees = trees
        (their_inlet, outlet), (inlet, their_outlet) = os.pipe(), os.pipe()
        self._inlet = Connection(inlet, writable=False)
        self._outlet = Connection(outlet, readable=False)
        self._greeting = (setting, probed)
        trees.bring(name)
        worker = Path(__file__).with_name("compare_worker.py")
        self._process = subprocess.Popen(
            [sys.executable, str(worker), str(their_inlet), str(their_outlet)],
            cwd=trees.root,
            env={**os.environ, "PYTHONHASHSEED": str(hash_seed)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=(their_inlet, their_outlet),
        )
        os.close(their_inlet)
        os.close(their_outlet)

    def load(self, seconds: float) -> None:
        self._ask(self._greeting, seconds)

    def run(self, programs: list[Program], manner: Manner, deadline: float) -> list[Run]:
        seconds = deadline - time.monotonic()
        if not programs or seconds <= 0:
            return []
        runs: list[Run] = self._ask(("run", programs, manner, seconds), seconds)
        return runs

    def entrances(self, functions: list[tuple[str, str]]) -> list[Entrance | None]:
        entrances: list[Entrance | None] = self._ask(("entrances", functions), 0)
        return entrances

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._inlet.close()
        self._outlet.close()

    def _ask(self, message: object, seconds: float) -> Any:
        self._trees.bring(self._name)
        try:
            self._outlet.send(message)
            if self._inlet.poll(max(seconds, 0) + GRACE_SECONDS):
                return self._inlet.recv()
        except (EOFError, OSError) as error:
            raise WorkerLost(f"Python ended while it ran the {self._name}.") from error
        raise WorkerLost(f"The {self._name} took too long to load or to answer.")


class Sides:
    """A new interpreter for each side, with the same hashes."""

    def __init__(
        self, trees: Trees, setting: Setting, probed: dict[str, list[Probed]], hash_seed: int = 1
    ) -> None:
        self._recipe = (trees, setting, probed)
        self._hash_seed = hash_seed
        self._started: list[Side] = []

    def start(self, deadline: float) -> Sides:
        trees, setting, probed = self._recipe
        for name in ("base", "head"):
            self._started.append(Side(name, trees, setting, probed[name], self._hash_seed))
            self._started[-1].load(deadline - time.monotonic())
        self.base, self.head = self._started
        return self

    def with_hash_seed(self, hash_seed: int) -> Sides:
        return Sides(*self._recipe, hash_seed)

    def run(
        self, programs: list[Program], manner: Manner, deadline: float
    ) -> list[tuple[Run, Run]]:
        """The base's and the head's runs, for as many of the programs as both got through."""
        heads = self.head.run(programs, manner, deadline)
        return list(zip(self.base.run(programs[: len(heads)], manner, deadline), heads))

    def close(self) -> None:
        while self._started:
            self._started.pop().close()
