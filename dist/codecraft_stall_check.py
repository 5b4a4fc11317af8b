"""Runs a program, and exits with STALLED when the file that it writes stops growing.

This is for test frameworks that cannot interrupt a busy loop. The sandbox then ends the program.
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
    size, last_growth = 0, time.monotonic()
    while size == 0 or time.monotonic() - last_growth < seconds:
        with suppress(subprocess.TimeoutExpired):
            return 1 if process.wait(CHECK_SECONDS) else 0
        if size_of(file) != size:
            size, last_growth = size_of(file), time.monotonic()
    return STALLED


if __name__ == "__main__":
    sys.exit(watch(sys.argv[1], float(sys.argv[2]), sys.argv[3:]))
