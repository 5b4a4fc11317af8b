"""Changes plain data into data of the same type that is likely to lie on some edge."""

from __future__ import annotations

import math
from random import Random
from typing import Any, Callable

from codecraft_compare.change.tokens import Tokens
from codecraft_compare.search.pool import Pool
from codecraft_compare.search.texts import TextMutator

MOST_ITEMS = 300
MOST_NUMBER = 10**40
SMALL = (0, 0, 0, 1, 1, -1, -1, 2, 3, -2)
ROUND = (7, 12, 13, 24, 28, 29, 30, 31, 59, 60, 100, 127, 128, 255, 256, 365, 1000, 1024, 3600)
#: For a value whose type nothing is known of, or whose type is to be got wrong.
ASSORTED = (None, None, 0, 1, -1, 2, 0.5, True, False, "", "a", b"", b"a", [], [1], (), {})


class ValueMutator:
    def __init__(self, random: Random, tokens: Tokens, pool: Pool) -> None:
        self._random = random
        self._numbers = tokens.numbers
        self._pool = pool
        self.texts = TextMutator(random, tokens.strings, pool.values_of(str), self._integer)
        #: Set once a mutation has gone beyond the types that the input had.
        self.has_strayed = False

    def mutate(self, value: Any) -> Any:
        kind = type(value)
        if kind is bool:
            return not value
        if kind is str:
            return self.texts.mutate(value)
        if kind is bytes:
            return self.texts.mutate(value.decode("latin-1")).encode("latin-1", "replace")
        if kind in (int, float):
            return self._integer(value) if kind is int else self._float(value)
        if kind is dict:
            return self._dictionary(value)
        if kind in (list, tuple, set, frozenset):
            return self._collection(value)
        return self.stray(value)

    def stray(self, value: Any) -> Any:
        """A value of another type. What it shows may be listed, but is never called a bug."""
        self.has_strayed = True
        random = self._random
        if random.random() < 0.5:
            return random.choice(ASSORTED)
        if type(value) in (int, float):
            odd = random.choice((math.inf, -math.inf, math.nan))
            return random.choice((self._float(float(min(value, MOST_NUMBER))), str(value), odd))
        if type(value) is str:
            return random.choice((value.encode("utf-8", "replace"), [value]))
        if type(value) in (list, tuple):
            return random.choice((tuple(value), list(value), [value], [*value, None]))
        return random.choice(self._pool.values_of(random.choice((str, int, list))) or ASSORTED)

    def _harvested(self) -> float:
        return self._random.choice(self._numbers or ROUND)

    def _integer(self, value: int) -> int:
        random = self._random
        harvested = self._harvested()
        edge = int(harvested) if math.isfinite(harvested) else 0
        nudge = random.choice((-1, 0, 1))
        choices: list[Callable[[], int]] = [
            lambda: random.choice(SMALL),
            lambda: random.choice(SMALL),
            lambda: random.randint(-12, 12),
            lambda: random.randint(0, 130),
            lambda: -value,
            lambda: -abs(value) - random.choice((1, 10, abs(value))),
            lambda: value + random.choice((-2, -1, 1, 2, 10, 100)),
            lambda: random.choice((value * 2, value // 2, value * 10, value // 10)),
            lambda: edge + nudge,
            lambda: edge * random.choice((1, 2, 10, edge, value, -1)) + nudge,
            lambda: random.choice(ROUND) + nudge,
            lambda: random.choice((10, 10, 2, 1024)) ** self._exponent(value) + nudge,
        ]
        return max(-MOST_NUMBER, min(random.choice(choices)(), MOST_NUMBER))

    def _exponent(self, value: float) -> int:
        """Mostly near the value's own size, since a count in the millions only wastes the budget."""
        most = 36 if self._random.random() < 0.08 else len(str(int(abs(value)))) + 2
        return self._random.randint(1, most)

    def _float(self, value: float) -> float:
        random = self._random
        if not math.isfinite(value) or abs(value) > MOST_NUMBER:
            return 1.5
        power = 10.0 ** random.randint(-6, 9)
        choices: list[Callable[[], float]] = [
            lambda: random.choice((0.0, 0.0, 1.0, -1.0, 0.5, -0.5, 0.1, 1e-9, 1e16, 1e30)),
            lambda: -value,
            lambda: float(self._integer(int(value))),
            lambda: self._integer(int(value)) + random.choice((0.5, 0.25, 0.05, 0.999, 0.001)),
            lambda: value * power,
            lambda: power * (1 - 10.0 ** -random.randint(2, 6)),
            lambda: self._harvested() * random.choice((1, 1, 0.9999, 1.0001)),
            lambda: round(random.uniform(-100, 100), random.randint(1, 3)),
        ]
        return float(f"{random.choice(choices)():.12g}")

    def _collection(self, value: Any) -> Any:
        random, kind = self._random, type(value)
        items = list(value) if kind in (list, tuple) else sorted(value, key=repr)
        is_record = len({type(item) for item in items}) > 1 or (kind is tuple and len(items) < 4)
        if items and random.random() < (0.8 if is_record else 0.45):
            at = random.randrange(len(items))
            items[at] = self.mutate(items[at])
        else:
            # A pair, or a row of mixed types, has a shape that callers keep to.
            self.has_strayed |= is_record or not items
            items = self._reshaped(items) if items else [random.choice(ASSORTED)]
        try:
            return kind(items[:MOST_ITEMS])
        except TypeError:
            return value

    def _reshaped(self, items: list[Any]) -> list[Any]:
        random = self._random
        at = random.randrange(len(items))
        item, before, after = items[at], items[:at], items[at + 1 :]
        choices: list[Callable[[], list[Any]]] = [
            lambda: [],
            lambda: [item],
            lambda: [*before, *after],
            lambda: random.choice((before, after, items[:2])),
            lambda: [*before, item, item, *after],
            lambda: [*items, item],
            lambda: [*items, self.mutate(item)],
            lambda: [self.mutate(item), *items],
            lambda: [self.mutate(each) for each in items[:8]],
            lambda: random.choice((items[::-1], random.sample(items, len(items)))),
            lambda: items * random.choice((2, 2, 3, 10, 50)),
        ]
        return random.choice(choices)()

    def _dictionary(self, value: dict[Any, Any]) -> dict[Any, Any]:
        random = self._random
        if not value:
            self.has_strayed = True
            return {self.texts.mutate("a"): random.choice(ASSORTED)}
        key = random.choice(list(value))
        others = {name: item for name, item in value.items() if name is not key}
        donors = self._pool.values_of(dict)
        choices: list[Callable[[], dict[Any, Any]]] = [
            *[lambda: {**value, key: self.mutate(value[key])}] * 5,
            lambda: {},
            lambda: others,
            lambda: {**others, key: value[key]},
            lambda: {**others, self.mutate(key): value[key]},
            lambda: {**value, self.mutate(key): value[key]},
            lambda: self._nested(value, key, random.choice(donors or [value]), others),
        ]
        try:
            return random.choice(choices)()
        except TypeError:
            return value

    def _nested(self, value: dict[Any, Any], key: Any, donor: Any, others: Any) -> dict[Any, Any]:
        self.has_strayed = True
        inner = self._random.choice(
            (donor, value, [donor], [value], [value[key]], self.stray(value[key]))
        )
        return self._random.choice(({**others, key: inner}, {**value, **donor}))
