"""Copies the datagrams of a suspended send call out of the caller's memory."""

from __future__ import annotations

import errno
import socket
import struct
from typing import Callable, Iterator, NamedTuple

from sandbox_addresses import MAX_ADDRESS_BYTES
from sandbox_kernel import number
from sandbox_suspended_call import SuspendedCall

SEND_CALLS = ("write", "writev", "sendto", "sendmsg", "sendmmsg")

_MAX_DATAGRAM_BYTES = 0xFFFF
_MAX_PARTS = 1024

# struct msghdr, iovec and cmsghdr. A struct mmsghdr is a msghdr and then the count of bytes sent.
_MESSAGE = struct.Struct("PIPNPNi4x")
_PART = struct.Struct("PN")
_CONTROL = struct.Struct("Nii")
_BATCH_ENTRY_BYTES = _MESSAGE.size + 8

# The control messages that cannot change a datagram's route. IP_PKTINFO is one that can.
_KEPT_CONTROLS = {
    (socket.IPPROTO_IP, 1),  # IP_TOS
    (socket.IPPROTO_IP, 2),  # IP_TTL
    (socket.IPPROTO_IPV6, 52),  # IPV6_HOPLIMIT
    (socket.IPPROTO_IPV6, 67),  # IPV6_TCLASS
    (socket.IPPROTO_UDP, 103),  # UDP_SEGMENT
}


class Datagram(NamedTuple):
    data: bytes
    # Empty for the peer of a connected socket.
    address: bytes = b""
    controls: tuple[tuple[int, int, bytes], ...] = ()


def send_datagrams(call: SuspendedCall, send: Callable[[Datagram], int]) -> int:
    """Passes each datagram to `send`, and gives what the system call returns."""
    pointer, length = call.word(1), call.word(2)
    if call.number == number("sendmmsg"):
        return _send_batch(call, send)
    if call.number == number("sendmsg"):
        return send(_read_message(call, pointer))
    if call.number == number("writev"):
        return send(Datagram(_read_parts(call, pointer, length)))
    has_address = call.number == number("sendto")
    address = _read_address(call, call.word(4), call.integer(5)) if has_address else b""
    return send(Datagram(_read_data(call, pointer, length), address))


def _send_batch(call: SuspendedCall, send: Callable[[Datagram], int]) -> int:
    count = max(0, min(call.integer(2), _MAX_PARTS))
    for index in range(count):
        entry = call.word(1) + index * _BATCH_ENTRY_BYTES
        try:
            sent = send(_read_message(call, entry))
            call.write(entry + _MESSAGE.size, struct.pack("I", sent))
        except OSError:
            if index == 0:
                raise
            return index
    return count


def _read_message(call: SuspendedCall, pointer: int) -> Datagram:
    fields = _MESSAGE.unpack(call.read(pointer, _MESSAGE.size))
    address, address_bytes, parts, part_count, controls, control_bytes, _ = fields
    return Datagram(
        _read_parts(call, parts, part_count),
        _read_address(call, address, address_bytes),
        tuple(_kept_controls(_read_data(call, controls, control_bytes))),
    )


def _read_address(call: SuspendedCall, pointer: int, length: int) -> bytes:
    return call.read(pointer, min(length, MAX_ADDRESS_BYTES)) if pointer and length > 0 else b""


def _read_parts(call: SuspendedCall, pointer: int, count: int) -> bytes:
    _check_size(count, _MAX_PARTS)
    parts = list(_PART.iter_unpack(call.read(pointer, count * _PART.size)))
    _check_size(sum(length for _, length in parts), _MAX_DATAGRAM_BYTES)
    return b"".join(call.read(start, length) for start, length in parts)


def _read_data(call: SuspendedCall, pointer: int, length: int) -> bytes:
    _check_size(length, _MAX_DATAGRAM_BYTES)
    return call.read(pointer, length)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise OSError(errno.EMSGSIZE, "Message too long")


def _kept_controls(buffer: bytes) -> Iterator[tuple[int, int, bytes]]:
    start = 0
    while start + _CONTROL.size <= len(buffer):
        length, level, kind = _CONTROL.unpack_from(buffer, start)
        if not _CONTROL.size <= length <= len(buffer) - start:
            raise OSError(errno.EINVAL, "Bad control message")
        if (level, kind) in _KEPT_CONTROLS:
            yield level, kind, buffer[start + _CONTROL.size : start + length]
        start += socket.CMSG_SPACE(length - _CONTROL.size)
