"""Chooses the tests to borrow inputs from, has them recorded, and reads the record."""

from __future__ import annotations

import pickle
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

from compare_records import Probed, Seed, Setting
from compare_targets import Target

MOST_TESTS = 1200
MOST_NEAR_TESTS = 60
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


def choose_tests(targets: list[Target], coverage: dict[str, dict[str, list[int]]]) -> list[str]:
    """Each function's tests in turn, the most thorough first. Then a few that run the same file."""
    reaching: list[list[str]] = []
    near: list[list[str]] = []
    for target in targets:
        runs = coverage.get(target.path, {})
        body = {
            it
            for node in target.head.nodes
            for it in range(node.body[0].lineno, (node.end_lineno or 0) + 1)
        }
        counts = {test: len(body.intersection(lines)) for test, lines in runs.items()}
        reaching.append(sorted((it for it in runs if counts[it]), key=lambda it: -counts[it]))
        distances = {
            test: min(abs(line - min(body)) for line in runs[test]) for test in runs if runs[test]
        }
        near.append(sorted((it for it in distances if not counts[it]), key=distances.__getitem__))
    return list(dict.fromkeys([*in_turn(reaching)[:MOST_TESTS], *in_turn(near)[:MOST_NEAR_TESTS]]))


def in_turn(groups: list[list[str]]) -> list[str]:
    return list(dict.fromkeys(test for row in zip_longest(*groups) for test in row if test))


def record_tests(assignment: Assignment) -> Recording:
    """Whatever was recorded before the time ran out, or before a test ended the process."""
    recording = Recording(assignment.setting)
    if not assignment.tests:
        return recording
    root = Path(assignment.setting.root)
    file = root.with_name("recording")
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(
            [sys.executable, str(Path(__file__).with_name("compare_recorder.py")), str(file)],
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
