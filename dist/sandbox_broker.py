"""Answers the calls that a seccomp filter cannot judge alone: those on sockets, and kill."""

from __future__ import annotations

import contextlib
import errno
import fcntl
import os
import select
import socket
import threading
from typing import Callable

from sandbox_addresses import MAX_ADDRESS_BYTES, family_of, is_remote, names_other_interface
from sandbox_kernel import access_files_as, number, syscall
from sandbox_ports import PrivatePorts
from sandbox_processes import descendants
from sandbox_seccomp import SIGNAL_CALLS, Policy
from sandbox_suspended_call import SuspendedCall
from sandbox_udp import UdpSockets, change_membership, return_udp_socket

_TYPE_MASK = 0xF
_PROTOCOLS: dict[int, int] = {
    socket.SOCK_STREAM: socket.IPPROTO_TCP,
    socket.SOCK_DGRAM: socket.IPPROTO_UDP,
}


class Broker:
    def __init__(
        self, policy: Policy, account: int | None, own_folder: str, ports: PrivatePorts
    ) -> None:
        self._policy = policy
        self._ports = ports
        self._account = account
        self._own_folder = os.fsencode(own_folder + "/")
        self._udp = UdpSockets()

    def serve(self, listener: int) -> None:
        """Returns when the command's last process has gone."""
        try:
            if self._account is not None:
                access_files_as(self._account)
            events = select.poll()
            events.register(listener, select.POLLIN)
            while events.poll()[0][1] & select.POLLHUP == 0:
                with contextlib.suppress(FileNotFoundError):  # The caller gave up meanwhile.
                    self._dispatch(SuspendedCall(listener))
        finally:
            os.close(listener)
            self._udp.close()

    def _dispatch(self, call: SuspendedCall) -> None:
        if call.number == number("connect") and self._policy.proxy_connections:
            # `connect` may block until the command accepts, which may need another answer from us.
            threading.Thread(target=self._answer, args=(call,), daemon=True).start()
        else:
            self._answer(call)

    def _answer(self, call: SuspendedCall) -> None:
        try:
            if call.number == number("socket"):
                self._give_loopback_socket(call)
            elif call.number in map(number, SIGNAL_CALLS):
                _check_signal(call)
            elif call.number == number("bind"):
                self._udp.release_closed()
                with contextlib.suppress(OSError):
                    self._ports.note_bind(_address(call))
                self._proceed_unless(names_other_interface, call, errno.EADDRNOTAVAIL)
            elif call.number != number("connect"):
                self._answer_for_udp(call)
            elif self._policy.proxy_connections:
                self._connect_for(call)
            else:
                # Binding to `lo` is the real guard. This refusal only saves the caller a long
                # timeout.
                self._proceed_unless(is_remote, call, errno.ENETUNREACH)
        except OSError as error:
            call.fail(error.errno or errno.EPERM)
        finally:
            call.close()

    def _proceed_unless(
        self, leaves_loopback: Callable[[bytes], bool], call: SuspendedCall, code: int
    ) -> None:
        """This is best effort: another thread can still change the address after the check."""
        try:
            address = _address(call)
        except OSError:
            # An address that we cannot read could be that of the machine's own database.
            if self._ports:
                raise
            address = b""
        if self._policy.loopback_only and leaves_loopback(address):
            raise OSError(code, "Only loopback is open")
        translated = self._ports.translate(address)
        if translated != address:
            # The caller keeps the changed address, which leads to the same place if used again.
            call.write(call.word(1), translated)
        call.proceed()

    def _connect_for(self, call: SuspendedCall) -> None:
        """Connects with our copy of the address, which the caller cannot swap after the check."""
        address = self._ports.translate(_address(call))
        if self._policy.loopback_only and is_remote(address):
            raise OSError(errno.ENETUNREACH, "Only loopback is open")
        with contextlib.ExitStack() as cleanup:
            connection = call.descriptor(0)
            cleanup.callback(os.close, connection)
            path = address[2:].partition(b"\0")[0]
            if family_of(address) == socket.AF_UNIX and path:
                target = os.open(os.path.join(b"/proc/%d/cwd" % call.thread, path), os.O_PATH)
                cleanup.callback(os.close, target)
                pinned = b"/proc/self/fd/%d" % target
                if not os.readlink(pinned).startswith(self._own_folder):
                    raise OSError(errno.EACCES, "The socket is outside the sandbox")
                address = address[:2] + pinned
            syscall("connect", connection, address, len(address))
        call.succeed()

    def _give_loopback_socket(self, call: SuspendedCall) -> None:
        """Answers with a socket bound to `lo`. Undoing that binding needs CAP_NET_RAW."""
        family, kind, protocol = call.integer(0), call.integer(1), call.integer(2)
        usual = _PROTOCOLS.get(kind & _TYPE_MASK)
        if usual is None or protocol not in (0, usual):
            raise OSError(errno.EPERM, "Only TCP and UDP are open")
        flags = os.O_CLOEXEC if kind & socket.SOCK_CLOEXEC else 0
        with socket.socket(family, kind) as made:
            made.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")
            if usual == socket.IPPROTO_UDP:
                self._udp.give(call, made, flags)
            else:
                call.return_descriptor(made.fileno(), flags)

    def _answer_for_udp(self, call: SuspendedCall) -> None:
        own = self._udp.find(call)
        if call.number == number("setsockopt"):
            if own is None:
                raise OSError(errno.EPROTO, "Only a UDP socket can join a group")
            change_membership(call, own)
        elif own is None:
            call.proceed()
        elif call.number in (number("dup"), number("fcntl")):
            closes_on_exec = call.number == number("fcntl") and call.integer(1) != fcntl.F_DUPFD
            return_udp_socket(call, own, os.O_CLOEXEC if closes_on_exec else 0)
        else:
            self._udp.send(call, own)


def _check_signal(call: SuspendedCall) -> None:
    """Allows signals only inside the sandbox: even SIGUSR1 would open our Node's debugger."""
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


def _address(call: SuspendedCall) -> bytes:
    length = call.integer(2)
    if not 0 <= length <= MAX_ADDRESS_BYTES:
        raise OSError(errno.EINVAL, "Bad address length")
    return call.read(call.word(1), length)
