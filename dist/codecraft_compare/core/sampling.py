"""Orders and samples lists, so that a limited budget is shared fairly among their items."""

from __future__ import annotations

from typing import Iterable, Sequence, TypeVar

Item = TypeVar("Item")


def interleave(groups: Iterable[Sequence[Item]]) -> list[Item]:
    """The first of each group, then the second of each, and so on."""
    places = [(at, item) for group in groups for at, item in enumerate(group)]
    return [item for _, item in sorted(places, key=lambda place: place[0])]


def sample_evenly(items: list[Item], limit: int) -> list[Item]:
    if len(items) <= limit:
        return items
    return [items[at * len(items) // limit] for at in range(limit)]
