"""Shares a run's time among its modules and classes, so that the last ones get some too."""

from __future__ import annotations

from collections import Counter
from typing import Callable

import pytest


class TimeShares:
    """Each gets time by its number of tests, and what it leaves goes to those after it."""

    def __init__(
        self, items: list[pytest.Item], seconds: float, clock: Callable[[], float]
    ) -> None:
        self._waiting = Counter(item.parent for item in items)
        self._seconds = seconds
        self._clock = clock
        self._deadline: float | None = None
        self._share_ends: dict[object, float] = {}
        self._is_first = True

    def allows(self, item: pytest.Item) -> bool:
        # The time starts after the first test, which may have to set up the database.
        if self._is_first:
            self._is_first = False
            self._waiting[item.parent] -= 1
            return True
        now = self._clock()
        self._deadline = self._deadline or now + self._seconds
        if item.parent not in self._share_ends:
            share = self._waiting[item.parent] / max(1, sum(self._waiting.values()))
            self._share_ends[item.parent] = now + share * (self._deadline - now)
            del self._waiting[item.parent]
        return now < self._share_ends[item.parent]
