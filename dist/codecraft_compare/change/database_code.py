"""Recognises the functions that cannot run without the database of the project's tests."""

from __future__ import annotations

import ast
import re

from .changed_functions import Target

DATABASE_IMPORT = re.compile(r"(django|sqlalchemy|sqlmodel|flask_sqlalchemy)\b|.*\.db$")
DATABASE_NAMES = frozenset(("objects", "session", "db", "query", "request", "current_user"))


def needs_database(target: Target) -> bool:
    module = target.head.module
    sources = (source for each in module.bindings.values() for source in each)
    imported = (it.name.lstrip(".") for it in sources if isinstance(it, ast.alias))
    is_used = not DATABASE_NAMES.isdisjoint(module.mentions[target.name])
    return is_used and any(map(DATABASE_IMPORT.match, imported))
