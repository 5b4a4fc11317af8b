"""Statements to run before a request, which give it other rows to read."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from codecraft_frameworks import Fields, Untyped, import_if_used, import_line
from codecraft_scope import Entry, Scope

MAX_MODELS = 4
MAX_STATES = 200
#: Such a column takes any text, unlike one for an address or a key.
FREE_TEXT = re.compile(r"(^|_)(title|name|label|subject|description|text|body|note|comment)$")


def extra_setup(name: str, *statements: str, **more: str) -> Fields:
    return {"name": name, "statements": statements, **more}


def django_rows(scope: Scope) -> list[Entry]:
    models = import_if_used("django.db.models")
    rows = [it for it in scope.entries if models and issubclass(type(it.value), models.Model)]
    return list({(type(it.value), it.value.pk): it for it in reversed(rows)}.values())[::-1]


def sqlalchemy_rows(scope: Scope) -> list[Entry]:
    rows = [it for it in scope.entries if hasattr(type(it.value), "__mapper__")]
    return list({id(it.value): it for it in reversed(rows)}.values())[::-1]


def set_column(row: Entry, name: str, value: str) -> list[str]:
    if not hasattr(type(row.value), "__mapper__"):
        return [f"{row.code}.{name} = {value}", f"{row.code}.save()"]
    return [
        "from sqlalchemy.orm import object_session",
        f"{row.code}.{name} = {value}",
        f"object_session({row.code}).commit()",
    ]


def models_in(queries: list[str]) -> list[Untyped]:
    """The project's Django models that the queries read, the last ones first."""
    apps = import_if_used("django.apps")
    models = [it for it in apps.apps.get_models() if not it._meta.proxy] if apps else []
    read = [
        model
        for sql in reversed(queries)
        for model in models
        if f" FROM {model._meta.db_table} " in sql.replace('"', "").replace("`", "") + " "
        and not model.__module__.startswith("django.")
    ]
    return list(dict.fromkeys(read))[:MAX_MODELS]


def list_states(scope: Scope, queries: list[str]) -> list[Fields]:
    """States that the database's own schema allows: no rows, and unusual values in a column."""
    return [*django_states(models_in(queries)), *sqlalchemy_states(scope)][:MAX_STATES]


def django_states(models: list[Untyped]) -> Iterator[Fields]:
    for model in models:
        # A row such as a profile is made with the one that it belongs to, and so always exists.
        if not any(it.one_to_one for it in model._meta.concrete_fields):
            name = model.__name__
            delete = f"{name}.objects.all().delete()"
            yield extra_setup(f"no {name} rows", import_line(model), delete, modelOrField=name)
    for model in models:
        for field in model._meta.concrete_fields:
            name = field.name
            for value in django_values(field):
                yield extra_setup(
                    f"{model.__name__}.{name} set to {value}",
                    import_line(model),
                    f"{model.__name__}.objects.update({name}={value})",
                    modelOrField=name,
                    value=value,
                )


def django_values(field: Untyped) -> list[str]:
    """The source of each unusual value that the column may hold."""
    kind = field.get_internal_type()
    is_text = kind in ("CharField", "TextField")
    values = ["None"] * field.null + ['""'] * (is_text and field.blank)
    if field.choices:
        choices = (getattr(it, "value", it) for it, _ in field.flatchoices)
        values += [repr(it) for it in choices if type(it) in (str, int)]
    elif kind == "BooleanField":
        values.append(repr(field.default is not True))
    elif is_text:
        values += longest_text(field.name, field.max_length)
    elif re.search("Integer|Float|Decimal", kind) and field.editable and not field.unique:
        with suppress(Exception):
            field.run_validators(0)
            values.append("0")
    return values


def sqlalchemy_states(scope: Scope) -> Iterator[Fields]:
    first_rows = {type(it.value): it for it in reversed(sqlalchemy_rows(scope))}
    for row in reversed(first_rows.values()):
        for name, column in row.value.__mapper__.columns.items():
            for value in sqlalchemy_values(name, column):
                yield extra_setup(
                    f"{row.code}.{name} set to {value}",
                    *set_column(row, name, value),
                    modelOrField=name,
                    value=value,
                )


def sqlalchemy_values(name: str, column: Untyped) -> list[str]:
    has_default = getattr(column, "default", None) or getattr(column, "server_default", None)
    values = ["None"] * (getattr(column, "nullable", False) and has_default is None)
    if type(column.type).__name__ == "Boolean":
        values += ["True", "False"]
    return values + longest_text(name, getattr(column.type, "length", None))


def longest_text(name: str, max_length: int | None) -> list[str]:
    return [f'"x" * {max_length}'] if max_length and FREE_TEXT.search(name) else []


def list_growths(queries: list[str]) -> Iterator[Fields]:
    """Each adds a copy of a Django row, in a loop that counts in `number`."""
    for model in models_in(queries):
        meta = model._meta
        constraints = [getattr(it, "fields", ()) for it in meta.constraints]
        together = {name for names in (*meta.unique_together, *constraints) for name in names}
        imports, edits = [import_line(model)], ["row.pk = None", "row._state.adding = True"]
        for field in meta.concrete_fields:
            kind, target = field.get_internal_type(), f"row.{field.name}"
            if field.primary_key or not (field.unique or field.name in together):
                continue
            if kind == "UUIDField":
                imports.append("from uuid import uuid4")
                edits.append(f"{target} = uuid4()")
            elif kind in ("CharField", "SlugField", "TextField"):
                edits.append(f'{target} = f"{{number}}{{{target}}}"[:{field.max_length or ""}]')
        copy = [f"row = {model.__name__}.objects.last()", *edits, "row.save()"]
        yield extra_setup(f"{model.__name__}", *imports, *copy)
