"""Turns the branches that a run took, and the kinds of value that it read, into numbers."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Sized

from ..core.literals import CONTAINERS

MAX_STEPS = 3000


def branch_features(passed: list[int]) -> set[int]:
    """Hashes each pair of probes in a row, and whether each was hit once, twice or often."""
    steps = passed[:MAX_STEPS]
    features = set(map(hash, zip(steps, [*steps[1:], 0])))
    features.update(hash((probe, -min(n, 3))) for probe, n in Counter(steps).items())
    return features


def shape_features(place: int, values: dict[str, object]) -> set[int]:
    shapes = (f"{place} {name} {it}" for name, value in values.items() for it in shapes_of(value))
    return {zlib.crc32(shape.encode("utf-8", "replace")) for shape in shapes}


def shapes_of(value: object) -> list[str]:
    """Looks only into exact built-in types, since any other may run the project's code."""
    name = type(value).__name__
    if type(value) is int or type(value) is float:
        return [f"{name} {(value > 0) - (value < 0)} {abs(value) > 1} {abs(value) > 999}"]
    if type(value) is str:
        ends = [f"^{character_class(value[:1])}", f"{character_class(value[-1:])}$"]
        return [f"str {min(len(value), 2)}", *ends]
    if type(value) in (bytes, *CONTAINERS) and isinstance(value, Sized):
        return [f"{name} {min(len(value), 3)}"]
    return [repr(value) if type(value) is bool else name]


def character_class(character: str) -> str:
    if not character.isascii():
        return "é"
    if character.isalnum():
        return "0" if character.isdigit() else "a"
    return character
