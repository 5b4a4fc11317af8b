"""Starts a program with a free PORT, and waits until it exits or answers a request there.

Usage: codecraft_start_program.py RESULT_FILE SECONDS PATH PROGRAM [ARGUMENT...]
"""

from __future__ import annotations

import http.client
import json
import os
import socket
import subprocess
import sys
import time


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])


def request_status(port: int, path: str) -> int | None:
    connection = http.client.HTTPConnection("localhost", port, timeout=5)
    try:
        connection.request("GET", path)
        return connection.getresponse().status
    except (OSError, http.client.HTTPException):
        return None
    finally:
        connection.close()


def start_and_wait(argv: list[str], seconds: float, path: str) -> dict[str, int]:
    port = free_port()
    try:
        program = subprocess.Popen(argv, env={**os.environ, "PORT": str(port)})
    except OSError as error:
        print(f"Cannot start {argv[0]}: {error}")
        return {"exitCode": 127}

    deadline = time.monotonic() + seconds
    seen: dict[str, int] = {}
    while time.monotonic() < deadline and program.poll() is None:
        status = request_status(port, path)
        if status is not None:
            seen = {"status": status}
            if status != http.HTTPStatus.SERVICE_UNAVAILABLE:  # It may still be warming up.
                break
        time.sleep(0.05)
    return seen if program.poll() is None else {"exitCode": program.returncode}


if __name__ == "__main__":
    result_file, limit, health_path, *command = sys.argv[1:]
    result = start_and_wait(command, float(limit), health_path)
    with open(result_file, "w", encoding="utf-8") as file:
        json.dump(result, file)
