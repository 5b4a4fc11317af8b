"""The plugin that reports the requests of a project's tests, and the outcomes of our variants."""

from __future__ import annotations

import ast
import functools
import hashlib
import re
import sys
import threading
import time
from collections.abc import Awaitable, Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import Any, Callable, ClassVar

import pytest
from codecraft_batches import empty_invalid_variants, first_cases
from codecraft_callers import list_callers
from codecraft_clients import ClientCall, ClientKind, application_of, find_client_classes, is_async
from codecraft_frameworks import Fields, Untyped
from codecraft_outcomes import describe_error, describe_response, describe_value
from codecraft_queries import watch_queries
from codecraft_routes import RouteTable, table_key
from codecraft_scope import Scope
from codecraft_shared_database import SharedDatabase
from codecraft_states import list_growths, list_owners, list_states
from codecraft_time_shares import TimeShares

MAX_REQUESTS_PER_TEST = 20
#: Leaves out savepoints and the like, which tests add.
DATA_QUERY = re.compile(r"\s*\(?(SELECT|WITH|INSERT|UPDATE|DELETE)\b", re.IGNORECASE)
READ_QUERY = re.compile(r"\s*\(?(SELECT|WITH)\b", re.IGNORECASE)


@contextmanager
def observe(variant: str, step: int = 0, *, raises: bool = False) -> Iterator[Callable[..., None]]:
    """A variant's test calls this. The function that it yields takes a response or a value."""
    with Observer.current.watch(variant) as outcome:

        def see(value: object) -> None:
            is_response = hasattr(type(value), "status_code") or hasattr(value, "status_code")
            outcome.update(describe_response(value) if is_response else describe_value(value))

        failure = None
        try:
            yield see
        except Exception as error:
            failure = error
            outcome.update(describe_error(error, Observer.current.root))
    Observer.current.send("outcome", variant=variant, step=step, outcome=outcome)
    if failure and raises:
        pytest.skip()


class Observer:
    current: ClassVar[Observer]

    def __init__(
        self,
        request: Fields,
        send_event: Callable[..., None],
        id_of: Callable[[Any], str],
        label_lines: Callable[[str], None],
    ) -> None:
        Observer.current = self
        self.root = Path(request["root"])
        self._options: Fields = request["observe"]
        self._send_event = send_event
        self._id_of = id_of
        self._label_lines = label_lines
        # Saved now, because tests may freeze the clock.
        self._clock = functools.partial(time.clock_gettime, time.CLOCK_MONOTONIC)
        self._main_thread = threading.get_ident()
        self._tables: dict[object, RouteTable] = {}
        self._item: Untyped = None
        self._queries: list[str] = []
        self._library: str | None = None
        self._insert_lines: set[int] = set()
        self._requests = 0
        self._is_in_request = False
        self._is_skipped = False
        for path in request["added"]:
            with suppress(OSError, ValueError):
                empty_invalid_variants(self.root / path)

    def send(self, kind: str, **fields: object) -> None:
        self._send_event("observation", observation={"kind": kind, **fields})

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        items = first_cases(session.items)
        self._wanted = set(items)
        self._time = TimeShares(items, self._options["stopAfterMs"] / 1000, self._clock)
        watch_queries(self._on_query)
        self._database = SharedDatabase()
        for kind, cls in find_client_classes():
            for method in kind.methods:
                setattr(cls, method, self._wrap(kind, method, getattr(cls, method)))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, None]:
        self._item, self._insert_lines, self._requests = item, set(), 0
        self._is_skipped = item not in self._wanted or not self._time.allows(item)
        start = self._clock()
        yield
        if self._is_skipped:
            return
        self._database.roll_back_failed_sessions()
        parameters = getattr(getattr(item, "callspec", None), "params", {})
        self.send(
            "test",
            id=self._id_of(item),
            milliseconds=1000 * (self._clock() - start),
            parameters={name: repr(it) for name, it in parameters.items() if is_literal(it)},
            fixtures=list(getattr(item, "fixturenames", ())),
            insertLines=sorted(self._insert_lines),
        )

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self) -> None:
        if self._is_skipped:
            pytest.skip("The time for these tests is up.")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_teardown(self) -> None:
        self._database.restore_tables()

    @contextmanager
    def watch(self, label: str) -> Iterator[Fields]:
        """Adds the queries and the time to an outcome, and reports its lines under `label`."""
        outcome: Fields = {}
        self._queries = []
        start = self._clock()
        self._label_lines(label)
        try:
            yield outcome
        finally:
            self._label_lines("")
            digest = hashlib.sha256("\n".join(self._queries).encode()).hexdigest()[:16]
            writes = sum(not READ_QUERY.match(sql) for sql in self._queries)
            counts = {"count": len(self._queries), "writes": writes}
            queries = {**counts, "digest": digest, "library": self._library}
            outcome.update(queries=queries, milliseconds=1000 * (self._clock() - start))

    def _on_query(self, library: str, sql: str) -> None:
        if not DATA_QUERY.match(sql):
            return
        self._library = library
        self._queries.append(sql)
        if self._options["records"] and sql.lstrip()[:6].upper() == "INSERT":
            frames = self._frames_in_test_file(sys._current_frames().get(self._main_thread))
            self._insert_lines.update(frame.f_lineno for frame in frames[-1:])

    def _frames_in_test_file(self, frame: FrameType | None) -> list[FrameType]:
        """Innermost first."""
        frames = []
        while frame and self._item:
            if frame.f_code.co_filename == str(getattr(self._item, "path", self._item.fspath)):
                frames.append(frame)
            frame = frame.f_back
        return frames

    def _table_of(self, call: ClientCall) -> RouteTable:
        app = None if call.is_django else application_of(call.client)
        key = table_key(app)
        if key not in self._tables:
            self._tables[key] = RouteTable(app, self.root)
            for route in self._tables[key].describe():
                self.send("route", **route)
        return self._tables[key]

    def _wrap(self, kind: ClientKind, method: str, original: Untyped) -> Callable[..., object]:
        @functools.wraps(original)
        def call_client(client: object, *args: object, **kwargs: object) -> object:
            recording = None
            # A client calls its own methods, and the application may use a client too.
            if not self._is_in_request:
                with suppress(Exception):
                    recording = self._prepare(ClientCall(kind, client, method, args, kwargs))
            if recording is None:
                return original(client, *args, **kwargs)
            if is_async(client):
                return self._record_later(recording, lambda: original(client, *args, **kwargs))
            with self._record(recording) as responses:
                responses.append(original(client, *args, **kwargs))
            return responses[0]

        return call_client

    def _prepare(self, call: ClientCall) -> tuple[Fields, Scope] | None:
        """Describes a request that a test function makes, itself or through a helper."""
        if not call.is_django and application_of(call.client) is None:
            return None
        table = self._table_of(call)
        if not self._options["records"] or self._requests >= MAX_REQUESTS_PER_TEST:
            return None
        name = self._item.name.partition("[")[0]
        frames = self._frames_in_test_file(sys._getframe())
        frame = next(it for it in frames if it.f_code.co_name == name)
        scope = Scope(frame, call.method.lower(), call.arguments)
        request = call.describe(scope)
        if request is None:
            return None
        self._requests += 1
        test = self._id_of(self._item)
        callers: list[Fields] = []
        with suppress(Exception):
            callers.extend(list_callers(call, scope, request["client"]["code"]))
        return {
            "test": test,
            "label": f"{test}#{self._requests}",
            "line": frame.f_lineno,
            "request": request,
            "route": table.find(call.method, call.path),
            "ids": scope.list_ids(),
            "callers": [*callers, *list_owners(scope)],
        }, scope

    @contextmanager
    def _record(self, recording: tuple[Fields, Scope]) -> Iterator[list[object]]:
        fields, scope = recording
        responses: list[object] = []
        self._is_in_request = True
        try:
            with self.watch(fields["label"]) as outcome:
                yield responses
        finally:
            self._is_in_request = False
        with suppress(Exception):
            outcome.update(describe_response(responses[0]))
            states, growths = list_states(scope, self._queries), list_growths(scope, self._queries)
            self.send("request", **fields, outcome=outcome, states=states, growths=growths)

    async def _record_later(
        self, recording: tuple[Fields, Scope], send: Callable[[], Awaitable[object]]
    ) -> object:
        with self._record(recording) as responses:
            responses.append(await send())
        return responses[0]


def is_literal(value: object) -> bool:
    with suppress(Exception):
        return bool(ast.literal_eval(repr(value)) == value)
    return False
