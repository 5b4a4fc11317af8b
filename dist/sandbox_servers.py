"""Servers, such as a database, that run beside one command and are confined as it is."""

from __future__ import annotations

import contextlib
import os
import signal
import tempfile
import time
from typing import Callable

from sandbox_confinement import Command, Server
from sandbox_processes import reap

_START_SECONDS = 120
_STOP_SECONDS = 30
_CHECK_SECONDS = 0.01
_KEPT_LOG_BYTES = 1 << 16


class ServerFailure(Exception):
    def __init__(self, server: Server, problem: str, log: str = "") -> None:
        self.reply: dict[str, object] = {"server": server["name"], "problem": problem, "log": log}


class _Process:
    def __init__(self, server: Server, pid: int, log: int) -> None:
        self.server = server
        self.pid = pid
        self._log = log

    def log(self) -> str:
        start = max(0, os.fstat(self._log).st_size - _KEPT_LOG_BYTES)
        return os.pread(self._log, _KEPT_LOG_BYTES, start).decode(errors="replace")

    def is_ready(self) -> bool:
        return self.server["readyText"].lower() in self.log().lower()

    def failure(self, problem: str) -> ServerFailure:
        return ServerFailure(self.server, problem, self.log())


class Servers:
    """Each method raises ServerFailure. The caller kills whatever is then left."""

    def __init__(self, cleanup: contextlib.ExitStack, is_cancelled: Callable[[], bool]) -> None:
        self._cleanup = cleanup
        self._is_cancelled = is_cancelled
        self._running: list[_Process] = []

    def start(self, command: Command, spawn: Callable[[Command, int], int]) -> None:
        """Starts them all at once, and returns when all are ready."""
        for server in command["servers"]:
            log = self._cleanup.enter_context(tempfile.TemporaryFile("a+b")).fileno()  # noqa: SIM115
            own = command.copy()
            own["argv"], own["env"], own["cwd"] = server["argv"], server["env"], server["cwd"]
            own["network"] = "loopback"
            self._running.append(_Process(server, spawn(own, log), log))

        deadline = time.monotonic() + _START_SECONDS
        starting = self._running
        while starting and not self._is_cancelled():
            if time.monotonic() > deadline:
                raise starting[0].failure("did-not-start")
            time.sleep(_CHECK_SECONDS)
            self.check(reap(), "did-not-start")
            starting = [process for process in starting if not process.is_ready()]

    def check(self, ended: dict[int, int], problem: str = "died") -> None:
        """`ended` has the wait status of each child that has just ended."""
        for process in self._running:
            if process.pid in ended:
                raise process.failure(problem)

    def stop(self) -> None:
        """A server that ends in any other way than it was asked to had already crashed."""
        self.check(reap())
        stopping = {process.pid: process for process in self._running}
        for pid, process in stopping.items():
            os.kill(pid, _stop_signal(process))

        deadline = time.monotonic() + _STOP_SECONDS
        while stopping and not self._is_cancelled():
            for pid, status in reap().items():
                stopped = stopping.pop(pid, None)
                if stopped and status not in (0, _stop_signal(stopped)):
                    raise stopped.failure("died")
            if stopping and time.monotonic() > deadline:
                raise next(iter(stopping.values())).failure("did-not-stop")
            time.sleep(_CHECK_SECONDS)


def _stop_signal(process: _Process) -> int:
    return signal.Signals[process.server["stopSignal"]]
