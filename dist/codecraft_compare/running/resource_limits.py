"""Limits the time and the memory that generated input can use."""

from __future__ import annotations

import resource
import signal
import time
from contextlib import contextmanager, suppress
from typing import Iterator

from ..core.records import RunOptions

SPARE_MEMORY = 1 << 28
#: Waiting takes no CPU time, so there is a wall-clock limit too.
MIN_WALL_SECONDS = 1.5
#: A program that uses almost no CPU time for this long is taken to be blocked.
IDLE_SECONDS, IDLE_SHARE = 0.25, 0.01


class Hang(BaseException):
    """Not an `Exception`, so that a retry loop in the project does not swallow it."""


def wall_seconds(options: RunOptions) -> float:
    return max(MIN_WALL_SECONDS, 2 * options.cpu_seconds)


@contextmanager
def time_limit(options: RunOptions, wall_scale: float) -> Iterator[None]:
    wall, idle = wall_seconds(options) * wall_scale, IDLE_SECONDS * wall_scale
    used, deadline = time.process_time(), time.perf_counter() + wall

    def interrupt(*_signal: object) -> None:
        raise Hang

    def interrupt_if_idle(*_signal: object) -> None:
        nonlocal used
        before, used = used, time.process_time()
        if used - before < IDLE_SECONDS * IDLE_SHARE or time.perf_counter() > deadline:
            raise Hang

    seconds = options.cpu_seconds
    signal.signal(signal.SIGVTALRM, interrupt)
    signal.signal(signal.SIGALRM, interrupt if options.waits_if_blocked else interrupt_if_idle)
    # The first two timers repeat, in case a bare `except` catches the first `Hang`.
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.02)
    ticks = (wall, 0.02) if options.waits_if_blocked else (idle, idle)
    signal.setitimer(signal.ITIMER_REAL, *ticks)
    # The profiling timer has no handler, so it ends even a loop in C.
    signal.setitimer(signal.ITIMER_PROF, 2 * seconds + 0.1)
    try:
        yield
    finally:
        for timer in (signal.ITIMER_VIRTUAL, signal.ITIMER_REAL, signal.ITIMER_PROF):
            signal.setitimer(timer, 0)


def limit_memory() -> None:
    """Makes a mutated size end in a `MemoryError`, well before the sandbox kills everything."""
    with suppress(OSError, ValueError):
        with open("/proc/self/statm", "rb") as status:
            used = int(status.read().split()[5]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (used + SPARE_MEMORY, used + SPARE_MEMORY))
