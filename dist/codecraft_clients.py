"""The test clients of web frameworks, and how a call of each becomes one form of request."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from codecraft_frameworks import Fields, Untyped, import_if_used
from codecraft_scope import Scope
from codecraft_uploads import describe_uploads, is_upload

VERBS = ("get", "post", "put", "patch", "delete", "head", "options")


class ClientKind(NamedTuple):
    #: Its name in `write-request.ts`.
    style: str
    module: str
    classes: tuple[str, ...]
    methods: tuple[str, ...]
    #: The names of those methods' positional arguments.
    parameters: tuple[str, ...]


CLIENT_KINDS = (
    ClientKind("drf", "rest_framework.test", ("APIClient",), VERBS, ("path", "data", "format")),
    ClientKind(
        "django",
        "django.test.client",
        ("Client", "AsyncClient"),
        VERBS,
        ("path", "data", "content_type"),
    ),
    ClientKind("werkzeug", "werkzeug.test", ("Client",), VERBS, ("path",)),
    ClientKind("httpx", "starlette.testclient", ("TestClient",), ("request",), ("method", "url")),
    ClientKind("httpx", "httpx", ("Client", "AsyncClient"), ("request",), ("method", "url")),
)

QUERY_ARGUMENTS = ("query_params", "query_string", "params", "QUERY_STRING")
KEPT_OPTIONS = ("auth", "cookies", "follow", "follow_redirects", "secure", "subdomain", "base_url")


def find_client_classes() -> Iterator[tuple[ClientKind, type]]:
    for kind in CLIENT_KINDS:
        module = import_if_used(kind.module)
        yield from ((kind, getattr(module, it)) for it in kind.classes if hasattr(module, it))


def application_of(client: Untyped) -> Untyped:
    """The Flask or ASGI application, or None for Django and for a client of a real server."""
    transport = getattr(client, "_transport", None)
    app = vars(client).get("application") or vars(client).get("app")
    return app or getattr(transport, "app", None)


def is_async(client: object) -> bool:
    return any(cls.__name__ == "AsyncClient" for cls in type(client).__mro__)


def fields_of(value: Untyped) -> Fields:
    """A query, a form or headers, in any of the forms that clients take."""
    if isinstance(value, (str, bytes)):
        value = parse_qsl(value if isinstance(value, str) else value.decode(), True)
    pairs = value.items() if hasattr(value, "items") else value or ()
    fields: Fields = {}
    for name, member in pairs:
        earlier = fields.get(name, [])
        merged = [*earlier, member] if isinstance(earlier, list) else [earlier, member]
        fields[name] = merged if name in fields else member
    return fields


class ClientCall:
    def __init__(
        self, kind: ClientKind, client: Untyped, method: str, args: Untyped, kwargs: Fields
    ) -> None:
        self.kind = kind
        self.client = client
        self.arguments: Fields = {**dict(zip(kind.parameters, args)), **kwargs}
        self.method = str(self.arguments.get("method", method)).upper()
        self.url = urlsplit(str(self.arguments.get("path", self.arguments.get("url", "/"))))
        self.is_django = kind.style in ("django", "drf")

    @property
    def path(self) -> str:
        return "/" + unquote(self.url.path).lstrip("/")

    def describe(self, scope: Scope) -> Fields | None:
        """None if the test has no name for the client."""
        code = scope.name_of(self.client)
        if not code:
            return None
        headers = self._headers()
        content_type = self.arguments.get("content_type") or headers.pop("Content-Type", "")
        body = self._body(str(content_type))
        options = {
            name: value
            for name, value in self.arguments.items()
            if (name in KEPT_OPTIONS or name.startswith(("REMOTE_", "SERVER_")))
            and isinstance(value, (bool, str, tuple, dict))
        }
        return {
            "client": {"code": code, "style": self.kind.style, "isAsync": is_async(self.client)},
            "method": self.method,
            "path": scope.name_path(self.path),
            "query": scope.name_values(self._query()),
            "headers": scope.name_values(headers),
            "options": scope.name_values(options),
            "body": body and {**body, "value": scope.name_values(body["value"])},
        }

    def _has_query_as_data(self) -> bool:
        return self.is_django and self.method in ("GET", "HEAD")

    def _query(self) -> Fields:
        names = [*QUERY_ARGUMENTS, *(["data"] if self._has_query_as_data() else [])]
        query = fields_of(self.url.query)
        for name in names:
            query.update(fields_of(self.arguments.get(name)))
        return query

    def _headers(self) -> Fields:
        extra = {name[5:]: it for name, it in self.arguments.items() if name.startswith("HTTP_")}
        given = {**fields_of(self.arguments.get("headers")), **extra}
        return {name.replace("_", "-").title(): value for name, value in given.items()}

    def _body(self, content_type: str) -> Fields | None:
        if self.arguments.get("json") is not None:
            return {"format": "json", "value": self.arguments["json"]}
        data = self.arguments.get("data")
        data = self.arguments.get("content") if data is None else data
        form = fields_of(data) if isinstance(data, Mapping) else {}
        files = {name: it for name, it in form.items() if is_upload(it)}
        files.update(fields_of(self.arguments.get("files")))
        if files:
            fields = {name: it for name, it in form.items() if name not in files}
            return {"format": "form", "value": fields, "files": describe_uploads(files)}
        if data is None or self._has_query_as_data():
            return None
        if isinstance(data, (str, bytes)):
            with suppress(ValueError):
                if "json" in content_type:
                    return {"format": "json", "value": json.loads(data)}
            return {"format": "raw", "value": data, "contentType": content_type}
        drf_format = self.arguments.get("format") or getattr(self.client, "default_format", "")
        is_json = "json" in (content_type or drf_format) or not isinstance(data, Mapping)
        return {"format": "json" if is_json else "form", "value": data}
