"""UDP that stays on loopback.

Binding a UDP socket to `lo` does not hold it there: IP_PKTINFO, an IPv6 scope id and
connect(AF_UNSPEC) all override that. Nor can we check a call and let it proceed, since another
thread can change its arguments. So the command's socket is shut down for writing, which nothing
undoes. It binds, connects and receives as usual, and we send for it, from the same port.
"""

from __future__ import annotations

import contextlib
import errno
import os
import resource
import socket
import struct

from sandbox_addresses import host_and_port
from sandbox_datagrams import Datagram, send_datagrams
from sandbox_processes import descendants, open_files
from sandbox_suspended_call import SuspendedCall

# Seccomp sees a descriptor's number but not its kind. With these numbers kept for UDP, it can send
# their `write` calls to us and leave all others alone. `select` takes no number above 1023.
UDP_DESCRIPTORS = range(768, 1024)

_LOOPBACK_INDEX = struct.pack("i", 1)
_LOOPBACK_ADDRESS = socket.inet_aton("127.0.0.1")

# Joining a multicast group sends a report from the interface, so we put loopback in its place.
# For each level and option: where its value names the interface, and what to write there.
MEMBERSHIP_OPTIONS: dict[int, dict[int, tuple[int, bytes]]] = {
    socket.IPPROTO_IP: {
        **dict.fromkeys(range(35, 37), (4, _LOOPBACK_ADDRESS + _LOOPBACK_INDEX)),  # ip_mreqn
        **dict.fromkeys(range(37, 41), (4, _LOOPBACK_ADDRESS)),  # ip_mreq_source
        **dict.fromkeys(range(42, 48), (0, _LOOPBACK_INDEX)),  # group_req
    },
    socket.IPPROTO_IPV6: {
        **dict.fromkeys((20, 21, 27, 28), (16, _LOOPBACK_INDEX)),  # ipv6_mreq
        **dict.fromkeys(range(42, 48), (0, _LOOPBACK_INDEX)),
    },
}

_DNS_PORT = 53
_MAX_OPTION_BYTES = 512
_SOCKETS_BETWEEN_CHECKS = 64


class UdpSockets:
    """Our copies of one command's UDP sockets. For use from one thread."""

    def __init__(self) -> None:
        # Both are keyed by device and inode. A holder is the /proc path where it was last open.
        self._sockets: dict[tuple[int, int], socket.socket] = {}
        self._holders: dict[tuple[int, int], str] = {}

    def give(self, call: SuspendedCall, made: socket.socket, flags: int) -> None:
        """Answers a `socket` call with a new socket, and keeps a copy."""
        if len(self._sockets) % _SOCKETS_BETWEEN_CHECKS == 0:
            self.release_closed()
        # The launcher needs descriptors of its own to watch the command.
        if len(self._sockets) >= resource.getrlimit(resource.RLIMIT_NOFILE)[0] // 2:
            raise OSError(errno.EMFILE, "Too many UDP sockets")
        try:
            made.shutdown(socket.SHUT_WR)
        except OSError as error:
            if error.errno != errno.ENOTCONN:  # Linux reports this, and shuts it down all the same.
                raise
        key = _key(os.fstat(made.fileno()))
        self._sockets[key] = socket.socket(made.family, made.type, 0, os.dup(made.fileno()))
        descriptor = return_udp_socket(call, made, flags)
        self._holders[key] = f"/proc/{call.thread}/fd/{descriptor}"

    def find(self, call: SuspendedCall) -> socket.socket | None:
        """The socket that the call's first argument names, if it is a UDP socket."""
        key = _key_at(f"/proc/{call.thread}/fd/{call.integer(0)}")
        return self._sockets.get(key) if key else None

    def send(self, call: SuspendedCall, own: socket.socket) -> None:
        self.release_closed()
        call.succeed(send_datagrams(call, lambda datagram: _send(own, datagram)))

    def release_closed(self) -> None:
        """Closes our copies of the sockets that the command has closed, to free their ports."""
        if all(_key_at(self._holders.get(key, "")) == key for key in self._sockets):
            return
        held = {_key(status): path for path, status in open_files(descendants())}
        self._holders = {key: held[key] for key in self._sockets if key in held}
        for key in self._sockets.keys() - held.keys():
            self._sockets.pop(key).close()

    def close(self) -> None:
        for each in self._sockets.values():
            each.close()


def return_udp_socket(call: SuspendedCall, udp: socket.socket, flags: int) -> int:
    """Answers with a descriptor in UDP_DESCRIPTORS if possible. Others support only `sendto`."""
    with contextlib.suppress(OSError):
        taken = set(map(int, os.listdir(f"/proc/{call.thread}/fd")))
        free = set(UDP_DESCRIPTORS) - taken
        # With the lower numbers used up, another thread could be opening a file under this one.
        if free and not taken.issuperset(range(UDP_DESCRIPTORS.start)):
            return call.return_descriptor(udp.fileno(), flags, max(free))
    return call.return_descriptor(udp.fileno(), flags)


def change_membership(call: SuspendedCall, own: socket.socket) -> None:
    level, option = call.integer(1), call.integer(2)
    value = call.read(call.word(3), max(0, min(call.integer(4), _MAX_OPTION_BYTES)))
    start, interface = MEMBERSHIP_OPTIONS[level][option]
    if len(value) < start:
        raise OSError(errno.EINVAL, "Bad membership request")
    own.setsockopt(level, option, value[:start] + interface + value[start + len(interface) :])
    call.succeed()


def _send(own: socket.socket, datagram: Datagram) -> int:
    destination = _destination(own, datagram.address)
    # Report a pending error, such as ECONNREFUSED for the last datagram, as the kernel would.
    pending = own.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR)
    if pending:
        raise OSError(pending, os.strerror(pending))
    with socket.socket(own.family, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as sender:
        # Of two sockets on a port, the one that is bound to a device gets the replies. So the
        # sender is bound to `lo` only if the address alone does not keep the datagram there.
        host, port = destination
        if not host.startswith(("127.", "::ffff:127.")) and host != "::1":
            # A resolver would wait many seconds for each answer that cannot come.
            if port == _DNS_PORT:
                raise OSError(errno.ENETUNREACH, os.strerror(errno.ENETUNREACH))
            sender.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")
        _share_port(own, sender)
        return sender.sendmsg([datagram.data], datagram.controls, 0, destination)


def _destination(own: socket.socket, address: bytes) -> tuple[str, int]:
    if address:
        return host_and_port(address, own.family)
    try:
        host, port = own.getpeername()[:2]
    except OSError:
        raise OSError(errno.EDESTADDRREQ, "The socket is not connected") from None
    return host.partition("%")[0], port


def _share_port(own: socket.socket, sender: socket.socket) -> None:
    if own.getsockname()[1] == 0:
        own.bind(("", 0))
    copied = [(socket.SOL_SOCKET, socket.SO_BROADCAST), (socket.SOL_SOCKET, socket.SO_REUSEPORT)]
    if own.family == socket.AF_INET6:
        copied.append((socket.IPPROTO_IPV6, socket.IPV6_V6ONLY))
    for option in copied:
        sender.setsockopt(*option, own.getsockopt(*option))
    reuse = (socket.SOL_SOCKET, socket.SO_REUSEADDR)
    before = own.getsockopt(*reuse)
    try:
        own.setsockopt(*reuse, 1)
        sender.setsockopt(*reuse, 1)
        host, port = own.getsockname()[:2]
        sender.bind((host.partition("%")[0], port))
    finally:
        own.setsockopt(*reuse, before)


def _key(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


def _key_at(path: str) -> tuple[int, int] | None:
    try:
        return _key(os.stat(path))
    except OSError:
        return None
