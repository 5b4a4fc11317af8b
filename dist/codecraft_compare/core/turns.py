"""Ways to share a limited allowance fairly."""

from __future__ import annotations

from typing import Iterable, Sequence, TypeVar

Item = TypeVar("Item")


def in_turn(groups: Iterable[Sequence[Item]]) -> list[Item]:
    """The first of each group, then the second of each, and so on."""
    places = [(at, item) for group in groups for at, item in enumerate(group)]
    return [item for _, item in sorted(places, key=lambda place: place[0])]


def spread(items: list[Item], most: int) -> list[Item]:
    if len(items) <= most:
        return items
    return [items[at * len(items) // most] for at in range(most)]
