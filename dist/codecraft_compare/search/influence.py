"""Learns which edits bear on the changed function. Most of a test's arguments never reach it."""

from __future__ import annotations

from collections import Counter
from typing import Iterable, Tuple, Union

#: A kind of edit, or a callee and one of its parameters.
Lever = Tuple[Union[str, int], ...]

#: An edit that only shows a difference, and causes none, must still be made now and then.
LEAST_WEIGHT = 0.08


class Influence:
    def __init__(self) -> None:
        self._pulls: Counter[Lever] = Counter()
        self._effects: Counter[Lever] = Counter()

    def note(self, levers: Iterable[Lever], *, had_effect: bool) -> None:
        for lever in levers:
            self._pulls[lever] += 1
            self._effects[lever] += had_effect

    def of(self, lever: Lever) -> float:
        """The share of its uses that changed the function's course. An untried one has them all."""
        return max(LEAST_WEIGHT, (self._effects[lever] + 2) / (self._pulls[lever] + 2))
