"""Keeps one variant from failing later ones, in a SQLAlchemy suite that never resets its rows."""

from __future__ import annotations

from contextlib import suppress

from codecraft_frameworks import Untyped, import_if_used


class SharedDatabase:
    def __init__(self) -> None:
        self._module = import_if_used("sqlalchemy.orm.session")
        self._saved: list[tuple[Untyped, Untyped, Untyped]] = []
        with suppress(Exception):
            listen = import_if_used("sqlalchemy.event").listen
            listen(self._module.Session, "do_orm_execute", self._save_table)

    def _save_table(self, execution: Untyped) -> None:
        """Notes the rows before a statement that updates all of them."""
        with suppress(Exception):
            if execution.is_update and execution.statement.whereclause is None:
                session, table = execution.session, execution.bind_mapper.local_table
                rows = session.execute(table.select()).mappings().all()
                self._saved.append((session, table, rows))

    def restore_tables(self) -> None:
        while self._saved:
            session, table, rows = self._saved.pop()
            # A suite that does reset its rows may have dropped the table by now.
            with suppress(Exception):
                try:
                    for row in rows:
                        keys = (column == row[column.name] for column in table.primary_key)
                        session.execute(table.update().where(*keys).values(dict(row)))
                    session.commit()
                finally:
                    session.rollback()

    def roll_back_failed_sessions(self) -> None:
        for session in list(getattr(self._module, "_sessions", {}).values()):
            with suppress(Exception):
                if not session.is_active:
                    session.rollback()
