"""Starts a MongoDB server's replica set, and creates its users.

conda-forge has no MongoDB shell, so this speaks the little of the wire protocol that it needs:
https://www.mongodb.com/docs/manual/reference/mongodb-wire-protocol/
"""

from __future__ import annotations

import json
import socket
import struct
import sys
import time

_OP_MSG = 2013
_OK = b"\x01ok\0" + struct.pack("<d", 1)
_IS_PRIMARY = b"\x08ismaster\0\x01"


def encode_document(fields: dict[str, object]) -> bytes:
    body = b"".join(_encode_field(name.encode() + b"\0", value) for name, value in fields.items())
    return struct.pack("<i", len(body) + 5) + body + b"\0"


def _encode_field(name: bytes, value: object) -> bytes:
    if isinstance(value, int):
        return b"\x10" + name + struct.pack("<i", value)
    if isinstance(value, dict):
        return b"\x03" + name + encode_document(value)
    if isinstance(value, list):
        return b"\x04" + name + encode_document({str(i): each for i, each in enumerate(value)})
    text = str(value).encode() + b"\0"
    return b"\x02" + name + struct.pack("<i", len(text)) + text


def run_command(port: int, database: str, command: dict[str, object]) -> bytes:
    """Returns the reply as BSON, and exits if it is an error."""
    body = bytes(5) + encode_document({**command, "$db": database})
    with socket.create_connection(("127.0.0.1", port)) as server, server.makefile("rb") as replies:
        server.sendall(struct.pack("<4i", 16 + len(body), 1, 0, _OP_MSG) + body)
        reply = replies.read(int.from_bytes(replies.read(4), "little") - 4)
    if _OK not in reply:
        sys.exit(f"error: {next(iter(command))} failed: {reply!r}")
    return reply


def main() -> None:
    request = json.loads(sys.argv[1])
    port = request["port"]
    if request.get("replicaSet"):
        members = [{"_id": 0, "host": f"localhost:{port}"}]
        settings = {"_id": request["replicaSet"], "members": members}
        run_command(port, "admin", {"replSetInitiate": settings})
        while _IS_PRIMARY not in run_command(port, "admin", {"isMaster": 1}):
            time.sleep(0.05)

    # A client logs in to `admin` or to the database in its URL.
    for database in {"admin", *request["databases"]} - {"local", "config"}:
        for account in request["accounts"]:
            if account["password"]:
                roles = [{"role": "root", "db": "admin"}]
                user = {"createUser": account["name"], "pwd": account["password"], "roles": roles}
                run_command(port, database, user)


if __name__ == "__main__":
    main()
