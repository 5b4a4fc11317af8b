"""Measures how much disk a sandbox uses, over all its commands.

Quotas need privileges that we lack, and adding up a large tree is slow. So each check only asks
how much the file system has grown, which is at least the sandbox's growth unless others delete
files. The files are added up when that could mean the limit, and also periodically.
"""

from __future__ import annotations

import contextlib
import os
import stat
import time
from typing import Callable, Iterable

from sandbox_processes import DeletedFiles

SHARED_MEMORY = "/dev/shm"

# Even an empty file takes an inode, and a disk can run out of those.
_MIN_FILE_BYTES = 4096
_RESERVED_BYTES = 512 << 20
_RESERVED_FILES = 10_000
# About a hundred times what it takes to count one file.
_SECONDS_BETWEEN_COUNTS_PER_FILE = 0.001


class DiskUse:
    def __init__(self, root: str, account: int | None, is_cancelled: Callable[[], bool]) -> None:
        self._root = root
        self._device = os.stat(root).st_dev
        self._owner = os.getuid() if account is None else account
        self._is_cancelled = is_cancelled
        self._folders = _FileSystemUse(root)
        self._shared = _FileSystemUse(SHARED_MEMORY)
        self._shared_before = set(self._own_shared_files())
        self._next_count = 0.0
        # The reserve is at most a tenth, so a small project still runs on a nearly full disk.
        space = os.statvfs(root)
        self._reserved_bytes = min(_RESERVED_BYTES, space.f_bavail * space.f_frsize // 10)
        self._reserved_files = min(_RESERVED_FILES, space.f_favail // 10)

    def problem(self, limit: int, find_deleted: Callable[[], DeletedFiles]) -> str | None:
        """The `ending` to stop the command with, or None if disk use is within the limits."""
        space = os.statvfs(self._root)
        free_bytes = space.f_bavail * space.f_frsize
        if free_bytes < self._reserved_bytes or space.f_favail < self._reserved_files:
            return "disk-full"
        estimate = self._folders.estimate() + self._shared.estimate()
        if estimate <= limit and time.monotonic() < self._next_count:
            return None
        return "disk-limit" if self._count(find_deleted()) > limit else None

    def _count(self, deleted: DeletedFiles) -> int:
        folders, shared = _FileCount(), _FileCount()
        for status in deleted.opened:
            (folders if status.st_dev == self._device else shared).add(status)
        folders.add_trees([self._root], self._is_cancelled)
        shared.add_trees(set(self._own_shared_files()) - self._shared_before, self._is_cancelled)
        for area, count in ((self._folders, folders), (self._shared, shared)):
            has_mapped = any(path.startswith(f"{area.path}/") for path in deleted.mapped)
            area.record(count.bytes, count.is_complete and deleted.is_complete and not has_mapped)
        pause = (folders.files + shared.files) * _SECONDS_BETWEEN_COUNTS_PER_FILE
        self._next_count = time.monotonic() + pause
        return self._folders.bytes + self._shared.bytes

    def _own_shared_files(self) -> Iterable[str]:
        with contextlib.suppress(OSError), os.scandir(SHARED_MEMORY) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    if entry.stat(follow_symlinks=False).st_uid == self._owner:
                        yield entry.path


class _FileSystemUse:
    """The sandbox's files on one file system."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.bytes = 0
        self._growth = 0
        self._used_at_check = self._used_at_count = self._used()

    def estimate(self) -> int:
        used = self._used()
        self._growth += max(0, used - self._used_at_check)
        self._used_at_check = used
        return self.bytes + self._growth

    def record(self, counted: int, is_complete: bool) -> None:
        # If some files cannot be counted, all of the file system's growth is taken as ours.
        growth = self._used_at_check - self._used_at_count
        self.bytes = counted if is_complete else max(counted, self.bytes + growth)
        self._used_at_count = self._used_at_check
        self._growth = 0

    def _used(self) -> int:
        try:
            space = os.statvfs(self.path)
        except OSError:
            return 0
        blocks, files = space.f_blocks - space.f_bfree, space.f_files - space.f_ffree
        return blocks * space.f_frsize + files * _MIN_FILE_BYTES


class _FileCount:
    def __init__(self) -> None:
        self.bytes = 0
        self.files = 0
        self.is_complete = True
        self._seen: set[tuple[int, int]] = set()

    def add(self, status: os.stat_result) -> None:
        self.files += 1
        # Installers link one file into many places, and a deleted one may be open many times.
        if status.st_nlink != 1 and not stat.S_ISDIR(status.st_mode):
            if (status.st_dev, status.st_ino) in self._seen:
                return
            self._seen.add((status.st_dev, status.st_ino))
        self.bytes += max(status.st_blocks * 512, _MIN_FILE_BYTES)

    def add_trees(self, paths: Iterable[str], is_cancelled: Callable[[], bool]) -> None:
        pending = list(paths)
        while pending:
            path = pending.pop()
            try:
                status = os.lstat(path)
                self.add(status)
                if stat.S_ISDIR(status.st_mode):
                    if is_cancelled():
                        return
                    pending.extend(f"{path}/{name}" for name in os.listdir(path))
            except (FileNotFoundError, NotADirectoryError):
                continue  # The command has removed it meanwhile.
            except OSError:
                self.is_complete = False  # We may not read it, or its path is too long.
