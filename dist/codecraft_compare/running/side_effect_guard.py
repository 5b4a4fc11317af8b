"""Keeps generated input from harming the two trees that are being compared.

This prevents accidents, and security is the sandbox's job: a mutated path must not delete the
project, and a mutated command must not run.
"""

from __future__ import annotations

import os
import sys
from pathlib import Path

from codecraft_reset import project_in, remove

WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
#: For each audit event, the positions of the paths that it changes.
PATH_EVENTS = {
    "os.chmod": (0,),
    "os.chown": (0,),
    "os.link": (0, 1),
    "os.mkdir": (0,),
    "os.remove": (0,),
    "os.rename": (0, 1),
    "os.rmdir": (0,),
    "os.symlink": (1,),
    "os.truncate": (0,),
    "os.utime": (0,),
    "shutil.rmtree": (0,),
}
PROCESS_EVENTS = {
    "os.exec",
    "os.fork",
    "os.forkpty",
    "os.kill",
    "os.killpg",
    "os.posix_spawn",
    "os.system",
    "subprocess.Popen",
}
NETWORK_EVENTS = {"socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"}


class ForbiddenEffect(BaseException):
    """Not an `Exception`, so that the project does not carry on as after an ordinary error."""


class SideEffectGuard:
    def __init__(self, root: str, scratch: str, *, allows_network: bool) -> None:
        self._root = project_in(Path(root))
        self._scratch = scratch
        self._forbidden = PROCESS_EVENTS if allows_network else PROCESS_EVENTS | NETWORK_EVENTS
        self._watched = {*self._forbidden, *PATH_EVENTS, "open", "os.putenv", "os.unsetenv"}
        self._variables = dict(os.environ)
        self._is_on = False
        self._is_dirty = True
        self._process = os.getpid()
        self.has_refused = False
        sys.addaudithook(self._audit)

    def __enter__(self) -> None:
        os.chdir(self._root)
        # A new fork always cleans up, since it cannot know what the previous one left behind.
        if self._is_dirty or self._process != os.getpid():
            self._process = os.getpid()
            remove(Path(self._scratch))
            os.makedirs(os.path.join(self._scratch, "tmp_path"))
            os.environ.clear()
            os.environ.update(self._variables)
        self._is_dirty = self.has_refused = False
        self._is_on = True

    def __exit__(self, *_error: object) -> None:
        self._is_on = False

    def _audit(self, event: str, arguments: tuple[object, ...]) -> None:
        if event not in self._watched or not self._is_on:
            return
        if event == "open" and not is_writing(arguments[2]):
            return
        self._is_dirty = True
        if event in self._forbidden or not all(map(self._may_change, paths_in(event, arguments))):
            self.has_refused = True
            raise ForbiddenEffect(event)

    def _may_change(self, path: object) -> bool:
        if not isinstance(path, (str, bytes, os.PathLike)):
            return False
        real = os.path.realpath(os.fsdecode(path))
        return real == os.devnull or (real + os.sep).startswith(self._scratch + os.sep)


def is_writing(flags: object) -> bool:
    return isinstance(flags, int) and bool(flags & WRITE_FLAGS)


def paths_in(event: str, arguments: tuple[object, ...]) -> list[object]:
    if event == "open":
        # A descriptor above the standard three was checked when it was opened.
        return [] if isinstance(arguments[0], int) and arguments[0] > 2 else [arguments[0]]
    # `rmtree`, whose own path was checked, deletes the contents through a folder descriptor.
    if event in ("os.remove", "os.rmdir") and arguments[1] not in (None, -1):
        return []
    return [arguments[position] for position in PATH_EVENTS.get(event, ())]
