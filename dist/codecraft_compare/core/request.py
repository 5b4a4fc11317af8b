"""What the comparison is asked to do, and by when."""

from __future__ import annotations

import json
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Hunk(NamedTuple):
    base: range
    head: range


class ChangedFile(NamedTuple):
    path: str
    #: Absent for a new file.
    base_path: str | None
    hunks: list[Hunk]


@dataclass
class Request:
    root: Path
    result: Path
    seconds: float
    allows_network: bool
    base_overlay: list[dict[str, str]]
    files: list[ChangedFile]
    #: Python files that the change deletes.
    removed: list[str]
    #: Whether it touches any test or any data of theirs.
    changes_tests: bool
    #: The project's Python, apart from `test_files`.
    sources: list[str]
    test_files: set[str]
    #: By file and by test, the lines that the suite ran.
    coverage: dict[str, dict[str, list[int]]]
    #: Scripts to start from, in place of the tests.
    scripts: list[str]
    #: Paths and names. By default, every changed function.
    only: set[tuple[str, str]] | None


def read_request(file: Path) -> Request:
    fields = json.loads(file.read_bytes())

    def lines(side: dict[str, int]) -> range:
        return range(side["line"], side["endLine"] + 1)

    files = []
    for each in fields["files"]:
        hunks = [Hunk(lines(hunk["base"]), lines(hunk["head"])) for hunk in each["hunks"]]
        files.append(ChangedFile(each["path"], each.get("basePath"), hunks))
    only = fields.get("only")
    return Request(
        root=Path(fields["root"]),
        result=Path(fields["result"]),
        seconds=fields["seconds"],
        allows_network=fields["allowsNetwork"],
        base_overlay=fields["baseOverlay"],
        files=files,
        removed=fields["removed"],
        changes_tests=fields["changesTests"],
        sources=fields["sources"],
        test_files=set(fields["testFiles"]),
        coverage=fields["coverage"],
        scripts=fields["seeds"],
        only=None if only is None else {(each["path"], each["function"]) for each in only},
    )


class Schedule:
    """When each phase must end, on the monotonic clock."""

    def __init__(self, seconds: float) -> None:
        self._start = time.monotonic()
        self._seconds = seconds

    def until(self, share: float, at_least: float = 0) -> float:
        """A slow start must not leave a phase with no time at all."""
        return max(self._start + share * self._seconds, time.monotonic() + at_least)

    def log(self, message: str) -> None:
        print(f"{time.monotonic() - self._start:.1f} s: {message}", flush=True)
