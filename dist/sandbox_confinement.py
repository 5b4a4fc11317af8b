"""Puts the guards together: account, resource limits, Landlock, seccomp and its broker."""

from __future__ import annotations

import array
import contextlib
import os
import resource
import socket
import struct
import sys
import threading
from typing import Callable, Iterator, TypedDict

import sandbox_kernel as kernel
import sandbox_landlock as landlock
import sandbox_seccomp as seccomp
from sandbox_account import switch_user
from sandbox_broker import Broker
from sandbox_disk import DiskUse
from sandbox_folders import WRITABLE
from sandbox_ports import PrivatePorts
from sandbox_processes import DeletedFiles, count_threads, deleted_files, use_more_memory_than

_BROKER_EXIT_SECONDS = 5


class Limits(TypedDict):
    memoryBytes: int
    processes: int
    fileBytes: int
    diskBytes: int
    outputBytes: int
    keptOutputBytes: int


class Server(TypedDict):
    name: str
    argv: list[str]
    cwd: str
    env: dict[str, str]
    port: int
    readyText: str
    stopSignal: str


class Command(TypedDict):
    argv: list[str]
    cwd: str
    env: dict[str, str]
    network: str
    timeoutMs: float
    readable: list[str]
    devices: list[str]
    limits: Limits
    privatePorts: list[int]
    servers: list[Server]


def check_machine() -> None:
    if sys.platform != "linux":
        raise kernel.Unavailable(f"Landlock and seccomp need Linux, and this is {sys.platform}.")
    if kernel.machine() not in kernel.AUDIT_ARCHES or struct.calcsize("P") != 8:
        raise kernel.Unavailable("The sandbox needs a 64-bit Python on x86_64 or aarch64.")
    landlock.abi_version()


class Confinement:
    def __init__(self, root: str, account: int | None, is_cancelled: Callable[[], bool]) -> None:
        self.account = account
        self._root = root
        self._disk = DiskUse(root, account, is_cancelled)
        self._abi = landlock.abi_version()
        self._brokers: list[threading.Thread] = []
        # A command with its own account needs no proxy: file modes keep it from the user's sockets.
        self._proxy_connections = account is None and _can_copy_child_descriptors()
        if self._proxy_connections and self._abi >= landlock.ABI_WITH_SCOPES:
            # We connect on the command's behalf, so we must be under the same restriction.
            kernel.forbid_new_privileges()
            landlock.block_outside_abstract_sockets()

    def enter(self, command: Command, channel: socket.socket) -> None:
        """Confines this process permanently, and sends the seccomp listener to `supervise`."""
        writable = [f"{self._root}/{name}" for name in WRITABLE] + command["devices"]
        ruleset = landlock.create_ruleset(self._abi, [self._root, *command["readable"]], writable)
        self._limit_resources(command["limits"])
        if self.account is not None:
            switch_user(self.account)
        kernel.drop_capabilities()
        kernel.forbid_new_privileges()
        kernel.die_with_parent()
        landlock.enforce(ruleset)
        listener = array.array("i", [seccomp.install(self._policy(command))])
        channel.sendmsg([b"."], [(socket.SOL_SOCKET, socket.SCM_RIGHTS, listener)])

    def supervise(self, command: Command, channel: socket.socket, ports: PrivatePorts) -> None:
        _, messages, _, _ = channel.recvmsg(1, socket.CMSG_SPACE(4), socket.MSG_CMSG_CLOEXEC)
        if not messages:
            return  # `enter` failed, and the command's output says why.
        broker = Broker(self._policy(command), self.account, self._root, ports)
        listener = struct.unpack("i", messages[0][2])
        self._brokers.append(threading.Thread(target=broker.serve, args=listener, daemon=True))
        self._brokers[-1].start()

    def wait_for_brokers(self) -> None:
        """A broker holds the ended command's UDP ports, which the next command may need."""
        while self._brokers:
            self._brokers.pop().join(_BROKER_EXIT_SECONDS)

    def exceeded_limit(self, limits: Limits) -> str | None:
        """The limit that the running command has passed, as its `ending`, or None."""
        with self._as_account():
            if use_more_memory_than(limits["memoryBytes"]):
                return "out-of-memory"
        return self.disk_problem(limits)

    def disk_problem(self, limits: Limits) -> str | None:
        return self._disk.problem(limits["diskBytes"], self._deleted_files)

    def _deleted_files(self) -> DeletedFiles:
        with self._as_account():
            return deleted_files()

    @contextlib.contextmanager
    def _as_account(self) -> Iterator[None]:
        if self.account is None:
            yield
            return
        kernel.access_files_as(self.account)
        try:
            yield
        finally:
            kernel.access_files_as(0)

    def _policy(self, command: Command) -> seccomp.Policy:
        shares_user = self.account is None
        return seccomp.Policy(
            loopback_only=command["network"] != "open",
            proxy_connections=self._proxy_connections,
            translate_ports=bool(command["privatePorts"]),
            shares_user=shares_user,
            check_signals=shares_user and self._abi < landlock.ABI_WITH_SCOPES,
            refuse_truncate=self._abi < landlock.ABI_WITH_TRUNCATE,
        )

    def _limit_resources(self, limits: Limits) -> None:
        # The kernel counts every thread of a user, inside the sandbox or not.
        running = count_threads(os.getuid()) if self.account is None else 0
        _lower_limit(resource.RLIMIT_NPROC, running + limits["processes"])
        # RLIMIT_DATA is doubled because it counts memory that is only reserved, such as thread
        # stacks. RLIMIT_AS counts more still, and breaks Node, Go and Java.
        _lower_limit(resource.RLIMIT_DATA, 2 * limits["memoryBytes"])
        _lower_limit(resource.RLIMIT_FSIZE, limits["fileBytes"])
        _lower_limit(resource.RLIMIT_CORE, 0)


def _lower_limit(kind: int, value: int) -> None:
    _, ceiling = resource.getrlimit(kind)
    if ceiling != resource.RLIM_INFINITY:
        value = min(value, ceiling)
    resource.setrlimit(kind, (value, value))


def _can_copy_child_descriptors() -> bool:
    """Whether pidfd_getfd works. Docker's seccomp profile and strict Yama settings forbid it."""
    ours, theirs = socket.socketpair()
    child = os.fork()
    if child == 0:
        try:
            ours.close()
            theirs.recv(1)
        finally:
            os._exit(0)
    try:
        os.close(kernel.copy_descriptor(child, theirs.fileno()))
    except OSError:
        return False
    finally:
        ours.close()
        theirs.close()
        os.waitpid(child, 0)
    return True
