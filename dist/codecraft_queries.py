"""Watches the SQL that Django and SQLAlchemy send."""

from __future__ import annotations

from typing import Callable

from codecraft_frameworks import Untyped, import_if_used


def watch_queries(report: Callable[[str, str], None]) -> None:
    """`report` takes the library's name and the statement, in whichever thread sent it."""
    utils = import_if_used("django.db.backends.utils")
    if utils:
        execute = utils.CursorWrapper._execute

        def execute_and_report(cursor: Untyped, sql: object, *rest: object) -> object:
            report("django", str(sql))
            return execute(cursor, sql, *rest)

        utils.CursorWrapper._execute = execute_and_report

    event, engine = import_if_used("sqlalchemy.event"), import_if_used("sqlalchemy.engine")
    if event and engine:

        def before_execute(_connection: object, _cursor: object, sql: str, *_rest: object) -> None:
            report("sqlalchemy", sql)

        event.listen(engine.Engine, "before_cursor_execute", before_execute)
