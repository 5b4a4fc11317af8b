"""A system call that seccomp has suspended until we answer. See seccomp_unotify(2)."""

from __future__ import annotations

import contextlib
import ctypes
import errno
import os
import struct

from sandbox_kernel import copy_descriptor, syscall

_RECEIVE = 0xC0502100
_SEND = 0xC0182101
_STILL_WAITING = 0x40082102
_ADD_DESCRIPTOR = 0x40182103

_NOTIFICATION = struct.Struct("QIIiIQ6Q")
_CONTINUE = 1
_ADD_AND_SEND = 2


class Call:
    def __init__(self, listener: int) -> None:
        """Takes the next call from the listener."""
        buffer = ctypes.create_string_buffer(_NOTIFICATION.size)
        syscall("ioctl", listener, _RECEIVE, buffer)
        fields = _NOTIFICATION.unpack(buffer.raw)
        self._id: int = fields[0]
        self.thread: int = fields[1]
        self.number: int = fields[3]
        self._arguments: tuple[int, ...] = fields[6:]
        # A slow answer may outlast the broker, whose descriptor would by then mean another file.
        self._listener = os.dup(listener)

    def close(self) -> None:
        os.close(self._listener)

    def integer(self, index: int) -> int:
        return ctypes.c_int(self._arguments[index]).value

    def memory(self, index: int, length: int) -> bytes:
        """What an argument points at. Another thread may change it once we have looked."""
        memory = os.open(f"/proc/{self.thread}/mem", os.O_RDONLY)
        try:
            self._check_caller()
            return os.pread(memory, length, self._arguments[index])
        except OverflowError:
            raise OSError(errno.EFAULT, "Bad address") from None
        finally:
            os.close(memory)

    def descriptor(self, index: int) -> int:
        """Our own copy of the descriptor that an argument names."""
        with open(f"/proc/{self.thread}/status", "rb") as status:
            process = next(int(line.split()[1]) for line in status if line.startswith(b"Tgid:"))
        self._check_caller()
        return copy_descriptor(process, self.integer(index))

    def proceed(self) -> None:
        self._answer(0, _CONTINUE)

    def succeed(self) -> None:
        self._answer(0, 0)

    def fail(self, code: int) -> None:
        self._answer(-code, 0)

    def return_descriptor(self, descriptor: int, flags: int) -> None:
        request = struct.pack("QIIII", self._id, _ADD_AND_SEND, descriptor, 0, flags)
        syscall("ioctl", self._listener, _ADD_DESCRIPTOR, request)

    def _check_caller(self) -> None:
        """Had the caller died, its id could now be another process's."""
        syscall("ioctl", self._listener, _STILL_WAITING, struct.pack("Q", self._id))

    def _answer(self, error: int, flags: int) -> None:
        with contextlib.suppress(FileNotFoundError):  # The caller was killed or interrupted.
            syscall("ioctl", self._listener, _SEND, struct.pack("QqiI", self._id, 0, error, flags))
