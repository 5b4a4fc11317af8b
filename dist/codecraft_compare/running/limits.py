"""Bounds the time and the memory that invented input can use."""

from __future__ import annotations

import resource
import signal
import time
from contextlib import contextmanager, suppress
from typing import Iterator

from codecraft_compare.core.records import Manner

SPARE_MEMORY = 1 << 28
#: Waiting takes no processor time, so the wall clock ends a program too.
LEAST_WALL_SECONDS = 1.5
#: A program that uses next to no processor time for this long is taken to be blocked.
IDLE_SECONDS, IDLE_SHARE = 0.25, 0.01


class Hang(BaseException):
    """No `Exception`, so that a retry loop in the project does not swallow it."""


def wall_seconds(manner: Manner) -> float:
    return max(LEAST_WALL_SECONDS, 2 * manner.cpu_seconds)


@contextmanager
def time_limit(manner: Manner) -> Iterator[None]:
    used, deadline = time.process_time(), time.perf_counter() + wall_seconds(manner)

    def interrupt(*_signal: object) -> None:
        raise Hang

    def interrupt_if_idle(*_signal: object) -> None:
        nonlocal used
        before, used = used, time.process_time()
        if used - before < IDLE_SECONDS * IDLE_SHARE or time.perf_counter() > deadline:
            raise Hang

    seconds = manner.cpu_seconds
    signal.signal(signal.SIGVTALRM, interrupt)
    signal.signal(signal.SIGALRM, interrupt if manner.is_patient else interrupt_if_idle)
    # These two repeat, in case a bare `except` catches the first.
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.02)
    ticks = (wall_seconds(manner), 0.02) if manner.is_patient else (IDLE_SECONDS, IDLE_SECONDS)
    signal.setitimer(signal.ITIMER_REAL, *ticks)
    # This one has no handler, so it ends even a loop in C.
    signal.setitimer(signal.ITIMER_PROF, 2 * seconds + 0.1)
    try:
        yield
    finally:
        for timer in (signal.ITIMER_VIRTUAL, signal.ITIMER_REAL, signal.ITIMER_PROF):
            signal.setitimer(timer, 0)


def limit_memory() -> None:
    """A mutated size must end in a `MemoryError`, well before the sandbox ends everything."""
    with suppress(OSError, ValueError):
        with open("/proc/self/statm", "rb") as status:
            used = int(status.read().split()[5]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (used + SPARE_MEMORY, used + SPARE_MEMORY))
