"""The pool of accounts that sandboxes run as when we are root. Each has its own."""

from __future__ import annotations

import contextlib
import fcntl
import grp
import os
import pwd
import signal
import subprocess

from sandbox_disk import SHARED_MEMORY
from sandbox_folders import remove
from sandbox_kernel import Unavailable
from sandbox_processes import pid_namespace_depths

# These ids are far from those that distributions and systemd assign. An ordinary system id made in
# a container could equal the host's `docker` group, which owns the mounted Docker socket.
_IDS = range(60800, 60864)
_LOCKS = "/run/codecraft"
_MAX_PATH_BYTES = 4096


def claim_account() -> int:
    """Returns a free account's uid, which is also its gid. The claim ends with this process."""
    os.makedirs(_LOCKS, mode=0o700, exist_ok=True)
    for uid in _IDS:
        lock = os.open(f"{_LOCKS}/{uid}", os.O_CREAT | os.O_RDWR, 0o600)
        # Skip an id that a container uses: it has its own locks, and we must not kill its
        # processes.
        if _try_lock(lock) and not any(pid_namespace_depths(uid)) and _ensure_account(uid):
            clear_account(uid)
            if not _start_removing_leftovers(uid, lock):
                return uid
        os.close(lock)
    raise Unavailable(f"All {len(_IDS)} of the sandbox's accounts are in use.")


def record_folder(uid: int, root: str) -> None:
    """Tells the next claim which folder to look for, in case this process is killed."""
    with open(f"{_LOCKS}/{uid}", "wb") as lock:
        lock.write(os.fsencode(root))


def _start_removing_leftovers(uid: int, lock: int) -> bool:
    """True if the account's last folder still exists. The account stays locked until it is gone."""
    root = os.fsdecode(os.pread(lock, _MAX_PATH_BYTES, 0))
    try:
        if os.lstat(root).st_gid != uid:
            return False
    except OSError:
        return False
    in_background = ["/bin/sh", "-c", 'rm -rf -- "$0" &', root]
    subprocess.run(
        in_background,
        env={"PATH": os.defpath},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        pass_fds=[lock],
        start_new_session=True,
    )
    return True


def switch_user(uid: int) -> None:
    os.setgroups([])
    os.setresgid(uid, uid, uid)
    os.setresuid(uid, uid, uid)


def clear_account(uid: int) -> None:
    """Kills the processes and frees the shared memory that a crashed run may have left it."""
    if 0 in pid_namespace_depths(uid):
        _kill_all(uid)
    with contextlib.suppress(FileNotFoundError):
        for entry in os.scandir(SHARED_MEMORY):
            with contextlib.suppress(FileNotFoundError):
                if entry.stat(follow_symlinks=False).st_uid == uid:
                    remove(entry.path)


def _kill_all(uid: int) -> None:
    """Kills the user's processes in one system call, which forking cannot outrun."""
    child = os.fork()
    if child == 0:
        try:
            switch_user(uid)
            os.kill(-1, signal.SIGKILL)
        finally:
            os._exit(0)
    os.waitpid(child, 0)


def _try_lock(lock: int) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _ensure_account(uid: int) -> bool:
    """Makes the account if it is missing. False if the id is somebody else's."""
    name = f"codecraft-{_IDS.index(uid)}"
    user = group = None
    with contextlib.suppress(KeyError):
        user = pwd.getpwuid(uid).pw_name
    with contextlib.suppress(KeyError):
        group = grp.getgrgid(uid).gr_name
    if not {user, group} <= {name, None}:
        return False
    if group is None:
        _run_admin_command("groupadd", "--system", f"--gid={uid}", name)
    if user is None:
        identity = ["--system", f"--uid={uid}", f"--gid={uid}", "--no-log-init"]
        no_login = ["--no-create-home", "--home-dir=/nonexistent", "--shell=/bin/false"]
        _run_admin_command("useradd", *identity, *no_login, name)
    return True


def _run_admin_command(*command: str) -> None:
    # useradd and groupadd fail if another holds their lock, so run one at a time.
    with open(f"{_LOCKS}/pool", "w") as pool:
        fcntl.flock(pool, fcntl.LOCK_EX)
        path = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}
        result = subprocess.run(command, env=path, capture_output=True, text=True, timeout=60)
    if result.returncode != 0:
        raise Unavailable(f"The sandbox's account could not be made: {result.stderr.strip()}")
