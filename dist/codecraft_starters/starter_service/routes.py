"""What each request does, apart from HTTP itself."""

from __future__ import annotations

import json
import threading
from http import HTTPStatus


class Notes:
    """The service's state and its routes. It may be called from several threads."""

    def __init__(self) -> None:
        self._notes: list[dict[str, object]] = []
        self._lock = threading.Lock()

    def answer(self, method: str, path: str, body: bytes) -> tuple[HTTPStatus, object]:
        """Return the status and the JSON value of the response."""
        if (method, path) == ("GET", "/health"):
            return HTTPStatus.OK, {"status": "ok"}
        if (method, path) == ("GET", "/notes"):
            return HTTPStatus.OK, list(self._notes)
        if (method, path) == ("POST", "/notes"):
            return self._add(body)
        return HTTPStatus.NOT_FOUND, {"error": "There is no such route."}

    def _add(self, body: bytes) -> tuple[HTTPStatus, object]:
        try:
            text = json.loads(body)["text"]
        except (ValueError, KeyError, TypeError):
            text = None
        if not isinstance(text, str):
            return HTTPStatus.BAD_REQUEST, {"error": 'Send JSON such as {"text": "Buy milk"}.'}
        with self._lock:
            note = {"id": len(self._notes) + 1, "text": text}
            self._notes.append(note)
        return HTTPStatus.CREATED, note
