"""Statements to run before a request, which give it another caller or other rows."""

from __future__ import annotations

import re
from collections.abc import Iterator

from codecraft_clients import ClientCall, application_of, is_async
from codecraft_frameworks import Fields, Untyped, import_if_used, import_line
from codecraft_scope import Entry, Scope

MAX_USERS = 3
MAX_ROLES = 4
MAX_MODELS = 4
MAX_STATES = 60
ROLE_NAME = re.compile(r"role|access|permission|admin|owner|read_?only|^(rw|level|can_\w+)$")


def extra_setup(name: str, *statements: str, **more: str) -> Fields:
    return {"name": name, "statements": statements, **more}


def django_rows(scope: Scope) -> list[Entry]:
    models = import_if_used("django.db.models")
    rows = [it for it in scope.entries if models and issubclass(type(it.value), models.Model)]
    return list({(type(it.value), it.value.pk): it for it in reversed(rows)}.values())[::-1]


def list_callers(call: ClientCall, scope: Scope, client: str) -> Iterator[Fields]:
    """Each has a new client, since a test's own may be shared with other tests."""
    if call.kind.style == "werkzeug":
        new = f"{client}.application.test_client()"
    elif call.is_django:
        new = f"type({client})()"
    elif "app" in vars(call.client):
        new = f"type({client})({client}.app, base_url=str({client}.base_url))"
    else:
        new = f"type({client})(transport={client}._transport, base_url={client}.base_url)"
    if call.is_django or application_of(call.client):
        yield extra_setup("an anonymous caller", f"anonymous = {new}", client="anonymous")

    auth = import_if_used("django.contrib.auth")
    if not call.is_django or not auth or is_async(call.client):
        return
    model = auth.get_user_model()
    logins = ["force_login", *(["force_authenticate"] if call.kind.style == "drf" else [])]
    new_client = [f"other_client = {new}", *(f"other_client.{it}(other_user)" for it in logins)]

    def caller(name: str, *statements: str, **more: str) -> Fields:
        return extra_setup(name, *statements, *new_client, client="other_client", **more)

    created = f'get_user_model().objects.create({model.USERNAME_FIELD}="another@example.com")'
    imported = "from django.contrib.auth import get_user_model"
    yield caller("a new user", imported, f"other_user = {created}")
    users = [it for it in django_rows(scope) if isinstance(it.value, model)][:MAX_USERS]
    yield from (caller(it.code, f"other_user = {it.code}") for it in users)
    for user in users:
        for relation, field, value in list(other_roles(user.value))[:MAX_ROLES]:
            rows, role = relation.related_model, f"{field}={value!r}"
            update = f"{rows.__name__}.objects.filter({relation.field.name}=other_user).update({role})"
            statements = import_line(rows), f"other_user = {user.code}", update
            yield caller(f"{user.code} with {role}", *statements, modelOrField=field)


def other_roles(user: Untyped) -> Iterator[tuple[Untyped, str, object]]:
    """The other values for a column such as `role`, in a row such as the user's membership."""
    for relation in user._meta.related_objects:
        model = relation.related_model
        for field in model._meta.concrete_fields:
            if not ROLE_NAME.search(field.name) or relation.many_to_many:
                continue
            is_flag = field.get_internal_type() == "BooleanField"
            choices = [True, False] if is_flag else [it for it, _ in field.flatchoices]
            rows = model._default_manager.filter(**{relation.field.name: user})
            held = list(rows.values_list(field.name, flat=True))
            others = (getattr(it, "value", it) for it in choices if held and it not in held)
            yield from ((relation, field.name, value) for value in others)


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
    """States that the database's own schema allows: no rows, and an empty or null column."""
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
            is_text = field.get_internal_type() in ("CharField", "TextField")
            for value in ["None"] * field.null + ['""'] * (is_text and field.blank):
                yield extra_setup(
                    f"{model.__name__}.{field.name} set to {value}",
                    import_line(model),
                    f"{model.__name__}.objects.update({field.name}={value})",
                    modelOrField=field.name,
                )


def sqlalchemy_states(scope: Scope) -> Iterator[Fields]:
    seen: set[type] = set()
    for entry in scope.entries:
        cls = type(entry.value)
        if cls in seen or not hasattr(cls, "__mapper__"):
            continue
        seen.add(cls)
        for name, column in cls.__mapper__.columns.items():
            has_default = getattr(column, "default", None) or getattr(column, "server_default", 0)
            if getattr(column, "nullable", False) and not has_default:
                yield extra_setup(
                    f"{entry.code}.{name} set to None",
                    "from sqlalchemy.orm import object_session",
                    f"{entry.code}.{name} = None",
                    f"object_session({entry.code}).commit()",
                    modelOrField=name,
                )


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
