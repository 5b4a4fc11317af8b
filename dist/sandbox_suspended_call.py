"""A system call that seccomp has suspended until we answer. See seccomp_unotify(2)."""

from __future__ import annotations

import contextlib
import ctypes
import errno
import os
import struct
from typing import Iterator

from sandbox_kernel import copy_descriptor, syscall

_RECEIVE = 0xC0502100
_SEND = 0xC0182101
_STILL_WAITING = 0x40082102
_ADD_DESCRIPTOR = 0x40182103

_NOTIFICATION = struct.Struct("QIIiIQ6Q")
_CONTINUE = 1
_ADD_AT_NUMBER = 1
_ADD_AND_SEND = 2


class SuspendedCall:
    def __init__(self, listener: int) -> None:
        """Takes the next call from the listener."""
        buffer = ctypes.create_string_buffer(_NOTIFICATION.size)
        syscall("ioctl", listener, _RECEIVE, buffer)
        fields = _NOTIFICATION.unpack(buffer.raw)
        self._id: int = fields[0]
        self.thread: int = fields[1]
        self.number: int = fields[3]
        self._arguments: tuple[int, ...] = fields[6:]
        # Duplicate the listener: after the broker closes it, its number could mean another file.
        self._listener = os.dup(listener)

    def close(self) -> None:
        os.close(self._listener)

    def integer(self, index: int) -> int:
        return ctypes.c_int(self._arguments[index]).value

    def word(self, index: int) -> int:
        """An argument that is a pointer or a size."""
        return self._arguments[index]

    def read(self, pointer: int, length: int) -> bytes:
        """Copies from the caller's memory, which another thread may change afterwards."""
        with self._memory(os.O_RDONLY) as memory:
            data = os.pread(memory, length, pointer)
        if len(data) < length:
            raise OSError(errno.EFAULT, "Bad address")
        return data

    def write(self, pointer: int, data: bytes) -> None:
        with self._memory(os.O_WRONLY) as memory:
            os.pwrite(memory, data, pointer)

    def descriptor(self, index: int) -> int:
        """Our own copy of the descriptor that an argument names."""
        with open(f"/proc/{self.thread}/status", "rb") as status:
            process = next(int(line.split()[1]) for line in status if line.startswith(b"Tgid:"))
        self._check_caller()
        return copy_descriptor(process, self.integer(index))

    def proceed(self) -> None:
        self._answer(0, _CONTINUE)

    def succeed(self, result: int = 0) -> None:
        self._answer(0, 0, result)

    def fail(self, code: int) -> None:
        self._answer(-code, 0)

    def return_descriptor(self, descriptor: int, flags: int, at: int | None = None) -> int:
        """Answers with a descriptor, and returns its number: by default the lowest free one."""
        how = _ADD_AND_SEND if at is None else _ADD_AND_SEND | _ADD_AT_NUMBER
        request = struct.pack("QIIII", self._id, how, descriptor, at or 0, flags)
        return syscall("ioctl", self._listener, _ADD_DESCRIPTOR, request)

    @contextlib.contextmanager
    def _memory(self, mode: int) -> Iterator[int]:
        memory = os.open(f"/proc/{self.thread}/mem", mode)
        try:
            self._check_caller()
            yield memory
        except OverflowError:
            raise OSError(errno.EFAULT, "Bad address") from None
        finally:
            os.close(memory)

    def _check_caller(self) -> None:
        """Raises if the caller has died, since its id could now be another process's."""
        syscall("ioctl", self._listener, _STILL_WAITING, struct.pack("Q", self._id))

    def _answer(self, error: int, flags: int, result: int = 0) -> None:
        response = struct.pack("QqiI", self._id, result, error, flags)
        with contextlib.suppress(FileNotFoundError):  # The caller was killed or interrupted.
            syscall("ioctl", self._listener, _SEND, response)
