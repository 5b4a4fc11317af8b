"""The seccomp filter: which calls are refused, and which go to the broker for an answer."""

from __future__ import annotations

import ctypes
import errno
import socket
import struct
from typing import List, NamedTuple

from sandbox_datagrams import SEND_CALLS
from sandbox_kernel import AUDIT_ARCHES, machine, number, syscall
from sandbox_udp import MEMBERSHIP_OPTIONS, UDP_DESCRIPTORS

Program = List[bytes]

SIGNAL_CALLS = ("kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo")

# io_uring opens sockets unseen by seccomp; keyrings hold the user's credentials.
_DISABLED_CALLS = (
    *("io_uring_setup", "io_uring_enter", "io_uring_register"),
    *("add_key", "keyctl", "request_key"),
    *("bpf", "perf_event_open"),
)

_LOAD, _SKIP, _RETURN = 0x20, 0x05, 0x06
_IF_EQUAL, _IF_AT_LEAST, _IF_ANY_BIT = 0x15, 0x35, 0x45
_NUMBER_OFFSET, _ARCH_OFFSET, _ARGUMENTS_OFFSET = 0, 4, 16
_X32_CALLS = 0x40000000

_SET_MODE_FILTER = 1
_NEW_LISTENER = 1 << 3
_WAIT_KILLABLE = 1 << 5
_TIOCSTI = 0x5412
_F_DUPFD, _F_DUPFD_CLOEXEC = 0, 1030
_F_SETSIG = 10
_MSG_FASTOPEN = 0x20000000
_NETLINK_ROUTE = 0


class Policy(NamedTuple):
    loopback_only: bool
    # The broker makes every connection itself, so that it can refuse outside Unix sockets.
    proxy_connections: bool
    # The broker changes some ports in `bind` and `connect`.
    translate_ports: bool
    # The command runs as the same user as we do.
    shares_user: bool
    # These two stand in for what an older Landlock lacks.
    check_signals: bool
    refuse_truncate: bool


def install(policy: Policy) -> int:
    """Returns the descriptor on which the broker receives calls."""
    program = _program(policy)
    code = ctypes.create_string_buffer(b"".join(program))
    header = struct.pack("HP", len(program), ctypes.addressof(code))
    try:
        # _WAIT_KILLABLE keeps a signal from restarting a call that the broker has begun.
        return syscall("seccomp", _SET_MODE_FILTER, _NEW_LISTENER | _WAIT_KILLABLE, header)
    except OSError as error:
        if error.errno != errno.EINVAL:
            raise
        return syscall("seccomp", _SET_MODE_FILTER, _NEW_LISTENER, header)  # Before Linux 5.19.


def _program(policy: Policy) -> Program:
    absent = _fail(errno.ENOSYS)
    program = [
        # Another ABI numbers its calls differently, and would slip past every rule below.
        *_when(_ARCH_OFFSET, _IF_EQUAL, AUDIT_ARCHES[machine()], [_instruction(_SKIP, 1)]),
        *absent,
        *_when(_NUMBER_OFFSET, _IF_AT_LEAST, _X32_CALLS, absent),
    ]
    for name, rule in _rules(policy).items():
        program += _when(_NUMBER_OFFSET, _IF_EQUAL, number(name), rule + _allow())
    return program + _allow()


def _rules(policy: Policy) -> dict[str, Program]:
    refuse = _fail(errno.EPERM)
    rules = {name: _fail(errno.ENOSYS) for name in _DISABLED_CALLS}
    rules["socket"] = _socket_rule(policy)
    rules["socketpair"] = _if_argument(0, socket.AF_UNIX, _allow()) + _fail(errno.EAFNOSUPPORT)
    rules["ioctl"] = _if_argument(1, _TIOCSTI, refuse)
    # Refuse a listener of the command's own, which the kernel would ask before the broker.
    rules["seccomp"] = _when(_argument(1), _IF_ANY_BIT, _NEW_LISTENER, refuse)
    if policy.loopback_only or policy.translate_ports:
        rules["bind"] = rules["connect"] = _ask_broker()
    if policy.proxy_connections:
        rules["connect"] = _ask_broker()
    if policy.loopback_only:
        rules.update(_loopback_rules())
    if policy.shares_user:
        rules["prlimit64"] = _if_argument(0, 0, _allow()) + refuse
    if policy.check_signals:
        rules.update({name: _ask_broker() for name in SIGNAL_CALLS})
        rules["pidfd_send_signal"] = _fail(errno.ENOSYS)
        rules["fcntl"] = _if_argument(1, _F_SETSIG, refuse) + rules.get("fcntl", [])
    if policy.refuse_truncate:
        rules["truncate"] = refuse
    return rules


def _loopback_rules() -> dict[str, Program]:
    """A UDP socket cannot send by itself, so a call that these rules miss fails with EPIPE."""
    if_udp = _when(_argument(0), _IF_AT_LEAST, UDP_DESCRIPTORS.stop, _allow())
    if_udp += _when(_argument(0), _IF_AT_LEAST, UDP_DESCRIPTORS.start, _ask_broker())
    rules = dict.fromkeys((*SEND_CALLS, "dup"), if_udp)
    # A `sendto` with an address is not TCP, and is rare enough to check under any descriptor.
    rules["sendto"] = _when(_argument(5), _IF_AT_LEAST, 1, _ask_broker()) + if_udp
    for name, flags in (("sendto", 3), ("sendmsg", 2), ("sendmmsg", 3)):
        # TCP Fast Open connects without `connect`. Callers fall back on this error.
        no_fast_open = _when(_argument(flags), _IF_ANY_BIT, _MSG_FASTOPEN, _fail(errno.EOPNOTSUPP))
        rules[name] = no_fast_open + rules[name]
    rules["fcntl"] = _if_argument(1, _F_DUPFD, if_udp) + _if_argument(1, _F_DUPFD_CLOEXEC, if_udp)
    rules["setsockopt"] = []
    for level, options in MEMBERSHIP_OPTIONS.items():
        asks = [step for option in options for step in _if_argument(2, option, _ask_broker())]
        rules["setsockopt"] += _if_argument(1, level, asks)
    return rules


def _socket_rule(policy: Policy) -> Program:
    internet = _ask_broker() if policy.loopback_only else _allow()
    rule = _if_argument(0, socket.AF_UNIX, _allow())
    rule += _if_argument(0, socket.AF_INET, internet)
    rule += _if_argument(0, socket.AF_INET6, internet)
    # NETLINK_ROUTE lists the interfaces, as /proc/net does. Changing one needs CAP_NET_ADMIN.
    rule += _if_argument(0, socket.AF_NETLINK, _if_argument(2, _NETLINK_ROUTE, _allow()))
    return rule + _fail(errno.EAFNOSUPPORT)


def _if_argument(index: int, value: int, then: Program) -> Program:
    return _when(_argument(index), _IF_EQUAL, value, then)


def _argument(index: int) -> int:
    """The offset of an argument's low half, which is all that the kernel reads of an int."""
    return _ARGUMENTS_OFFSET + 8 * index


def _when(offset: int, test: int, value: int, then: Program) -> Program:
    return [_instruction(_LOAD, offset), _instruction(test, value, else_skip=len(then)), *then]


def _allow() -> Program:
    return [_instruction(_RETURN, 0x7FFF0000)]


def _ask_broker() -> Program:
    return [_instruction(_RETURN, 0x7FC00000)]


def _fail(code: int) -> Program:
    return [_instruction(_RETURN, 0x00050000 | code)]


def _instruction(operation: int, value: int, else_skip: int = 0) -> bytes:
    return struct.pack("HBBI", operation, 0, else_skip, value)
