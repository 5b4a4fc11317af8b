"""Has some tests recorded in a process of their own, and reads the record."""

from __future__ import annotations

import pickle
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from codecraft_compare.core.records import Probed, Seed, Setting
from codecraft_compare.running.sides import command_for

GRACE_SECONDS = 2.0


@dataclass
class Assignment:
    setting: Setting
    probed: list[Probed]
    #: Best first.
    tests: list[str]
    test_files: set[str]
    deadline: float


@dataclass
class Recording:
    setting: Setting
    #: The project's modules that were loaded: their paths, by name.
    modules: dict[str, str] = field(default_factory=dict)
    seeds: list[Seed] = field(default_factory=list)


def record_tests(assignment: Assignment) -> Recording:
    """Whatever was recorded before the time ran out, or before a test ended the process."""
    recording = Recording(assignment.setting)
    if not assignment.tests:
        return recording
    root = Path(assignment.setting.root)
    file = root.with_name("recording")
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(
            [*command_for("recorder", root), str(file)],
            input=pickle.dumps(assignment),
            cwd=root,
            stdout=subprocess.DEVNULL,
            timeout=assignment.deadline - time.monotonic() + GRACE_SECONDS,
            check=False,
        )

    with suppress(OSError, EOFError, pickle.UnpicklingError), file.open("rb") as records:
        while True:
            record = pickle.load(records)
            if isinstance(record, list):
                recording.seeds += record
            else:
                recording.setting, recording.modules = record
    return recording
