"""Gives a command loopback ports of its own, since it has no network namespace.

A project expects its database on a fixed port, where the machine may have a real one. So the broker
turns that port into a free one in every `bind` and `connect`.
"""

from __future__ import annotations

import contextlib
import errno
import socket

from sandbox_addresses import family_of, is_remote, port_of, with_loopback_port


class PrivatePorts:
    def __init__(self, expected: list[int]) -> None:
        self._reserved = {port: _reserve_port() for port in expected}
        self._actual = {port: each.getsockname()[1] for port, each in self._reserved.items()}
        #: Whether the command has bound an address that another sandbox could want too.
        self.has_fixed_address = False

    def __bool__(self) -> bool:
        return bool(self._actual)

    def translate(self, address: bytes) -> bytes:
        """The struct sockaddr to use in place of `address`."""
        if family_of(address) not in (socket.AF_INET, socket.AF_INET6) or is_remote(address):
            return address
        actual = self._actual.get(port_of(address))
        return with_loopback_port(address, actual) if actual else address

    def note_bind(self, address: bytes) -> None:
        if family_of(address) in (socket.AF_INET, socket.AF_INET6):
            own = (0, *self._actual, *self._actual.values())
            self.has_fixed_address |= port_of(address) not in own
        elif family_of(address) == socket.AF_UNIX:
            # A name that starts with NUL is abstract, and lies in no sandbox's folder.
            self.has_fixed_address |= address[2:3] == b"\0"

    def close(self) -> None:
        for each in self._reserved.values():
            each.close()


def is_listening(port: int) -> bool:
    """Whether anything accepts connections on this port of `localhost`."""
    for host in ("127.0.0.1", "::1"):
        with contextlib.suppress(OSError), socket.create_connection((host, port), timeout=1):
            return True
    return False


def is_taken(port: int) -> bool:
    """Whether a server may have this port, on any address. It connects to nothing."""
    for family in (socket.AF_INET, socket.AF_INET6):
        try:
            with socket.socket(family) as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind(("", port))
        except OSError as error:
            if error.errno in (errno.EADDRINUSE, errno.EACCES):
                return True
    return False


def _reserve_port() -> socket.socket:
    """The kernel gives this port to nobody else, but a server with SO_REUSEADDR can bind it."""
    reserved = socket.socket()
    reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    reserved.bind(("127.0.0.1", 0))
    return reserved
