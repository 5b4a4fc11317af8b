"""Makes, hands over and removes a sandbox's folders."""

from __future__ import annotations

import contextlib
import os
import stat
import struct
import subprocess
import tempfile

from sandbox_kernel import Unavailable

WRITABLE = ("work", "home", "tmp", "run")

# A Unix socket's path holds about 100 bytes, and tests make sockets deep below TMPDIR.
_MAX_PARENT_LENGTH = 20

# A default ACL of rwxr-xr-x: a version, then the rights of the owner, the group and the others.
_OPEN_TO_ALL = struct.pack("<I" + "HHi" * 3, 2, 0x01, 7, -1, 0x04, 5, -1, 0x20, 5, -1)


def create_root(preferred_parent: str | None, account: int | None) -> str:
    candidates = [os.path.realpath(path) for path in (preferred_parent, "/tmp", "/var/tmp") if path]
    usable = [path for path in candidates if _can_hold_sandbox(path, account)]
    if not usable:
        raise Unavailable(
            f"None of {', '.join(candidates)} is a folder where the sandbox can write and run "
            "programs. Set TMPDIR to one."
        )
    parent = next((path for path in usable if len(path) <= _MAX_PARENT_LENGTH), usable[0])
    return tempfile.mkdtemp(prefix="cc-", dir=parent)


def create_subfolders(root: str, account: int | None) -> None:
    for name in (*WRITABLE, "tools"):
        os.mkdir(f"{root}/{name}")
    os.chmod(f"{root}/run", 0o700)  # Programs refuse an XDG_RUNTIME_DIR that others can enter.
    if account is None:
        return
    for name in WRITABLE:
        os.chown(f"{root}/{name}", account, account)
    os.chown(root, 0, account)
    os.chmod(root, 0o750)
    os.chmod(f"{root}/tools", 0o755)
    # The ACL overrides a strict umask, which would hide our tools from the account.
    with contextlib.suppress(OSError):
        os.setxattr(f"{root}/tools", "system.posix_acl_default", _OPEN_TO_ALL)


def hand_over(path: str, account: int) -> None:
    """Chowns a tree. No command may be running, or it could swap a folder for a link."""
    pending = [path]
    while pending:
        current = pending.pop()
        status = os.lstat(current)
        if stat.S_ISDIR(status.st_mode):
            pending.extend(os.path.join(current, name) for name in os.listdir(current))
        elif status.st_nlink > 1:
            continue  # Its other name may be outside the sandbox.
        os.lchown(current, account, account)


def remove(path: str) -> None:
    """Uses the system's `rm`, which unlike shutil can remove a tree of any depth."""
    if _run("rm", "-rf", path):
        return
    _run("chmod", "-R", "u+rwx", path)
    if not _run("rm", "-rf", path):
        raise OSError(f"{path} could not be removed")


def _run(*command: str) -> bool:
    path = {"PATH": f"{os.defpath}:{os.environ.get('PATH', '/bin')}"}
    return subprocess.run(command, env=path, capture_output=True).returncode == 0


def _can_hold_sandbox(path: str, account: int | None) -> bool:
    if not os.path.isdir(path) or not os.access(path, os.W_OK | os.X_OK):
        return False
    if os.statvfs(path).f_flag & getattr(os, "ST_NOEXEC", 0):
        return False
    return account is None or _anyone_can_enter(path)


def _anyone_can_enter(path: str) -> bool:
    if not os.stat(path).st_mode & stat.S_IXOTH:
        return False
    return path == "/" or _anyone_can_enter(os.path.dirname(path))
