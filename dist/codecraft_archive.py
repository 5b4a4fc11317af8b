"""Packs installed folders into one file, and unpacks that file in another sandbox.

This runs in the sandbox, so a symlink that an installer or a project left behind gives it no
access that they lack. Unlike tar, it moves an install to a new path: installers write absolute
paths into scripts, settings and compiled code.

An archive holds the contents of all files, then a JSON index, then the index's offset.
"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import stat
import struct
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

OFFSET = struct.Struct("<Q")
BATCH = 500
WRITERS = min(4, os.cpu_count() or 1)


class File(NamedTuple):
    path: str
    is_executable: bool
    mtime_ns: int
    offset: int
    size: int
    holds_paths: bool


def walk(roots: Sequence[str]) -> Iterator[tuple[str, os.stat_result]]:
    """Yields each folder before what it holds, and follows no symlink."""
    pending = list(roots)
    while pending:
        path = pending.pop()
        status = os.lstat(path)
        yield path, status
        if stat.S_ISDIR(status.st_mode):
            pending.extend(f"{path}/{name}" for name in os.listdir(path))


def pack(archive: str, wanted: Sequence[str], prefixes: Sequence[str]) -> None:
    """Keeps folders, symlinks and regular files, and of their modes only whether they run."""
    roots = [it for it in wanted if os.path.exists(it) and os.path.realpath(it) == it]
    folders, links, files = [], {}, []
    marks = [os.fsencode(prefix) for prefix in prefixes]
    with open(archive, "xb") as output:
        for path, status in walk(roots):
            if stat.S_ISLNK(status.st_mode):
                links[path] = os.readlink(path)
            elif stat.S_ISDIR(status.st_mode):
                folders.append(path)
            elif stat.S_ISREG(status.st_mode):
                data = Path(path).read_bytes()
                runs = bool(status.st_mode & stat.S_IXUSR)
                holds_paths = any(mark in data for mark in marks)
                place = (output.tell(), len(data))
                files.append(File(path, runs, status.st_mtime_ns, *place, holds_paths))
                output.write(data)
        index = dict(prefixes=prefixes, roots=roots, folders=folders, links=links, files=files)
        output.write(json.dumps(index).encode() + OFFSET.pack(output.tell()))


def remove(path: str) -> None:
    if os.path.isdir(path) and not os.path.islink(path):
        shutil.rmtree(path)
    elif os.path.lexists(path):
        os.unlink(path)


class Unpacker:
    """Never overwrites: a download cache may hold files that another project's tests still need."""

    def __init__(self, archive: str, prefixes: Sequence[str]) -> None:
        self.archive = os.open(archive, os.O_RDONLY)
        end = os.fstat(self.archive).st_size - OFFSET.size
        (start,) = OFFSET.unpack(os.pread(self.archive, OFFSET.size, end))
        self.index = json.loads(os.pread(self.archive, end - start, start))
        # Old and new prefixes have the same length, so offsets in binary files stay right.
        self.moves = list(zip(self.index["prefixes"], prefixes))
        self.created: list[str] = []

    def move(self, path: str) -> str:
        for old, new in self.moves:
            path = path.replace(old, new)
        return path

    def write_files(self, files: Sequence[File]) -> None:
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
        for file in files:
            path = self.move(file.path)
            data = os.pread(self.archive, file.size, file.offset)
            if file.holds_paths:
                for old, new in self.moves:
                    data = data.replace(os.fsencode(old), os.fsencode(new))
            try:
                target = os.open(path, flags, 0o755 if file.is_executable else 0o644)
            except FileExistsError:
                continue
            self.created.append(path)
            done = 0
            while done < file.size:
                done += os.write(target, data[done:])
            os.utime(target, ns=(file.mtime_ns, file.mtime_ns))
            os.close(target)

    def unpack(self, shared: str) -> None:
        for root in map(self.move, self.index["roots"]):
            if not root.startswith(shared + os.sep):
                remove(root)
            os.makedirs(os.path.dirname(root), exist_ok=True)
        for folder in map(self.move, self.index["folders"]):
            with contextlib.suppress(FileExistsError):
                os.mkdir(folder)
                self.created.append(folder)
        files = [File(*row) for row in self.index["files"]]
        batches = [files[start : start + BATCH] for start in range(0, len(files), BATCH)]
        with ThreadPoolExecutor(WRITERS) as pool:
            list(pool.map(self.write_files, batches))
        for link, target in self.index["links"].items():
            with contextlib.suppress(FileExistsError):
                os.symlink(self.move(target), self.move(link))
                self.created.append(self.move(link))


def main() -> None:
    request = json.loads(Path(sys.argv[2]).read_bytes())
    if sys.argv[1] == "pack":
        pack(request["archive"], request["folders"], request["prefixes"])
    elif sys.argv[1] == "unpack":
        unpacker = Unpacker(request["archive"], request["prefixes"])
        try:
            unpacker.unpack(request["shared"])
        finally:
            Path(request["journal"]).write_text(json.dumps(unpacker.created))
    else:
        for path in json.loads(Path(request["journal"]).read_bytes()):
            remove(path)


if __name__ == "__main__":
    main()
