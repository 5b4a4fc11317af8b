"""Changes plain data into data of the same type that is likely to lie on some edge."""

from __future__ import annotations

import math
from random import Random
from typing import Callable, TypeVar

from codecraft_compare.change.tokens import Tokens
from codecraft_compare.core.literals import is_record, items_of
from codecraft_compare.search.pool import Pool
from codecraft_compare.search.texts import TextMutator

Item = TypeVar("Item")
MOST_ITEMS = 300
MOST_NUMBER = 10**40
MOST_WHEN_WARY = 2000
SMALL = (0, 0, 0, 1, 1, -1, -1, 2, 3, -2)
ROUND = (7, 12, 13, 24, 28, 29, 30, 31, 59, 60, 100, 127, 128, 255, 256, 365, 1000, 1024, 3600)
#: For a value whose type nothing is known of, or whose type is to be got wrong.
ASSORTED: tuple[object, ...] = (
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


class ValueMutator:
    def __init__(self, random: Random, tokens: Tokens, pool: Pool) -> None:
        self._random = random
        self._numbers = tokens.numbers
        self._pool = pool
        self.texts = TextMutator(random, tokens.strings, pool.values_of(str), self._integer)
        #: Set once a mutation has gone beyond the types that the input had.
        self.has_strayed = False
        #: The sizes and numbers of the program at hand, which an index or a limit may depend on.
        self.nearby: list[int] = []
        #: Set once the project has shown that a large number can keep it busy.
        self.is_wary = False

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
                return type(value)(self._items(items_of(value), keeps_shape=is_record(value)))
        except TypeError:
            # A list cannot be a key, or a member of a set.
            return value
        return self.stray(value)

    def blend(self, own: object, other: object) -> object:
        """The start of one list or document and the end of another, or else just the other."""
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
        return [*first[:end], *second[start:]][:MOST_ITEMS]

    def stray(self, value: object) -> object:
        """A value of another type. What it shows may be listed, but is never called a bug."""
        self.has_strayed = True
        random = self._random
        if random.random() < 0.5:
            return random.choice(ASSORTED)
        if isinstance(value, (int, float)):
            odd = random.choice((math.inf, -math.inf, math.nan))
            return random.choice((self._float(float(min(value, MOST_NUMBER))), str(value), odd))
        if isinstance(value, str):
            return random.choice((value.encode("utf-8", "replace"), [value]))
        if isinstance(value, (list, tuple)):
            return random.choice((tuple(value), list(value), [value], [*value, None]))
        kind: type[object] = random.choice((str, int, list))
        return random.choice(self._pool.values_of(kind) or ASSORTED)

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
            lambda: random.choice(self.nearby or SMALL) * random.choice((1, -1, 2, -2)) + nudge,
            lambda: edge * random.choice((1, 2, 10, edge, value, -1)) + nudge,
            lambda: random.choice(ROUND) + nudge,
            lambda: random.choice((10, 10, 2, 1024)) ** self._exponent(value) + nudge,
        ]
        number = random.choice(choices)()
        most = (
            max(MOST_WHEN_WARY, *(3 * abs(it) for it in (value, *self.nearby)))
            if self.is_wary and random.random() < 0.95
            else MOST_NUMBER
        )
        return number if abs(number) <= most else random.choice(SMALL)

    def _exponent(self, value: float) -> int:
        """Mostly near the value's own size, since a count in the millions wastes the budget."""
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

    def _items(self, items: list[object], *, keeps_shape: bool) -> list[object]:
        random = self._random
        if items and random.random() < (0.8 if keeps_shape else 0.45):
            at = random.randrange(len(items))
            return [*items[:at], self.mutate(items[at]), *items[at + 1 :]]
        self.has_strayed |= keeps_shape or not items
        return self._reshaped(items)[:MOST_ITEMS] if items else [random.choice(ASSORTED)]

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
            self.has_strayed = True
            return {self.texts.mutate("a"): random.choice(ASSORTED)}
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
        """With a structure in place of one value, or with another dictionary's items too."""
        random = self._random
        donor = random.choice(self._pool.values_of(dict) or [value])
        inner = random.choice(
            (donor, value, [donor], [value], [value[key]], self.stray(value[key]))
        )
        return random.choice(({**value, key: inner}, {**value, **donor}))
