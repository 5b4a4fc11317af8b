"""Reads socket addresses (struct sockaddr) as a command passes them to the kernel."""

from __future__ import annotations

import errno
import socket
import sys

MAX_ADDRESS_BYTES = 128

_IPV4_IN_IPV6 = bytes(10) + b"\xff\xff"


def family_of(address: bytes) -> int:
    return int.from_bytes(address[:2], sys.byteorder)


def is_remote(address: bytes) -> bool:
    if family_of(address) == socket.AF_INET:
        return _is_remote_ipv4(address[4:8])
    if family_of(address) != socket.AF_INET6:
        return False
    host = address[8:24]
    if host.startswith(_IPV4_IN_IPV6):
        return _is_remote_ipv4(host[12:])
    return int.from_bytes(host, "big") > 1  # Neither :: nor ::1.


def names_other_interface(address: bytes) -> bool:
    """Binding to an IPv6 address with a scope id moves the socket there, even if it fails."""
    scope = int.from_bytes(address[24:28], sys.byteorder)
    return family_of(address) == socket.AF_INET6 and scope > 1 and is_remote(address)


def port_of(address: bytes) -> int:
    return int.from_bytes(address[2:4], "big")


def with_loopback_port(address: bytes, port: int) -> bytes:
    """`localhost` may mean ::1 to a client, so that becomes 127.0.0.1, which every machine has."""
    rest = address[4:]
    if family_of(address) == socket.AF_INET6 and len(address) >= 24:
        rest = address[4:8] + _IPV4_IN_IPV6 + socket.inet_aton("127.0.0.1") + address[24:]
    return address[:2] + port.to_bytes(2, "big") + rest


def host_and_port(address: bytes, socket_family: int) -> tuple[str, int]:
    """The address for a socket of this family, without the interface that it may name."""
    port = port_of(address)
    if family_of(address) == socket.AF_INET and len(address) >= 16:
        prefix = _IPV4_IN_IPV6 if socket_family == socket.AF_INET6 else b""
        return socket.inet_ntop(socket_family, prefix + address[4:8]), port
    if family_of(address) == socket_family == socket.AF_INET6 and len(address) >= 24:
        return socket.inet_ntop(socket_family, address[8:24]), port
    raise OSError(errno.EAFNOSUPPORT, "Not an address for this socket")


def _is_remote_ipv4(host: bytes) -> bool:
    return any(host) and host[0] != 127
