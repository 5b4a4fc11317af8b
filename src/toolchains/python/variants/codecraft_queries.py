"""Watches the SQL that Django and SQLAlchemy send."""

from __future__ import annotations

from contextlib import suppress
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


def roll_back_failed_sessions() -> None:
    """After a failed write, a SQLAlchemy session that tests share would fail every later one."""
    sessions = getattr(import_if_used("sqlalchemy.orm.session"), "_sessions", {})
    for session in list(sessions.values()):
        with suppress(Exception):
            if not session.is_active:
                session.rollback()
