"""The command that starts the service."""

from __future__ import annotations

import argparse
import contextlib
import os

from starter_service.server import create_server


def main(argv: list[str] | None = None) -> int:
    """Serve until interrupted, and return the exit code."""
    parser = argparse.ArgumentParser(description="Serve notes as JSON.")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=os.environ.get("PORT", "8000"))
    options = parser.parse_args(argv)
    with create_server(options.host, options.port) as server:
        print(f"Listening on port {server.server_port}", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
