from __future__ import annotations

import json
import threading
from collections.abc import Iterator
from http.client import HTTPConnection

import pytest

from starter_service.server import create_server


@pytest.fixture
def client() -> Iterator[HTTPConnection]:
    with create_server("127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield HTTPConnection("127.0.0.1", server.server_port, timeout=5)
        server.shutdown()


def ask(client: HTTPConnection, method: str, path: str, body: str = "") -> tuple[int, object]:
    client.request(method, path, body)
    response = client.getresponse()
    return response.status, json.load(response)


def test_it_is_healthy(client: HTTPConnection) -> None:
    assert ask(client, "GET", "/health") == (200, {"status": "ok"})


def test_a_note_is_kept(client: HTTPConnection) -> None:
    note = {"id": 1, "text": "Buy milk"}

    assert ask(client, "POST", "/notes", '{"text": "Buy milk"}') == (201, note)
    assert ask(client, "GET", "/notes") == (200, [note])


@pytest.mark.parametrize("body", ["", "[]", "{}", '{"text": 1}'])
def test_a_bad_note_is_refused(client: HTTPConnection, body: str) -> None:
    assert ask(client, "POST", "/notes", body)[0] == 400


def test_an_unknown_route_is_not_found(client: HTTPConnection) -> None:
    assert ask(client, "GET", "/nowhere")[0] == 404
