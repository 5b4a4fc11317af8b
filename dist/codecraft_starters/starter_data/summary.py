"""Statistics of a table's columns."""

from __future__ import annotations

import math
import statistics
from collections.abc import Mapping, Sequence


def summarise(rows: Sequence[Mapping[str, str]]) -> dict[str, dict[str, float]]:
    """Describe each column. One that holds only numbers gets their statistics too."""
    names = [name for name in rows[0] if name] if rows else []
    return {name: _describe([(row.get(name) or "").strip() for row in rows]) for name in names}


def _describe(cells: list[str]) -> dict[str, float]:
    filled = [cell for cell in cells if cell]
    counts: dict[str, float] = {"filled": len(filled), "empty": len(cells) - len(filled)}
    numbers = _as_numbers(filled)
    if not numbers:
        return {**counts, "distinct": len(set(filled))}
    return {
        **counts,
        "min": min(numbers),
        "median": statistics.median(numbers),
        "mean": statistics.fmean(numbers),
        "max": max(numbers),
    }


def _as_numbers(cells: list[str]) -> list[float] | None:
    try:
        numbers = [float(cell) for cell in cells]
    except ValueError:
        return None
    return numbers if all(map(math.isfinite, numbers)) else None
