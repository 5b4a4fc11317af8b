"""Writes a line of JSON as each thing happens, so that a crash loses nothing before it."""

from __future__ import annotations

import json
import os


class EventStream:
    def __init__(self, path: str) -> None:
        # Taken now, because tests replace `open`, `json.dumps` and `os.getpid` with mocks.
        self._file = open(path, "ab", buffering=0)  # noqa: SIM115
        self._encode = json.JSONEncoder().encode
        self._current_pid = os.getpid
        self._pid = os.getpid()

    def send(self, event: str, **fields: object) -> None:
        # The child of a test that forked may run on into pytest's own code.
        if self._current_pid() == self._pid:
            self._file.write(self._encode({"event": event, **fields}).encode() + b"\n")
