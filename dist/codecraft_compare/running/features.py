"""Says what was new about a run: the branches that it took, and the kinds of value that it met."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Sized

from codecraft_compare.core.literals import CONTAINERS

MOST_STEPS = 3000


def branch_features(passed: list[int]) -> set[int]:
    """Each pair of probes in a row, and whether each was passed once, twice or often."""
    steps = passed[:MOST_STEPS]
    features = set(map(hash, zip(steps, [*steps[1:], 0])))
    features.update(hash((probe, -min(n, 3))) for probe, n in Counter(steps).items())
    return features


def shape_features(place: int, values: dict[str, object]) -> set[int]:
    shapes = (f"{place} {name} {it}" for name, value in values.items() for it in shapes_of(value))
    return {zlib.crc32(shape.encode("utf-8", "replace")) for shape in shapes}


def shapes_of(value: object) -> list[str]:
    """Only exact built-in types are looked into, since any other may run the project's code."""
    name = type(value).__name__
    if type(value) is int or type(value) is float:
        return [f"{name} {(value > 0) - (value < 0)} {abs(value) > 1} {abs(value) > 999}"]
    if type(value) is str:
        return [f"str {min(len(value), 2)}", f"^{class_of(value[:1])}", f"{class_of(value[-1:])}$"]
    if type(value) in (bytes, *CONTAINERS) and isinstance(value, Sized):
        return [f"{name} {min(len(value), 3)}"]
    return [repr(value) if type(value) is bool else name]


def class_of(character: str) -> str:
    if not character.isascii():
        return "é"
    if character.isalnum():
        return "0" if character.isdigit() else "a"
    return character
