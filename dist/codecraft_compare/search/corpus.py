"""The programs that are worth mutating, and the choice among them."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sized
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Iterator

from codecraft_compare.core.program import Program, parse
from codecraft_compare.core.records import Description, Trial

MOST_SEEDS = 400
LEANER = 0.8
#: At 1 every entry would get the same time, and at 0 the same number of mutants.
THRIFT = 0.8
MISS_SHARE = 0.15
SIZES = re.compile(r"(?:range\(|\* )(\d{3,7})\b")


@dataclass
class Entry:
    program: Program
    #: Of the seed that it descends from.
    description: Description
    is_loose: bool
    #: The statements that ran the changed function, and the strings that it was given.
    reaching: set[str]
    texts: list[str]
    #: In units of the simplest program. Measured time would make the search unrepeatable.
    cost: float
    #: The probes that it passes on either side, and the shapes that changed statements meet.
    traits: set[int]
    course: int
    merit: float = 1

    @cached_property
    def numbers(self) -> list[int]:
        """Its whole numbers, and the lengths of its strings and collections."""
        values = [literal.value for text in self.program for literal in parse(text).literals]
        sizes = [len(value) for value in values if isinstance(value, Sized)]
        return [*sizes, *(value for value in values if type(value) is int)]


def entry_of(trial: Trial, description: Description, reaching: list[int]) -> Entry:
    seed, _, head = trial
    text = "".join(seed.program)
    # Only a seed's calls are counted. Its descendants' are guessed from their length.
    calls = description.calls * len(text) / max(description.length, 1)
    sizes = sum(map(int, SIZES.findall(text)))
    # A test that passes the wrong type on purpose is no model of legal input.
    is_misuse = any(it.is_about_type for it in head.failures.values())
    return Entry(
        program=seed.program,
        description=description,
        is_loose=seed.is_loose or is_misuse,
        reaching={text for index, text in enumerate(seed.program) if index in reaching},
        texts=head.texts,
        cost=1 + calls / 300 + (head.steps + len(text) + sizes) / 1000,
        traits=probes_of(trial) | readings_of(trial),
        course=head.course,
    )


def probes_of(trial: Trial) -> set[int]:
    end = len(trial.seed.program)
    return trial.head.probes_until(end) | {~probe for probe in trial.base.probes_until(end)}


def readings_of(trial: Trial) -> set[int]:
    return trial.head.readings | trial.base.readings


class Corpus:
    def __init__(self, random: Random, function_name: str) -> None:
        self._random = random
        self._function_name = function_name
        self.entries: list[Entry] = []
        self._features: set[int] = set()
        self._shortest: dict[int, int] = {}
        self._passes: Counter[int] = Counter()
        #: Seeds that do not run the function, and might after an edit.
        self.misses: list[Entry] = []

    @property
    def reaches_function(self) -> bool:
        return bool(self.entries)

    def take_features(self, trial: Trial) -> bool:
        """Whether it takes a new branch on either side, or is the first legal input to."""
        features = trial.head.features | {~feature for feature in trial.base.features}
        features |= readings_of(trial)
        if not trial.seed.is_loose:
            features |= {hash((feature, True)) for feature in features}
        is_new = not features <= self._features
        self._features |= features
        return is_new

    def take_length(self, trial: Trial) -> bool:
        """Whether it is by far the shortest to take some branch. Edits to a short one tell more."""
        length, probes = sum(map(len, trial.seed.program)), probes_of(trial)
        self._passes.update(probes | readings_of(trial))
        is_leaner = any(length < LEANER * self._shortest.get(it, math.inf) for it in probes)
        if not is_leaner or trial.seed.is_loose or trial.head.failures:
            return False
        self._shortest.update({it: min(length, self._shortest.get(it, length)) for it in probes})
        return True

    def add(self, entry: Entry, *, is_new: bool, runs_change: bool, fails: bool) -> None:
        factors = (
            (is_new, 2),
            (runs_change, 10),
            (entry.is_loose, 0.3),
            (fails, 0.4),
            (entry.description.is_invented, 0.3),
        )
        entry.merit = math.prod(factor for holds, factor in factors if holds)
        if is_new or len(self.entries) < MOST_SEEDS:
            self.entries.append(entry)

    def parents(self, count: int) -> Iterator[Entry]:
        """Cheap ones are likelier, and so are those that take a branch which few inputs take."""
        random = self._random
        if not self.entries:
            yield from random.choices(self.misses, k=count)
            return
        rarities = [min(map(self._passes.__getitem__, it.traits)) for it in self.entries]
        weights = [it.merit / it.cost**THRIFT / n**0.5 for it, n in zip(self.entries, rarities)]
        # These have an object on which the function could be called.
        near = [it for it in self.misses if it.description.has_method(self._function_name)]
        for entry in random.choices(self.entries, weights, k=count):
            yield random.choice(near) if near and random.random() < MISS_SHARE else entry
