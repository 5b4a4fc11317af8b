"""Has some tests recorded in a process of their own, and reads the record."""

from __future__ import annotations

import pickle
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from codecraft_compare.core.records import Probed, Seed, Setting, unpickle_all
from codecraft_compare.running.sides import command_for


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


def record_tests(assignment: Assignment) -> Recording:
    """Whatever was recorded before the time ran out, or before a test ended the process."""
    root = Path(assignment.setting.root)
    file = root.with_name("recording")
    file.write_bytes(b"")
    if assignment.tests:
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(
                [*command_for("recorder", root), str(file)],
                input=pickle.dumps(assignment),
                cwd=root,
                stdout=subprocess.DEVNULL,
                timeout=assignment.last_deadline - time.monotonic(),
                check=False,
            )

    record = file.read_bytes()
    imports = [Imports(assignment.setting, {}), *unpickle_all(record, Imports)]
    passed = {each.test for each in unpickle_all(record, Passed)}
    return Recording(imports[-1], unpickle_all(record, Seed), passed)
