"""Finds, measures and ends the processes below this one, through Linux's /proc."""

from __future__ import annotations

import contextlib
import os
import resource
import signal
import stat
import time
from collections import defaultdict
from typing import Iterator, NamedTuple

_KILL_TIMEOUT_SECONDS = 20


class Process(NamedTuple):
    pid: int
    parent: int
    group: int
    owner: int
    threads: int
    resident_bytes: int


class DeletedFiles(NamedTuple):
    opened: list[os.stat_result]
    # The paths of deleted files that are mapped into memory. The kernel does not give their sizes.
    mapped: list[str]
    # False if a process may not be inspected.
    is_complete: bool


def descendants() -> list[Process]:
    children = defaultdict(list)
    for process in _all_processes():
        children[process.parent].append(process)
    found = children.pop(os.getpid(), [])
    for process in found:
        found.extend(children.pop(process.pid, []))
    return found


def open_files(processes: list[Process]) -> Iterator[tuple[str, os.stat_result]]:
    """What the processes have open, each with its path in /proc."""
    for process in processes:
        folder = f"/proc/{process.pid}/fd"
        with contextlib.suppress(OSError):
            for name in os.listdir(folder):
                with contextlib.suppress(OSError):
                    yield f"{folder}/{name}", os.stat(f"{folder}/{name}")


def deleted_files() -> DeletedFiles:
    """The deleted files that still take disk space because a descendant holds them."""
    processes = descendants() if _has_children() else []
    statuses = (status for _, status in open_files(processes))
    opened = [status for status in statuses if stat.S_ISREG(status.st_mode) and not status.st_nlink]
    mapped: list[str] = []
    is_complete = True
    for process in processes:
        try:
            with open(f"/proc/{process.pid}/maps", errors="replace") as maps:
                mapped += [line.split(None, 5)[5] for line in maps if line.endswith("(deleted)\n")]
        except PermissionError:
            is_complete = False
        except OSError:
            continue
    return DeletedFiles(opened, mapped, is_complete)


def count_threads(uid: int) -> int:
    return sum(process.threads for process in _all_processes() if process.owner == uid)


def pid_namespace_depths(uid: int) -> list[int]:
    """For each of the user's processes, how many process namespaces below ours it runs."""
    depths = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError), open(f"/proc/{name}/status", "rb") as status:
            fields = {line.split(b":")[0]: line.split()[1:] for line in status}
            if fields.get(b"Uid", [])[:1] == [b"%d" % uid]:
                depths.append(len(fields.get(b"NSpid", [name])) - 1)
    return depths


def use_more_memory_than(limit: int) -> bool:
    processes = descendants()
    if sum(process.resident_bytes for process in processes) <= limit:
        return False
    # Resident size counts a page again for every fork that shares it. PSS is exact, but slow.
    return sum(map(_proportional_bytes, processes)) > limit


def kill_descendants() -> None:
    killed: set[int] = set()
    deadline = time.monotonic() + _KILL_TIMEOUT_SECONDS
    while _has_children():
        if time.monotonic() > deadline:
            raise OSError("A process of the command could not be ended")
        found = {process.pid for process in descendants()}
        for pid in found:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        # Reap only when no new process appears. Dead ones count against the process limit until
        # then, so code that forks faster than we can kill runs into that limit.
        if found <= killed:
            reap()
            time.sleep(0.001)
        killed |= found


def reap() -> dict[int, int]:
    """The wait status of each child that has ended, by its id."""
    statuses: dict[int, int] = {}
    with contextlib.suppress(ChildProcessError):
        for _ in range(4096):
            pid, status = os.waitpid(-1, os.WNOHANG)
            if pid == 0:
                break
            statuses[pid] = status
    return statuses


def _has_children() -> bool:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


def _all_processes() -> Iterator[Process]:
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            owner = os.stat(f"/proc/{name}").st_uid
            with open(f"/proc/{name}/stat", "rb", buffering=0) as file:
                # The program's name comes first, in brackets, and may hold anything.
                fields = file.read().rpartition(b")")[2].split()
        except OSError:
            continue
        if fields:
            yield Process(
                pid=int(name),
                parent=int(fields[1]),
                group=int(fields[2]),
                owner=owner,
                threads=int(fields[17]),
                resident_bytes=int(fields[21]) * resource.getpagesize(),
            )


def _proportional_bytes(process: Process) -> int:
    try:
        with open(f"/proc/{process.pid}/smaps_rollup", "rb") as totals:
            return sum(int(line.split()[1]) * 1024 for line in totals if line.startswith(b"Pss:"))
    except PermissionError:
        return process.resident_bytes
    except OSError:
        return 0
