"""Runs a program, and gives up on it when a file that it has begun to write stops growing.

No JavaScript framework can interrupt a loop that never yields. The sandbox ends what is left.
"""

from __future__ import annotations

import os
import subprocess
import sys
import time
from contextlib import suppress

STALLED = 124
CANNOT_START = 127
CHECK_SECONDS = 0.25


def size_of(file: str) -> int:
    try:
        return os.path.getsize(file)
    except OSError:
        return 0


def watch(file: str, seconds: float, argv: list[str]) -> int:
    try:
        process = subprocess.Popen(argv)
    except OSError as error:
        print(f"Error: cannot start {argv[0]}: {error.strerror}")
        return CANNOT_START
    size, grown = 0, time.monotonic()
    while size == 0 or time.monotonic() - grown < seconds:
        with suppress(subprocess.TimeoutExpired):
            return 1 if process.wait(CHECK_SECONDS) else 0
        if size_of(file) != size:
            size, grown = size_of(file), time.monotonic()
    return STALLED


if __name__ == "__main__":
    sys.exit(watch(sys.argv[1], float(sys.argv[2]), sys.argv[3:]))
