"""Has some tests recorded in a process of their own, and reads the record."""

from __future__ import annotations

import pickle
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

from codecraft_compare.core.records import Probed, Seed, Setting, unpickle_all
from codecraft_compare.core.turns import in_turn
from codecraft_compare.running.sides import command_for

POLLING_SECONDS = 0.03
LATE_SECONDS = 0.5
ENOUGH_SEEDS = 60


class Assignment(NamedTuple):
    setting: Setting
    probed: list[Probed]
    #: Best first.
    tests: list[str]
    test_files: set[str]
    #: No test starts after this, unless they have only just been collected.
    deadline: float
    #: Collecting the tests may take long, and without them there is little to go on.
    last_deadline: float


class Imports(NamedTuple):
    setting: Setting
    #: The project's modules that were loaded: their paths, by name.
    modules: dict[str, str]


class Passed(NamedTuple):
    test: str


class Recording(NamedTuple):
    imports: Imports
    seeds: list[Seed]
    passed: set[str]


def record_tests(*assignments: Assignment) -> Recording:
    """Whatever was recorded before the time ran out, or before a test ended its process.

    Each assignment has a process of its own, and they run at once.
    """
    root = Path(assignments[0].setting.root)
    files = [root.with_name(f"recording-{at}") for at in range(len(assignments))]
    for file in files:
        file.write_bytes(b"")
    processes = [start_recorder(it, file) for it, file in zip(assignments, files) if it.tests]
    while any(it.poll() is None for it in processes) and not is_overdue(assignments[0], files):
        time.sleep(POLLING_SECONDS)
    for process in processes:
        process.kill()
        process.wait()

    records = [unpickle_all(file.read_bytes(), object) for file in files]
    imports = [it for record in records for it in record if isinstance(it, Imports)]
    setting = imports[-1].setting if imports else assignments[0].setting
    modules = {name: path for each in imports for name, path in each.modules.items()}
    seeds = in_turn([it for it in record if isinstance(it, Seed)] for record in records)
    passed = {it.test for record in records for it in record if isinstance(it, Passed)}
    return Recording(Imports(setting, modules), seeds, passed)


def start_recorder(assignment: Assignment, file: Path) -> subprocess.Popen[bytes]:
    root = Path(assignment.setting.root)
    orders = file.with_suffix(".assignment")
    orders.write_bytes(pickle.dumps(assignment))
    with orders.open("rb") as stdin:
        command = [*command_for("recorder", root), str(file)]
        return subprocess.Popen(command, stdin=stdin, cwd=root, stdout=subprocess.DEVNULL)


def is_overdue(assignment: Assignment, files: list[Path]) -> bool:
    """A file that is slow to collect is waited for only while there is little else to go on."""
    now = time.monotonic()
    if now < assignment.deadline + LATE_SECONDS or now >= assignment.last_deadline:
        return now >= assignment.last_deadline
    return sum(len(unpickle_all(file.read_bytes(), Seed)) for file in files) >= ENOUGH_SEEDS
