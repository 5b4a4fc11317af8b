"""Statements to run before a request, which give it other rows, whichever library holds them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

import codecraft_django_rows
import codecraft_sqlalchemy_rows
from codecraft_frameworks import Fields, Untyped
from codecraft_rows import extra_setup
from codecraft_scope import Scope

LIBRARIES: tuple[Untyped, ...] = (codecraft_django_rows, codecraft_sqlalchemy_rows)
MAX_STATES = 200
MAX_OWNED = 4
MAX_OWNERS = 2


def list_states(scope: Scope, queries: list[str]) -> list[Fields]:
    """States that the database's own schema allows: no rows, and unusual values in a column."""
    return gather(it.list_states(scope, queries) for it in LIBRARIES)[:MAX_STATES]


def list_growths(scope: Scope, queries: list[str]) -> list[Fields]:
    """Each adds a copy of a row, in a loop that counts in `number`."""
    return gather(it.list_growths(scope, queries) for it in LIBRARIES)


def list_owners(scope: Scope) -> list[Fields]:
    """Each gives a row of the request to someone else, which works however callers log in."""
    return gather(other_owners(scope, it) for it in LIBRARIES)


def other_owners(scope: Scope, library: Untyped) -> Iterator[Fields]:
    rows = library.list_rows(scope)
    asked = [it for it in rows if any(used.code.startswith(f"{it.code}.") for used in scope.used)]
    for row in asked or rows[:MAX_OWNED]:
        for attribute, model, key in library.owners_of(row):
            others = [it for it in rows if isinstance(it.value, model) and it is not row]
            for other in [it for it in others if library.key_of(it.value) != key][:MAX_OWNERS]:
                statements = f"{row.code}.{attribute} = {other.code}", *library.save(row)
                yield extra_setup(f"{row.code} given to {other.code}", *statements)


def gather(sources: Iterator[Iterator[Fields]]) -> list[Fields]:
    """Keeps what each yields before it fails, as it may with an unusual model or version."""
    found: list[Fields] = []
    for source in sources:
        with suppress(Exception):
            found.extend(source)
    return found
