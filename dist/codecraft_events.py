"""Writes each event at once as a line of JSON, so that a crash loses no earlier event."""

from __future__ import annotations

import json
import os


class EventStream:
    def __init__(self, path: str) -> None:
        # Saved now, because tests may replace `open`, `json.dumps` and `os.getpid` with mocks.
        self._file = open(path, "ab", buffering=0)  # noqa: SIM115
        self._encode = json.JSONEncoder().encode
        self._current_pid = os.getpid
        self._pid = os.getpid()

    def continue_in_fork(self) -> None:
        """Lets a worker that we have forked report."""
        self._pid = self._current_pid()

    def send(self, event: str, **fields: object) -> None:
        # A child process that a test forked may go on running pytest, and must not report.
        if self._current_pid() == self._pid:
            self._file.write(self._encode({"event": event, **fields}).encode() + b"\n")
