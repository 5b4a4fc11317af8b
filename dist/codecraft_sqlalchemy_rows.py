"""Writes statements that change the rows of a project that uses SQLAlchemy or SQLModel."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from textwrap import indent
from typing import NamedTuple

from codecraft_frameworks import Fields, Untyped, import_if_used, import_line
from codecraft_rows import MAX_MODELS, RowOwner, extra_setup, longest_text, read_by
from codecraft_scope import Entry, Scope

OBJECT_SESSION = "from sqlalchemy.orm import object_session"


class SessionCode(NamedTuple):
    """How a test can get at a session."""

    code: str
    imports: tuple[str, ...] = ()
    #: The `with` statement that it needs, if any.
    context: str = ""

    def committing(self, model: type, *statements: str) -> list[str]:
        body = [*statements, f"{self.code}.commit()"]
        within = "\n".join([self.context, indent("\n".join(body), "    ")])
        return [import_line(model), *self.imports, *([within] if self.context else body)]


def list_rows(scope: Scope) -> list[Entry]:
    rows = [it for it in scope.entries if hasattr(type(it.value), "__mapper__")]
    return list({id(it.value): it for it in reversed(rows)}.values())[::-1]


def owners_of(row: Entry) -> Iterator[RowOwner]:
    for name, relation in row.value.__mapper__.relationships.items():
        if relation.direction.name == "MANYTOONE":
            yield RowOwner(name, relation.mapper.class_, key_of(getattr(row.value, name)))


def key_of(row: Untyped) -> object:
    return row and row._sa_instance_state.identity


def save(row: Entry) -> list[str]:
    return [OBJECT_SESSION, f"object_session({row.code}).commit()"]


def all_models() -> dict[str, Untyped]:
    """By the names of their tables."""
    registries = getattr(import_if_used("sqlalchemy.orm.mapper"), "_mapper_registries", ())
    classes = (mapper.class_ for registry in list(registries) for mapper in registry.mappers)
    importable = (it for it in classes if hasattr(sys.modules.get(it.__module__), it.__name__))
    return {it.__table__.name: it for it in importable if hasattr(it, "__table__")}


def find_session(scope: Scope, model: type) -> SessionCode | None:
    """The test's own, or else that of an extension such as Flask-SQLAlchemy."""
    orm = import_if_used("sqlalchemy.orm")
    for entry in scope.entries:
        if issubclass(type(entry.value), (orm.Session, orm.scoped_session)):
            return SessionCode(entry.code)
    for name, value in vars(sys.modules[model.__module__]).items():
        if type(value).__name__ in ("SQLAlchemy", "Alchemical"):
            clients = (it.code for it in scope.entries if type(it.value).__name__ == "FlaskClient")
            is_active = import_if_used("flask").has_app_context()
            context = "" if is_active else f"with {next(clients)}.application.app_context():"
            imported = f"from {model.__module__} import {name}"
            return SessionCode(f"{name}.session", (imported,), context)
    attached = (it for it in list_rows(scope) if orm.object_session(it.value))
    return next(
        (SessionCode(f"object_session({it.code})", (OBJECT_SESSION,)) for it in attached), None
    )


def models_in(scope: Scope, queries: list[str]) -> list[tuple[Untyped, SessionCode]]:
    models = all_models()
    # A session that the test shares with the application gives out loaded rows with no query.
    held = [type(it.value) for it in list_rows(scope) if type(it.value) in models.values()]
    used = list(dict.fromkeys([*read_by(queries, models), *held]))[:MAX_MODELS]
    found = ((it, find_session(scope, it)) for it in used)
    return [(model, session) for model, session in found if session]


def list_states(scope: Scope, queries: list[str]) -> Iterator[Fields]:
    tables = [it.__table__ for it in all_models().values()]
    referenced = {key.column.table.name for table in tables for key in table.foreign_keys}
    for model, session in models_in(scope, queries):
        name, rows = model.__name__, f"{session.code}.query({model.__name__})"
        # SQLite would let a row stay although the one that it belongs to has gone.
        if model.__table__.name not in referenced:
            delete = f"for row in {rows}.all():\n    {session.code}.delete(row)"
            statements = session.committing(model, delete)
            yield extra_setup(f"no {name} rows", *statements, modelOrField=name)
        for key, column in model.__mapper__.columns.items():
            for value in unusual_values(key, column):
                yield extra_setup(
                    f"{name}.{key} set to {value}",
                    *session.committing(model, f'{rows}.update({{"{key}": {value}}})'),
                    modelOrField=key,
                    value=value,
                    isUnrealistic=value == "None" and not is_declared_optional(model, key, column),
                )


def unusual_values(name: str, column: Untyped) -> list[str]:
    """The source of each unusual value that the column may hold."""
    has_default = getattr(column, "default", None) or getattr(column, "server_default", None)
    is_optional = getattr(column, "nullable", False) and not getattr(column, "foreign_keys", None)
    values = ["None"] * (is_optional and has_default is None)
    if type(column.type).__name__ == "Boolean":
        values += ["True", "False"]
    values += map(repr, getattr(column.type, "enums", ()))
    return values + longest_text(name, getattr(column.type, "length", None))


def is_declared_optional(model: type, name: str, column: Untyped) -> bool:
    """A plain `Column` allows null unless it is told not to, so many that do are never null."""
    is_annotated = any(name in getattr(it, "__annotations__", ()) for it in model.__mro__)
    return is_annotated or getattr(column, "_user_defined_nullable", None) is True


def list_growths(scope: Scope, queries: list[str]) -> Iterator[Fields]:
    models = all_models()
    for model, session in models_in(scope, queries):
        read, insert = copy_row(model, session, "row")
        yield extra_setup(model.__name__, *session.committing(model, *read, insert))
        # A session loads a row only once, however many others refer to it.
        for key in sorted(model.__table__.foreign_keys, key=lambda it: it.parent.name):
            parent = models.get(key.column.table.name)
            if parent:
                read_parent, insert_parent = copy_row(parent, session, "parent")
                link = f'row["{key.parent.name}"] = {insert_parent}.inserted_primary_key[0]'
                statements = session.committing(model, *read_parent, *read, link, insert)
                name = f"{model.__name__} and {parent.__name__}"
                yield extra_setup(name, import_line(parent), *statements)


def copy_row(model: Untyped, session: SessionCode, name: str) -> tuple[list[str], str]:
    """The statements that put a new row in the variable `name`, and the call that inserts it."""
    table = f"{model.__name__}.__table__"
    read = [f"{name} = dict({session.code}.execute({table}.select()).mappings().first())"]
    for column in model.__table__.columns:
        target = f'{name}["{column.name}"]'
        if column.primary_key and not column.foreign_keys:
            read.append(f"del {target}")
        elif column.unique and hasattr(column.type, "length"):
            read.append(f"{target} = {target} and str(number) + {target}")
    return read, f"{session.code}.execute({table}.insert().values({name}))"
