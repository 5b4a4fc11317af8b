"""What the writers of statements for Django's rows and for SQLAlchemy's have in common."""

from __future__ import annotations

import re
from typing import NamedTuple

from codecraft_frameworks import Fields, Untyped

MAX_MODELS = 4
#: Such a column takes any text, unlike one for an address or a key.
FREE_TEXT = re.compile(r"(^|_)(title|name|label|subject|description|text|body|note|comment)$")
READ_TABLE = re.compile(r"\b(?:FROM|JOIN) [\"`]?(\w+)")


class RowOwner(NamedTuple):
    """A row that another belongs to."""

    attribute: str
    model: type
    key: object


def extra_setup(name: str, *statements: str, **more: object) -> Fields:
    return {"name": name, "statements": statements, **more}


def read_by(queries: list[str], models_by_table: dict[str, Untyped]) -> list[Untyped]:
    """The models that the queries read, the last ones first."""
    tables = [name for sql in reversed(queries) for name in READ_TABLE.findall(sql)]
    found = [models_by_table[it] for it in dict.fromkeys(tables) if it in models_by_table]
    return found[:MAX_MODELS]


def longest_text(name: str, max_length: int | None) -> list[str]:
    return [f'"x" * {max_length}'] if max_length and FREE_TEXT.search(name) else []
