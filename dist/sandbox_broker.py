"""Answers the calls that a seccomp filter cannot judge alone: socket, connect and kill."""

from __future__ import annotations

import contextlib
import errno
import os
import select
import socket
import sys
import threading

from sandbox_call import Call
from sandbox_kernel import access_files_as, number, syscall
from sandbox_processes import descendants
from sandbox_seccomp import Policy

_TYPE_MASK = 0xF
_MAX_ADDRESS_BYTES = 128
_PROTOCOLS: dict[int, int] = {
    socket.SOCK_STREAM: socket.IPPROTO_TCP,
    socket.SOCK_DGRAM: socket.IPPROTO_UDP,
}
_IPV4_IN_IPV6 = bytes(10) + b"\xff\xff"


class Broker:
    def __init__(self, policy: Policy, account: int | None, own_folder: str) -> None:
        self._policy = policy
        self._account = account
        self._own_folder = os.fsencode(own_folder + "/")

    def serve(self, listener: int) -> None:
        """Returns when the command's last process has gone."""
        try:
            if self._account is not None:
                access_files_as(self._account)
            events = select.poll()
            events.register(listener, select.POLLIN)
            while events.poll()[0][1] & select.POLLHUP == 0:
                with contextlib.suppress(FileNotFoundError):  # The caller gave up meanwhile.
                    self._dispatch(Call(listener))
        finally:
            os.close(listener)

    def _dispatch(self, call: Call) -> None:
        if call.number == number("connect") and self._policy.proxy_connections:
            # It may block until the command accepts, which may take another answer from us.
            threading.Thread(target=self._answer, args=(call,), daemon=True).start()
        else:
            self._answer(call)

    def _answer(self, call: Call) -> None:
        try:
            if call.number == number("socket"):
                _give_loopback_socket(call)
            elif call.number != number("connect"):
                _check_signal(call)
            elif self._policy.proxy_connections:
                self._connect_for(call)
            else:
                _refuse_remote_address(call)
        except OSError as error:
            call.fail(error.errno or errno.EPERM)
        finally:
            call.close()

    def _connect_for(self, call: Call) -> None:
        """Connects with our copy of the address, which the caller cannot swap after the check."""
        address = _address(call)
        if self._policy.loopback_only and _is_remote(address):
            raise OSError(errno.ENETUNREACH, "Only loopback is open")
        with contextlib.ExitStack() as cleanup:
            connection = call.descriptor(0)
            cleanup.callback(os.close, connection)
            path = address[2:].partition(b"\0")[0]
            if _family(address) == socket.AF_UNIX and path:
                target = os.open(os.path.join(b"/proc/%d/cwd" % call.thread, path), os.O_PATH)
                cleanup.callback(os.close, target)
                pinned = b"/proc/self/fd/%d" % target
                if not os.readlink(pinned).startswith(self._own_folder):
                    raise OSError(errno.EACCES, "The socket is outside the sandbox")
                address = address[:2] + pinned
            syscall("connect", connection, address, len(address))
        call.succeed()


def _give_loopback_socket(call: Call) -> None:
    """Once a socket is bound to a device, only CAP_NET_RAW can bind it to another, or to none.

    IP_PKTINFO still overrides the device for one outgoing datagram. It lies in the caller's
    memory, where no check of ours would be safe from another thread.
    """
    family, kind, protocol = call.integer(0), call.integer(1), call.integer(2)
    usual = _PROTOCOLS.get(kind & _TYPE_MASK)
    if usual is None or protocol not in (0, usual):
        raise OSError(errno.EPERM, "Only TCP and UDP are open")
    with socket.socket(family, kind) as made:
        made.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")
        call.return_descriptor(made.fileno(), os.O_CLOEXEC if kind & socket.SOCK_CLOEXEC else 0)


def _refuse_remote_address(call: Call) -> None:
    """A courtesy, since the binding is the guard: without it the caller would wait for minutes."""
    try:
        remote = _is_remote(_address(call))
    except OSError:
        remote = False
    if remote:
        call.fail(errno.ENETUNREACH)
    else:
        call.proceed()


def _check_signal(call: Call) -> None:
    """SIGUSR1 alone would make Node open its debugger on loopback."""
    target = call.integer(0)
    inside = descendants()
    if target < 0:
        allowed = any(process.group == -target for process in inside)
    else:
        tasks = (f"/proc/{process.pid}/task/{target}" for process in inside)
        allowed = target == 0 or any(map(os.path.exists, tasks))
    if allowed:
        call.proceed()
    else:
        call.fail(errno.EPERM if os.path.exists(f"/proc/{abs(target)}") else errno.ESRCH)


def _address(call: Call) -> bytes:
    length = call.integer(2)
    if not 0 <= length <= _MAX_ADDRESS_BYTES:
        raise OSError(errno.EINVAL, "Bad address length")
    return call.memory(1, length)


def _family(address: bytes) -> int:
    return int.from_bytes(address[:2], sys.byteorder)


def _is_remote(address: bytes) -> bool:
    if _family(address) == socket.AF_INET:
        return _is_remote_ipv4(address[4:8])
    if _family(address) != socket.AF_INET6:
        return False
    host = address[8:24]
    if host.startswith(_IPV4_IN_IPV6):
        return _is_remote_ipv4(host[12:])
    return int.from_bytes(host, "big") > 1  # Neither :: nor ::1.


def _is_remote_ipv4(host: bytes) -> bool:
    return any(host) and host[0] != 127
