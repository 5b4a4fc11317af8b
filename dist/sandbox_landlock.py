"""Landlock, which denies access to unlisted files and to the memory of outside processes.

https://docs.kernel.org/userspace-api/landlock.html
"""

from __future__ import annotations

import os
import stat
import struct

from sandbox_kernel import Unavailable, syscall

ABI_WITH_TRUNCATE = 3
ABI_WITH_SCOPES = 6

_EXECUTE = 1 << 0
_WRITE_FILE = 1 << 1
_READ_FILE = 1 << 2
_READ_DIR = 1 << 3
_MAKE_DEVICE = 1 << 6 | 1 << 11
_REFER = 1 << 13
_TRUNCATE = 1 << 14
_IOCTL_DEVICE = 1 << 15

_READ = _EXECUTE | _READ_FILE | _READ_DIR
_FILE_RIGHTS = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE | _IOCTL_DEVICE

# How many of the rights each version knows. A kernel refuses a rule that names any other.
_RIGHT_COUNTS = {1: 13, 2: 14, 3: 15, 4: 15, 5: 16}

_SCOPE_ABSTRACT_SOCKETS = 1 << 0
_SCOPE_SIGNALS = 1 << 1
_ASK_VERSION = 1
_RULE_PATH_BENEATH = 1


def abi_version() -> int:
    try:
        return syscall("landlock_create_ruleset", None, 0, _ASK_VERSION)
    except OSError as error:
        raise Unavailable(
            f"Landlock is missing: it needs Linux 5.14 or later, with Landlock on ({error})."
        ) from error


def create_ruleset(abi: int, readable: list[str], writable: list[str]) -> int:
    known = (1 << _RIGHT_COUNTS[min(abi, max(_RIGHT_COUNTS))]) - 1
    scopes = _SCOPE_ABSTRACT_SOCKETS | _SCOPE_SIGNALS if abi >= ABI_WITH_SCOPES else 0
    ruleset = _empty_ruleset(known, scopes)
    for path in readable:
        _allow(ruleset, path, _READ)
    for path in writable:
        _allow(ruleset, path, known & ~_MAKE_DEVICE)
    return ruleset


def enforce(ruleset: int) -> None:
    syscall("landlock_restrict_self", ruleset, 0)
    os.close(ruleset)


def block_outside_abstract_sockets() -> None:
    """Abstract sockets that this process or its descendants make can still be reached."""
    # Each Landlock layer forbids moving files between folders unless it allows that explicitly.
    ruleset = _empty_ruleset(_REFER, _SCOPE_ABSTRACT_SOCKETS)
    _allow(ruleset, "/", _REFER)
    enforce(ruleset)


def _empty_ruleset(file_rights: int, scopes: int) -> int:
    # An older kernel accepts the fields that it does not know as long as they are zero.
    attributes = struct.pack("QQQ", file_rights, 0, scopes)
    return syscall("landlock_create_ruleset", attributes, len(attributes), 0)


def _allow(ruleset: int, path: str, rights: int) -> None:
    try:
        target = os.open(path, os.O_PATH)
    except OSError:
        return  # The lists cover many distributions, and no machine has it all.
    try:
        if not stat.S_ISDIR(os.fstat(target).st_mode):
            rights &= _FILE_RIGHTS
        rule = struct.pack("=Qi", rights, target)
        syscall("landlock_add_rule", ruleset, _RULE_PATH_BENEATH, rule, 0)
    finally:
        os.close(target)
