"""Statements to run before a request, which make its caller someone else."""

from __future__ import annotations

import re
from collections.abc import Iterator

from codecraft_clients import ClientCall, application_of, is_async
from codecraft_django_rows import list_rows
from codecraft_frameworks import Fields, Untyped, import_if_used, import_line
from codecraft_rows import extra_setup
from codecraft_scope import Scope

MAX_USERS = 3
MAX_ROLES = 4
ROLE_NAME = re.compile(r"role|access|permission|admin|owner|read_?only|^(rw|level|can_\w+)$")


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

    def caller(name: str, *statements: str, **more: object) -> Fields:
        return extra_setup(name, *statements, *new_client, client="other_client", **more)

    created = f'get_user_model().objects.create({model.USERNAME_FIELD}="another@example.com")'
    imported = "from django.contrib.auth import get_user_model"
    # Signing up may make other rows too, such as a profile.
    yield caller("a new user", imported, f"other_user = {created}", isUnrealistic=True)
    users = [it for it in list_rows(scope) if isinstance(it.value, model)][:MAX_USERS]
    yield from (caller(it.code, f"other_user = {it.code}") for it in users)
    for user in users:
        for relation, field, value in list(other_roles(user.value))[:MAX_ROLES]:
            rows, role = relation.related_model, f"{field}={value!r}"
            update = (
                f"{rows.__name__}.objects.filter({relation.field.name}=other_user).update({role})"
            )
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
