"""Objects of the standard library that callers pass in place of plain data."""

from __future__ import annotations

from codecraft_compare.core.literals import spell
from codecraft_compare.core.records import Example

NUMBERS = (
    Example("Decimal('{}')", ("from decimal import Decimal",)),
    Example("Fraction('{}')", ("from fractions import Fraction",)),
)
SEQUENCES = (
    *[Example("iter({})")] * 3,
    Example("deque({})", ("from collections import deque",)),
    Example("range(len({}))"),
)
LIKENESSES: dict[type, tuple[Example, ...]] = {
    int: NUMBERS,
    float: NUMBERS,
    str: (Example("Path({})", ("from pathlib import Path",)),),
    bytes: (Example("bytearray({})"), Example("memoryview({})")),
    list: SEQUENCES,
    tuple: SEQUENCES,
    dict: (
        Example("MappingProxyType({})", ("from types import MappingProxyType",)),
        Example("defaultdict(list, {})", ("from collections import defaultdict",)),
        Example("list({}.items())"),
    ),
}


def likenesses_of(value: object) -> list[Example]:
    templates = LIKENESSES.get(type(value), ())
    return [it._replace(source=it.source.format(spell(value))) for it in templates]
