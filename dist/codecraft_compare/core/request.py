"""The request that the engine reads, and the deadlines of its phases."""

from __future__ import annotations

import json
import time
from pathlib import Path
from typing import Any, NamedTuple

from codecraft_test_command import TestCommand

#: Under an input budget, wall-clock limits are this much longer, so that load does not trip them.
INPUT_BUDGET_WALL_SCALE = 40


class Hunk(NamedTuple):
    base: range
    head: range


class ChangedFile(NamedTuple):
    path: str
    #: Absent for a new file.
    base_path: str | None
    hunks: list[Hunk]


def read_changed_file(fields: dict[str, Any]) -> ChangedFile:
    def lines(side: dict[str, int]) -> range:
        return range(side["line"], side["endLine"] + 1)

    hunks = [Hunk(lines(hunk["base"]), lines(hunk["head"])) for hunk in fields["hunks"]]
    return ChangedFile(fields["path"], fields.get("basePath"), hunks)


class Request:
    def __init__(self, file: Path) -> None:
        fields = json.loads(file.read_bytes())
        self.root = Path(fields["root"])
        self.command = TestCommand.parse(fields)
        self.writes_unittest: bool = fields["writesUnittest"]
        self.result = Path(fields["result"])
        self.seconds: float = fields["seconds"]
        #: How many mutants to try for each function. Without it, `seconds` is the only budget.
        self.max_inputs: int | None = fields.get("maxInputs")
        self.wall_scale = 1 if self.max_inputs is None else INPUT_BUDGET_WALL_SCALE
        self.allows_network: bool = fields["allowsNetwork"]
        self.base_overlay: list[dict[str, str]] = fields["baseOverlay"]
        self.files = [read_changed_file(each) for each in fields["files"]]
        #: Python files that the change deletes.
        self.removed: list[str] = fields["removed"]
        #: Whether the change touches any test or test data.
        self.changes_tests: bool = fields["changesTests"]
        #: The project's Python files, apart from `test_files`.
        self.sources: list[str] = fields["sources"]
        self.test_files: set[str] = set(fields["testFiles"])
        #: By file and by test, the lines that the suite ran.
        self.coverage: dict[str, dict[str, list[int]]] = fields["coverage"]
        #: Scripts to start from, in place of the tests.
        self.scripts: list[str] = fields["seeds"]
        only = fields.get("only")
        #: The paths and names of the functions to compare. By default, every changed function.
        self.only = None if only is None else {(it["path"], it["function"]) for it in only}
        #: The paths and names of the functions to leave out.
        self.searched_before = {(it["path"], it["function"]) for it in fields["searchedBefore"]}


class Schedule:
    """When each phase must end, on the monotonic clock."""

    def __init__(self, seconds: float) -> None:
        self._start = time.monotonic()
        self._seconds = seconds

    def until(self, share: float, at_least: float = 0) -> float:
        """The time at which `share` of the budget is used, but `at_least` seconds from now."""
        return max(self._start + share * self._seconds, time.monotonic() + at_least)

    def log(self, message: str) -> None:
        print(f"{time.monotonic() - self._start:.1f} s: {message}", flush=True)
