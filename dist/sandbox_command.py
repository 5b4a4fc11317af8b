"""Runs one command to its end, and leaves nothing of it running."""

from __future__ import annotations

import contextlib
import os
import select
import signal
import socket
import sys
import time
from typing import NoReturn

from sandbox_confinement import Command, Confinement, Limits
from sandbox_output import OutputBuffer
from sandbox_ports import PrivatePorts, is_listening, is_taken
from sandbox_processes import kill_descendants, reap
from sandbox_servers import ServerFailure, Servers

# Node closes its end of this pipe to stop the command. So does the kernel when Node dies.
CANCEL_PIPE = 3

_CANNOT_START = 127
_CHECK_SECONDS = 0.2
_CHUNK_BYTES = 1 << 16
_DISK_ENDINGS = ("disk-limit", "disk-full")


def is_cancelled() -> bool:
    return bool(select.select([CANCEL_PIPE], [], [], 0)[0])


class CommandRunner:
    def __init__(self, confinement: Confinement | None) -> None:
        self._confinement = confinement
        # A child's exit wakes `select` through this pipe.
        self._child_exits, wake = os.pipe()
        os.set_blocking(wake, False)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)

    def run(self, command: Command) -> dict[str, object]:
        started = time.monotonic()
        limits = command["limits"]
        output = OutputBuffer(limits["keptOutputBytes"])
        try:
            ending = self._run_with_servers(command, output)
        except ServerFailure as failure:
            ending = {"ending": "server-failed", **failure.reply}
        milliseconds = round((time.monotonic() - started) * 1000)
        if ending["ending"] in _DISK_ENDINGS:
            return ending
        # A short command can fill the disk between two checks.
        disk_problem = self._confinement and self._confinement.disk_problem(limits)
        if disk_problem:
            return {"ending": disk_problem}
        if output.total_bytes > limits["outputBytes"]:
            ending = {"ending": "too-much-output"}
        return {**ending, "output": output.text(), "milliseconds": milliseconds}

    def _run_with_servers(self, command: Command, output: OutputBuffer) -> dict[str, object]:
        limits = command["limits"]
        for server in command["servers"]:
            if not self._confinement and is_listening(server["port"]):
                raise ServerFailure(server, "port-taken")

        with contextlib.ExitStack() as cleanup:
            # A free port stays as it is, since not every server that a test starts can be moved.
            served = {server["port"] for server in command["servers"]}
            wanted = set(command["privatePorts"] if self._confinement else [])
            command["privatePorts"] = [port for port in wanted if port in served or is_taken(port)]
            ports = PrivatePorts(command["privatePorts"])
            cleanup.callback(ports.close)
            if self._confinement:
                cleanup.callback(self._confinement.wait_for_brokers)
            pipe, child_output = os.pipe()
            cleanup.callback(self._drain, pipe, output, limits)
            groups: list[int] = []
            cleanup.callback(_kill_all_processes, groups)

            def spawn(each: Command, descriptor: int) -> int:
                groups.append(self._start(each, descriptor, ports))
                return groups[-1]

            servers = Servers(cleanup, is_cancelled)
            try:
                servers.start(command, spawn)
                pid = spawn(command, child_output)
            finally:
                os.close(child_output)
            ending = self._watch(pid, pipe, output, command, servers)
            if command["servers"] and ending["ending"] not in _DISK_ENDINGS:
                _kill_group(pid)
                servers.stop()
            return {**ending, "hasFixedAddress": True} if ports.has_fixed_address else ending

    def _start(self, command: Command, output: int, ports: PrivatePorts) -> int:
        channel, child_channel = socket.socketpair()
        with channel:
            with child_channel:
                pid = os.fork()
                if pid == 0:
                    self._execute(command, output, child_channel)
            if self._confinement:
                self._confinement.supervise(command, channel, ports)
            channel.recv(1)  # Waits for exec, by when the child has a process group to kill.
        return pid

    def _execute(self, command: Command, output: int, channel: socket.socket) -> NoReturn:
        try:
            os.dup2(output, 1)
            os.dup2(output, 2)
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            os.setsid()
            # Python ignores these signals, and the command would inherit that.
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
            if self._confinement:
                if self._confinement.account is not None:
                    os.fchown(output, self._confinement.account, -1)  # So /dev/stdout can open.
                self._confinement.enter(command, channel)
            os.chdir(command["cwd"])
            os.execvpe(command["argv"][0], command["argv"], command["env"])
        except Exception as error:
            os.write(2, f"Cannot start {command['argv'][0]}: {error}\n".encode(errors="replace"))
        finally:
            os._exit(_CANNOT_START)

    def _watch(
        self, pid: int, pipe: int, output: OutputBuffer, command: Command, servers: Servers
    ) -> dict[str, object]:
        limits = command["limits"]
        deadline = time.monotonic() + command["timeoutMs"] / 1000
        sources = [CANCEL_PIPE, self._child_exits, pipe]
        next_check = time.monotonic() + _CHECK_SECONDS
        while time.monotonic() < deadline:
            wait = max(0, min(next_check, deadline) - time.monotonic())
            ready, _, _ = select.select(sources, [], [], wait)
            if CANCEL_PIPE in ready:
                return {"ending": "signalled"}
            if pipe in ready:
                chunk = os.read(pipe, _CHUNK_BYTES)
                output.add(chunk)
                if not chunk:
                    sources.remove(pipe)
            if output.total_bytes > limits["outputBytes"]:
                return {"ending": "too-much-output"}
            if self._child_exits in ready:
                os.read(self._child_exits, _CHUNK_BYTES)
            ended = reap()
            servers.check(ended)
            if pid in ended:
                return _ending(ended[pid])
            if time.monotonic() >= next_check:
                exceeded = self._confinement and self._confinement.exceeded_limit(limits)
                if exceeded:
                    return {"ending": exceeded}
                next_check = time.monotonic() + _CHECK_SECONDS
        return {"ending": "timed-out"}

    def _drain(self, pipe: int, output: OutputBuffer, limits: Limits) -> None:
        # Do not block: unconfined and off Linux, a daemon may still hold the pipe's other end.
        os.set_blocking(pipe, False)
        with contextlib.suppress(BlockingIOError):
            while output.total_bytes <= limits["outputBytes"]:
                chunk = os.read(pipe, _CHUNK_BYTES)
                if not chunk:
                    break
                output.add(chunk)
        os.close(pipe)


def _ending(status: int) -> dict[str, object]:
    if os.WIFEXITED(status):
        return {"ending": "exited", "exitCode": os.WEXITSTATUS(status)}
    return {"ending": "signalled"}


def _kill_group(group: int) -> None:
    # macOS answers EPERM for a group that holds only dead processes.
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)


def _kill_all_processes(groups: list[int]) -> None:
    for group in groups:
        _kill_group(group)
    if sys.platform == "linux":
        kill_descendants()
