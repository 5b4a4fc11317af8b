"""The system calls that Python's standard library does not offer."""

from __future__ import annotations

import ctypes
import os
import struct

_libc = ctypes.CDLL(None, use_errno=True)

# The processors that we can confine, with the value that seccomp reports for each.
AUDIT_ARCHES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}

# In the order of AUDIT_ARCHES.
_SYSCALL_NUMBERS = {
    "add_key": (248, 217),
    "bind": (49, 200),
    "bpf": (321, 280),
    "capset": (126, 91),
    "connect": (42, 203),
    "dup": (32, 23),
    "fcntl": (72, 25),
    "io_uring_enter": (426, 426),
    "io_uring_register": (427, 427),
    "io_uring_setup": (425, 425),
    "ioctl": (16, 29),
    "keyctl": (250, 219),
    "kill": (62, 129),
    "landlock_add_rule": (445, 445),
    "landlock_create_ruleset": (444, 444),
    "landlock_restrict_self": (446, 446),
    "perf_event_open": (298, 241),
    "pidfd_getfd": (438, 438),
    "pidfd_open": (434, 434),
    "pidfd_send_signal": (424, 424),
    "prlimit64": (302, 261),
    "request_key": (249, 218),
    "rt_sigqueueinfo": (129, 138),
    "rt_tgsigqueueinfo": (297, 240),
    "seccomp": (317, 277),
    "sendmmsg": (307, 269),
    "sendmsg": (46, 211),
    "sendto": (44, 206),
    "setfsgid": (123, 152),
    "setfsuid": (122, 151),
    "setsockopt": (54, 208),
    "socket": (41, 198),
    "socketpair": (53, 199),
    "tgkill": (234, 131),
    "tkill": (200, 130),
    "truncate": (76, 45),
    "write": (1, 64),
    "writev": (20, 66),
}

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITY_VERSION_3 = 0x20080522


class Unavailable(Exception):
    """This machine lacks something that the sandbox needs. The message says what."""


def machine() -> str:
    return os.uname().machine


def number(name: str) -> int:
    return _SYSCALL_NUMBERS[name][list(AUDIT_ARCHES).index(machine())]


def syscall(name: str, *arguments: int | bytes | ctypes.Array[ctypes.c_char] | None) -> int:
    # ctypes would pass a bare int in 32 bits, and the kernel reads whole registers.
    words = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    return _checked(name, _libc.syscall(ctypes.c_long(number(name)), *words))


def adopt_orphans() -> None:
    """Keeps every descendant below this process, however it detaches itself."""
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)


def die_with_parent() -> None:
    _prctl(_PR_SET_PDEATHSIG, 9)


def forbid_new_privileges() -> None:
    _prctl(_PR_SET_NO_NEW_PRIVS, 1)


def drop_capabilities() -> None:
    syscall("capset", struct.pack("Ii", _CAPABILITY_VERSION_3, 0), bytes(24))


def access_files_as(uid: int) -> None:
    """Sets this thread's fsuid, so root can inspect an account's processes without SYS_PTRACE."""
    syscall("setfsgid", uid)
    syscall("setfsuid", uid)


def copy_descriptor(pid: int, descriptor: int) -> int:
    process = syscall("pidfd_open", pid, 0)
    try:
        return syscall("pidfd_getfd", process, descriptor, 0)
    finally:
        os.close(process)


def _prctl(option: int, value: int) -> None:
    _checked("prctl", _libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))))


def _checked(name: str, result: int) -> int:
    if result == -1:
        code = ctypes.get_errno()
        raise OSError(code, f"{name}: {os.strerror(code)}")
    return result
