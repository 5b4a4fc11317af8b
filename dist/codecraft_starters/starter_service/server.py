"""HTTP, with the standard library alone. Put a proxy before it if it faces the internet."""

from __future__ import annotations

import json
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from starter_service.routes import Notes

MAX_BODY_BYTES = 64 * 1024


def create_server(host: str, port: int) -> ThreadingHTTPServer:
    """Return a server that is bound, and not yet serving. Port 0 takes a free one."""
    notes = Notes()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self._send(*notes.answer("GET", urlsplit(self.path).path, b""))

        def do_POST(self) -> None:
            length = self.headers.get("Content-Length", "0")
            if not length.isdecimal() or int(length) > MAX_BODY_BYTES:
                self._send(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, {"error": "The body is too large."})
                return
            body = self.rfile.read(int(length))
            self._send(*notes.answer("POST", urlsplit(self.path).path, body))

        def _send(self, status: HTTPStatus, value: object) -> None:
            body = json.dumps(value).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    return ThreadingHTTPServer((host, port), Handler)
