"""Keeps the start and the end of what a command prints."""

from __future__ import annotations


class OutputBuffer:
    def __init__(self, kept_bytes: int) -> None:
        self.total_bytes = 0
        # Most of the kept bytes are from the end, where a failure is usually explained.
        self._start_bytes = kept_bytes // 4
        self._end_bytes = kept_bytes - self._start_bytes
        self._kept = bytearray()

    def add(self, chunk: bytes) -> None:
        self.total_bytes += len(chunk)
        self._kept += chunk
        excess = len(self._kept) - self._start_bytes - self._end_bytes
        if excess > 0:
            del self._kept[self._start_bytes : self._start_bytes + excess]

    def text(self) -> str:
        left_out = self.total_bytes - len(self._kept)
        gap = b"\n[%d bytes left out]\n" % left_out if left_out else b""
        whole = self._kept[: self._start_bytes] + gap + self._kept[self._start_bytes :]
        return whole.decode(errors="replace")
