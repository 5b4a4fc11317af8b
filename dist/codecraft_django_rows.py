"""Writes statements that change the rows of a Django project."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from codecraft_frameworks import Fields, Untyped, import_if_used, import_line
from codecraft_rows import RowOwner, extra_setup, longest_text, read_by
from codecraft_scope import Entry, Scope

MANY_ROWS = 5


def list_rows(scope: Scope) -> list[Entry]:
    models = import_if_used("django.db.models")
    rows = [it for it in scope.entries if models and issubclass(type(it.value), models.Model)]
    return list({(type(it.value), it.value.pk): it for it in reversed(rows)}.values())[::-1]


def owners_of(row: Entry) -> Iterator[RowOwner]:
    for field in row.value._meta.concrete_fields:
        if field.many_to_one:
            yield RowOwner(field.name, field.related_model, getattr(row.value, field.attname))


def key_of(row: Untyped) -> object:
    return row.pk


def save(row: Entry) -> list[str]:
    return [f"{row.code}.save()"]


def models_in(queries: list[str]) -> list[Untyped]:
    apps = import_if_used("django.apps")
    models = [it for it in apps.apps.get_models() if not it._meta.proxy] if apps else []
    own = [it for it in models if not it.__module__.startswith("django.")]
    return read_by(queries, {it._meta.db_table: it for it in own})


def list_states(_scope: Scope, queries: list[str]) -> Iterator[Fields]:
    models = models_in(queries)
    for model in models:
        # A row such as a profile is made with the one that it belongs to, and so always exists.
        if not any(it.one_to_one for it in model._meta.concrete_fields):
            name = model.__name__
            delete = f"{name}.objects.all().delete()"
            yield extra_setup(f"no {name} rows", import_line(model), delete, modelOrField=name)
    for model in models:
        for field in model._meta.concrete_fields:
            name = field.name
            for value in unusual_values(field):
                yield extra_setup(
                    f"{model.__name__}.{name} set to {value}",
                    import_line(model),
                    f"{model.__name__}.objects.update({name}={value})",
                    modelOrField=name,
                    value=value,
                )


def unusual_values(field: Untyped) -> list[str]:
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


def list_growths(_scope: Scope, queries: list[str]) -> Iterator[Fields]:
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
        name = model.__name__
        yield extra_setup(name, *imports, *copy)
        # A page that is full already shows no more rows, however many are added.
        if model._default_manager.count() >= MANY_ROWS:
            keep_one = f"{name}.objects.exclude(pk={name}.objects.first().pk).delete()"
            yield extra_setup(name, *imports, *copy, once=[import_line(model), keep_one])
