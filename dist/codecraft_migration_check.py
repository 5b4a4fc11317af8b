"""What the checks of Django's and Alembic's migrations share: request, database and report."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import traceback
from pathlib import Path
from typing import Any, NamedTuple

DATABASE_NAME = "codecraft_migrations"
MAX_ERROR_LINES = 12


class NoDatabaseError(Exception):
    """The project uses a kind of database server that we have not started."""


class Server(NamedTuple):
    port: int
    user: str
    password: str


class MigrationCheck:
    """One step of a check. `prepare` migrates the base, and `check` goes on from its database."""

    def __init__(self) -> None:
        self.request: dict[str, Any] = json.loads(Path(sys.argv[1]).read_bytes())
        self.is_preparing: bool = self.request["step"] == "prepare"
        self.applies: bool = self.request["applies"]
        self.problems: list[dict[str, Any]] = []
        self.note: str | None = None
        sys.path[0] = os.getcwd()

    def database_file(self, alias: str = "") -> str:
        return f"{self.request['scratch']}-{alias}.sqlite3"

    def server_for(self, kind: str, name: str = DATABASE_NAME) -> Server:
        """Our own server of this kind, with an empty database of this name made on first use."""
        known = self.request["servers"].get(kind)
        if not known:
            raise NoDatabaseError(f"No {kind} server runs, so no migration was applied.")
        server = Server(**known)
        # The tests' database may already have the head's schema.
        marker = Path(f"{self.request['scratch']}-{name}.created")
        if not marker.exists():
            create_database(kind, server, name)
            marker.touch()
        return server

    def path_of(self, file: str) -> str | None:
        """The repository's path of a file, unless it belongs to an installed package."""
        path = os.path.relpath(os.path.realpath(file), os.path.realpath(self.request["root"]))
        return None if path.startswith("..") or "site-packages" in path else path

    def add(self, file: str, mark: str = "", **problem: object) -> None:
        """Reports a problem on the first line of the file that holds `mark`, or on no line."""
        lines = Path(file).read_text("utf8", "replace").split("\n") if mark else []
        line = next((at for at, text in enumerate(lines, 1) if mark in text), None)
        self.problems.append({"path": self.path_of(file), "line": line, **problem})

    def add_failure(self, error: Exception, file: str, mark: str, command: str) -> None:
        """Reports an error of the migration in `file`, on its own line of the traceback if any."""
        frames = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if os.path.realpath(frame.filename) == os.path.realpath(file)
        ]
        described = "".join(traceback.format_exception_only(type(error), error)).splitlines()
        self.add(
            file,
            mark,
            **({"line": frames[-1].lineno} if frames else {}),
            code="fails",
            key=f"fails {described[0]}",
            title="A migration fails",
            message=described[0],
            output="".join(traceback.format_list(frames)) + "\n".join(described[:MAX_ERROR_LINES]),
            command=command,
        )

    def finish(self, is_stopped: bool = False) -> None:
        report = {"problems": self.problems, "note": self.note, "isStopped": is_stopped}
        Path(self.request["report"]).write_text(json.dumps(report))


def create_database(kind: str, server: Server, name: str) -> None:
    address = ["--host=127.0.0.1", f"--port={server.port}"]
    statement = f"CREATE DATABASE {name}"
    commands = {
        "postgres": ["psql", *address, "--username=postgres", "--dbname=postgres", "-Xc"],
        "mysql": ["mysql", "--no-defaults", *address, f"--user={server.user}", "-e"],
    }
    environment = {**os.environ, "MYSQL_PWD": server.password}
    subprocess.run([*commands[kind], statement], env=environment, check=True)
