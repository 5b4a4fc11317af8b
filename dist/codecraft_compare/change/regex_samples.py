"""Generates strings that a regular expression matches, or nearly matches."""

from __future__ import annotations

import re
import warnings
from contextlib import suppress
from importlib import import_module
from random import Random
from typing import Iterable, Sequence, Tuple, cast

#: The output of the standard library's parser: operators, each with an operand of its own shape.
Parts = Iterable[Tuple[object, object]]

MAX_REPEATS = 40
CATEGORIES = {"DIGIT": "019", "SPACE": " \t\n", "WORD": "aZ_1"}
ANYTHING = "a1 -.!"


def sample_matches(pattern: str, random: Random, count: int) -> list[str]:
    """Returns an empty list if `pattern` is not a valid regular expression."""
    flags = re.VERBOSE if "\n " in pattern else 0
    with suppress(Exception), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        parser = getattr(re, "_parser", None) or import_module("sre_parse")
        parts = parser.parse(pattern, flags)
        return [sample(parts, random) for _ in range(count)]
    return []


def sample(parts: object, random: Random) -> str:
    return "".join(sample_part(str(name), it, random) for name, it in cast(Parts, parts))


def sample_part(operator: str, operand: object, random: Random) -> str:
    if operator == "LITERAL":
        return chr(cast(int, operand))
    if operator == "CATEGORY":
        return random.choice(CATEGORIES.get(str(operand).partition("_")[2], ANYTHING))
    if operator in ("ANY", "NOT_LITERAL") or str(operand).startswith("[(NEGATE"):
        return random.choice(ANYTHING)
    if operator == "RANGE":
        low, high = cast(Tuple[int, int], operand)
        return chr(random.choice((low, high, random.randint(low, high))))
    if operator.endswith("_REPEAT"):
        low_count, high_count, inner = cast(Tuple[int, int, object], operand)
        times = min(random.randint(low_count, min(high_count, low_count + 2)), MAX_REPEATS)
        return "".join(sample(inner, random) for _ in range(times))

    operands = cast(Sequence[Sequence[object]], operand)
    if operator == "IN":
        return sample([random.choice(operands)], random)
    if operator == "BRANCH":
        return sample(random.choice(operands[1]), random)
    return sample(operands[-1], random) if operator == "SUBPATTERN" else ""
