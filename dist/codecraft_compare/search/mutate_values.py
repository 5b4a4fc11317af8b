"""Mutates plain data into data of the same type that is likely to hit an edge case."""

from __future__ import annotations

import math
from random import Random
from typing import Callable, TypeVar

from ..change.source_tokens import Tokens
from ..core.literals import has_fixed_shape, ordered_items, to_source
from ..core.records import Example
from .argument_pool import ArgumentPool
from .mutate_strings import TextMutator

Item = TypeVar("Item")
MAX_ITEMS = 300
MAX_NUMBER = 10**40
MAX_CAUTIOUS_NUMBER = 2000
SMALL = (0, 0, 0, 1, 1, -1, -1, 2, 3, -2)
ROUND = (7, 12, 13, 24, 28, 29, 30, 31, 59, 60, 100, 127, 128, 255, 256, 365, 1000, 1024, 3600)
#: Values to try where the type is unknown, or is meant to be wrong.
MIXED_VALUES: tuple[object, ...] = (
    None,
    None,
    0,
    1,
    -1,
    2,
    0.5,
    True,
    False,
    "",
    "a",
    b"",
    b"a",
    [],
    [1],
    (),
    {},
)
#: Objects of the standard library that callers pass in place of plain data.
NUMBER_LOOKALIKES = (
    Example("Decimal('{}')", ("from decimal import Decimal",)),
    Example("Fraction('{}')", ("from fractions import Fraction",)),
)
SEQUENCE_LOOKALIKES = (
    *[Example("iter({})")] * 3,
    Example("deque({})", ("from collections import deque",)),
    Example("range(len({}))"),
)
LOOKALIKES: dict[type, tuple[Example, ...]] = {
    int: NUMBER_LOOKALIKES,
    float: NUMBER_LOOKALIKES,
    str: (Example("Path({})", ("from pathlib import Path",)),),
    bytes: (Example("bytearray({})"), Example("memoryview({})")),
    list: SEQUENCE_LOOKALIKES,
    tuple: SEQUENCE_LOOKALIKES,
    dict: (
        Example("MappingProxyType({})", ("from types import MappingProxyType",)),
        Example("defaultdict(list, {})", ("from collections import defaultdict",)),
        Example("list({}.items())"),
    ),
}


def lookalikes_of(value: object) -> list[Example]:
    templates = LOOKALIKES.get(type(value), ())
    return [it._replace(source=it.source.format(to_source(value))) for it in templates]


class ValueMutator:
    def __init__(self, random: Random, tokens: Tokens, pool: ArgumentPool) -> None:
        self._random = random
        self._numbers = tokens.numbers
        self._pool = pool
        self.texts = TextMutator(random, tokens.strings, pool.values_of(str), self._integer)
        #: Set once a mutation has used a type that the input did not have.
        self.has_guessed = False
        #: The current program's sizes and numbers, which an index or a limit may depend on.
        self.nearby: list[int] = []
        #: Set once several mutants have timed out, which large numbers may have caused.
        self.avoids_large = False

    def mutate(self, value: object) -> object:
        if isinstance(value, bool):
            return not value
        if isinstance(value, str):
            return self.texts.mutate(value)
        if isinstance(value, bytes):
            return self.texts.mutate(value.decode("latin-1")).encode("latin-1", "replace")
        if isinstance(value, (int, float)):
            return self._integer(value) if isinstance(value, int) else self._float(value)
        try:
            if isinstance(value, dict):
                return self._dictionary(value)
            if isinstance(value, (list, tuple, set, frozenset)):
                items = self._items(ordered_items(value), keeps_shape=has_fixed_shape(value))
                return type(value)(items)
        except TypeError:
            # A list cannot be a key, or a member of a set.
            return value
        return self.other_type(value)

    def crossover(self, own: object, other: object) -> object:
        """Joins the start of one list or document to the end of another, or returns the other."""
        if self._random.random() < 0.3:
            return other
        if isinstance(own, list) and isinstance(other, list):
            return self._joined(own, other)
        if isinstance(own, str) and isinstance(other, str) and "\n" in own + other:
            return "\n".join(self._joined(own.split("\n"), other.split("\n")))
        return other

    def _joined(self, first: list[Item], second: list[Item]) -> list[Item]:
        end = self._random.choice((len(first), self._random.randint(0, len(first))))
        start = self._random.choice((0, self._random.randint(0, len(second))))
        return [*first[:end], *second[start:]][:MAX_ITEMS]

    def other_type(self, value: object) -> object:
        """A difference on a value of another type may be listed, but is never called a bug."""
        self.has_guessed = True
        random = self._random
        if random.random() < 0.5:
            return random.choice(MIXED_VALUES)
        if isinstance(value, (int, float)):
            odd = random.choice((math.inf, -math.inf, math.nan))
            return random.choice((self._float(float(min(value, MAX_NUMBER))), str(value), odd))
        if isinstance(value, str):
            return random.choice((value.encode("utf-8", "replace"), [value]))
        if isinstance(value, (list, tuple)):
            return random.choice((tuple(value), list(value), [value], [*value, None]))
        kind: type[object] = random.choice((str, int, list))
        return random.choice(self._pool.values_of(kind) or MIXED_VALUES)

    def _source_number(self) -> float:
        return self._random.choice(self._numbers or ROUND)

    def _integer(self, value: int) -> int:
        random = self._random
        from_code = self._source_number()
        edge = int(from_code) if math.isfinite(from_code) else 0
        offset = random.choice((-1, 0, 1))
        choices: list[Callable[[], int]] = [
            lambda: random.choice(SMALL),
            lambda: random.choice(SMALL),
            lambda: random.randint(-12, 12),
            lambda: random.randint(0, 130),
            lambda: -value,
            lambda: -abs(value) - random.choice((1, 10, abs(value))),
            lambda: value + random.choice((-2, -1, 1, 2, 10, 100)),
            lambda: random.choice((value * 2, value // 2, value * 10, value // 10)),
            lambda: edge + offset,
            lambda: random.choice(self.nearby or SMALL) * random.choice((1, -1, 2, -2)) + offset,
            lambda: edge * random.choice((1, 2, 10, edge, value, -1)) + offset,
            lambda: random.choice(ROUND) + offset,
            lambda: random.choice((10, 10, 2, 1024)) ** self._exponent(value) + offset,
        ]
        number = random.choice(choices)()
        limit = (
            max(MAX_CAUTIOUS_NUMBER, *(3 * abs(it) for it in (value, *self.nearby)))
            if self.avoids_large and random.random() < 0.95
            else MAX_NUMBER
        )
        return number if abs(number) <= limit else random.choice(SMALL)

    def _exponent(self, value: float) -> int:
        """Stays mostly near the value's own size, since a count in the millions wastes time."""
        limit = 36 if self._random.random() < 0.08 else len(str(int(abs(value)))) + 2
        return self._random.randint(1, limit)

    def _float(self, value: float) -> float:
        random = self._random
        if not math.isfinite(value) or abs(value) > MAX_NUMBER:
            return 1.5
        power = 10.0 ** random.randint(-6, 9)
        choices: list[Callable[[], float]] = [
            lambda: random.choice((0.0, 0.0, 1.0, -1.0, 0.5, -0.5, 0.1, 1e-9, 1e16, 1e30)),
            lambda: -value,
            lambda: float(self._integer(int(value))),
            lambda: self._integer(int(value)) + random.choice((0.5, 0.25, 0.05, 0.999, 0.001)),
            lambda: value * power,
            lambda: power * (1 - 10.0 ** -random.randint(2, 6)),
            lambda: self._source_number() * random.choice((1, 1, 0.9999, 1.0001)),
            lambda: round(random.uniform(-100, 100), random.randint(1, 3)),
        ]
        return float(f"{random.choice(choices)():.12g}")

    def _items(self, items: list[object], *, keeps_shape: bool) -> list[object]:
        random = self._random
        if items and random.random() < (0.8 if keeps_shape else 0.45):
            at = random.randrange(len(items))
            return [*items[:at], self.mutate(items[at]), *items[at + 1 :]]
        self.has_guessed |= keeps_shape or not items
        return self._reshaped(items)[:MAX_ITEMS] if items else [random.choice(MIXED_VALUES)]

    def _reshaped(self, items: list[object]) -> list[object]:
        random = self._random
        at = random.randrange(len(items))
        item, before, after = items[at], items[:at], items[at + 1 :]
        choices: list[Callable[[], list[object]]] = [
            lambda: [],
            lambda: [item],
            lambda: [*before, *after],
            lambda: random.choice((before, after, items[:2])),
            lambda: [*before, item, item, *after],
            lambda: [*items, item],
            lambda: [*items, self.mutate(item)],
            lambda: [self.mutate(item), *items],
            *[lambda: [*before, self._borrowed(item), item, *after]] * 2,
            lambda: [*items, self._borrowed(item)],
            lambda: [*before, self._borrowed(item), *after],
            lambda: [self.mutate(each) for each in items[:8]],
            lambda: random.choice((items[::-1], random.sample(items, len(items)))),
            lambda: items * random.choice((2, 2, 2, 3, 3, 10, 30)),
        ]
        return random.choice(choices)()

    def _borrowed(self, item: object) -> object:
        """An item of the same type from another list."""
        donors = [it for it in self._pool.values_of(list) if it and type(it[0]) is type(item)]
        donor = self._random.choice(donors or [[item]])
        return self._random.choice([each for each in donor if type(each) is type(item)])

    def _dictionary(self, value: dict[object, object]) -> dict[object, object]:
        random = self._random
        if not value:
            self.has_guessed = True
            return {self.texts.mutate("a"): random.choice(MIXED_VALUES)}
        key = random.choice(list(value))
        others = {name: item for name, item in value.items() if name is not key}
        choices: list[Callable[[], dict[object, object]]] = [
            *[lambda: {**value, key: self.mutate(value[key])}] * 5,
            lambda: {},
            lambda: others,
            lambda: {**others, key: value[key]},
            lambda: {**others, self.mutate(key): value[key]},
            lambda: {**value, self.mutate(key): value[key]},
            lambda: self._nested(value, key),
        ]
        return random.choice(choices)()

    def _nested(self, value: dict[object, object], key: object) -> dict[object, object]:
        """Puts a structure in place of one value, or adds another dictionary's items."""
        random = self._random
        donor = random.choice(self._pool.values_of(dict) or [value])
        other = self.other_type(value[key])
        inner = random.choice((donor, value, [donor], [value], [value[key]], other))
        return random.choice(({**value, key: inner}, {**value, **donor}))
