"""Lists an application's routes, with the handler and the example inputs of each."""

from __future__ import annotations

import inspect
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from codecraft_examples import example_of_fields, examples_of_operation
from codecraft_frameworks import Fields, Untyped, import_if_used

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
PATTERNS = {"number": r"-?\d+", "uuid": r"[\da-fA-F-]{32,36}", "text": "[^/]+", "path": ".+"}
CONVERTER_TYPES = {"int": "number", "float": "number", "uuid": "uuid", "path": "path"}


class Route(NamedTuple):
    method: str
    #: Such as `/items/{id}`.
    path: str
    #: The key in `PATTERNS` of each parameter of the path.
    parameters: dict[str, str]
    handler: Untyped
    examples: Fields

    def matches(self, method: str, path: str) -> bool:
        parts = re.split(r"\{(\w+)\}", self.path)
        pattern = "".join(
            PATTERNS[self.parameters.get(part, "text")] if at % 2 else re.escape(part)
            for at, part in enumerate(parts)
        )
        return method == self.method and re.fullmatch(pattern, path) is not None


class RouteTable:
    """Holds only the routes whose handlers are in the repository."""

    def __init__(self, app: Untyped, root: Path) -> None:
        self._root = root
        self._routes: list[Route] = []
        with suppress(Exception):
            self._routes.extend(it for it in read_routes(app) if self._file_of(it.handler))

    def find(self, method: str, path: str) -> str | None:
        found = [it.path for it in self._routes if it.matches(method, path)]
        return min(found, key=lambda it: it.count("{"), default=None)

    def describe(self) -> Iterator[Fields]:
        for method, path, parameters, handler, examples in self._routes:
            place = {"path": self._file_of(handler), "name": handler.__name__}
            yield dict(method=method, path=path, parameters=parameters, handler=place, **examples)

    def _file_of(self, handler: Untyped) -> str | None:
        module = sys.modules.get(getattr(handler, "__module__", ""))
        file = Path(getattr(module, "__file__", None) or "/")
        is_own = self._root in file.parents and hasattr(handler, "__name__")
        return str(file.relative_to(self._root)) if is_own else None


def table_key(app: Untyped) -> object:
    """The same for applications with the same routes, as suites often make one for each test."""
    if app is None:
        return id(import_if_used("django.urls").get_resolver())
    return type(app), len(getattr(app, "view_functions", None) or getattr(app, "routes", ()))


def read_routes(app: Untyped) -> Iterator[Route]:
    if app is None:
        return django_routes(import_if_used("django.urls").get_resolver().url_patterns, "")
    # Middleware wraps the application.
    while not hasattr(app, "url_map") and not hasattr(app, "routes"):
        app = app.app
    return flask_routes(app) if hasattr(app, "url_map") else starlette_routes(app, "")


def django_routes(patterns: Untyped, prefix: str) -> Iterator[Route]:
    normalize = import_if_used("django.utils.regex_helper").normalize
    for pattern in patterns:
        regex = prefix + pattern.pattern.regex.pattern.lstrip("^")
        if hasattr(pattern, "url_patterns"):
            yield from django_routes(pattern.url_patterns, regex)
            continue
        view = pattern.callback
        cls = getattr(view, "cls", None) or getattr(view, "view_class", None)
        defined = getattr(view, "actions", None) or dir(cls)
        methods = [it for it in METHODS if it.lower() in defined] if cls else ["GET", "POST"]
        with suppress(Exception):
            template, names = normalize(regex)[0]
            types = {name: type_of_group(regex, name) for name in names}
            path = "/" + template % {name: f"{{{name}}}" for name in names}
            # DRF's routers repeat each route with a suffix such as `.json`.
            for method in methods if "format" not in names else ():
                examples = example_of_fields(cls) if method != "GET" else {}
                yield Route(method, path, types, cls or inspect.unwrap(view), examples)


def type_of_group(regex: str, name: str) -> str:
    group = regex.partition(f"(?P<{name}>")[2]
    if re.match(r"\[0-9a-f\]\{8\}", group):
        return "uuid"
    return "number" if re.match(r"(\[0-9\]|\\d)[+{]", group) else "text"


def flask_routes(app: Untyped) -> Iterator[Route]:
    parameter = re.compile(r"<(?:(\w+)(?:\(.*?\))?:)?(\w+)>")
    for rule in app.url_map.iter_rules():
        view = app.view_functions.get(rule.endpoint)
        handler = getattr(view, "view_class", None) or inspect.unwrap(view)
        found = parameter.findall(rule.rule)
        types = {name: CONVERTER_TYPES.get(converter, "text") for converter, name in found}
        for method in (it for it in METHODS if it in (rule.methods or METHODS)):
            yield Route(method, parameter.sub(r"{\2}", rule.rule), types, handler, {})


def starlette_routes(app: Untyped, prefix: str) -> Iterator[Route]:
    schema: Fields = {}
    with suppress(Exception):
        schema = app.openapi()
    # Newer versions of FastAPI do not copy the routes of a router that is included.
    flatten = getattr(import_if_used("fastapi.routing"), "iter_route_contexts", list)
    for route in flatten(app.routes):
        path, handler = getattr(route, "path_format", None), getattr(route, "endpoint", None)
        if handler is None and getattr(route, "routes", None):
            yield from starlette_routes(route.app, prefix + route.path)
        if not path or handler is None:
            continue
        methods = getattr(route, "methods", None) or [it.upper() for it in dir(handler)]
        converters = re.findall(r"\{(\w+):?(\w*)\}", route.path)
        for method in (it for it in METHODS if it in methods):
            types = {name: CONVERTER_TYPES.get(kind, "text") for name, kind in converters}
            examples = examples_of_operation(schema, path, method)
            types.update(examples.pop("parameters", {}))
            yield Route(method, prefix + path, types, inspect.unwrap(handler), examples)
