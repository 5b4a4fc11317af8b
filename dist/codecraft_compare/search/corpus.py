"""Keeps the programs that are worth mutating, and chooses among them."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sized
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Iterator

from ..core.program import Program, parse
from ..core.records import SeedInfo, Trial

MAX_SEEDS = 400
SHORTER_RATIO = 0.8
#: At 1 every entry would get the same time, and at 0 the same number of mutants.
COST_EXPONENT = 0.8
NON_REACHING_SHARE = 0.15
SIZES = re.compile(r"(?:range\(|\* )(\d{3,7})\b")


@dataclass
class CorpusEntry:
    program: Program
    #: Describes the seed that it descends from.
    info: SeedInfo
    is_guessed: bool
    #: The statements that ran the changed function, and the strings that it was given.
    reaching: set[str]
    texts: list[str]
    #: In units of the simplest program. Measured time would make the search unrepeatable.
    cost: float
    #: The probes that it hits on either side, and the shapes that changed statements read.
    features: set[int]
    path_hash: int
    weight: float = 1

    @cached_property
    def numbers(self) -> list[int]:
        """Its integers, and the lengths of its strings and collections."""
        values = [literal.value for text in self.program for literal in parse(text).literals]
        sizes = [len(value) for value in values if isinstance(value, Sized)]
        return [*sizes, *(value for value in values if type(value) is int)]


def make_entry(trial: Trial, info: SeedInfo, reaching: list[int]) -> CorpusEntry:
    seed, _, head = trial
    text = "".join(seed.program)
    # Only a seed's calls are counted. A mutant's are estimated from its length.
    calls = info.calls * len(text) / max(info.length, 1)
    sizes = sum(map(int, SIZES.findall(text)))
    # A test that passes the wrong type on purpose is not an example of legal input.
    is_misuse = any(it.is_type_error for it in head.failures.values())
    return CorpusEntry(
        program=seed.program,
        info=info,
        is_guessed=seed.is_guessed or is_misuse,
        reaching={text for index, text in enumerate(seed.program) if index in reaching},
        texts=head.texts,
        cost=1 + calls / 300 + (head.steps + len(text) + sizes) / 1000,
        features=probes_of(trial) | value_reads_of(trial),
        path_hash=head.path_hash,
    )


def probes_of(trial: Trial) -> set[int]:
    end = len(trial.seed.program)
    return trial.head.probes_until(end) | {~probe for probe in trial.base.probes_until(end)}


def value_reads_of(trial: Trial) -> set[int]:
    return trial.head.value_reads | trial.base.value_reads


class Corpus:
    def __init__(self, random: Random, function_name: str) -> None:
        self._random = random
        self._function_name = function_name
        #: The programs that run the function.
        self.entries: list[CorpusEntry] = []
        self._features: set[int] = set()
        self._shortest: dict[int, int] = {}
        self._hit_counts: Counter[int] = Counter()
        #: Seeds that do not run the function, but might after an edit.
        self.non_reaching: list[CorpusEntry] = []

    def add_features(self, trial: Trial) -> bool:
        """Returns whether it takes a new branch on either side, or is the first legal input to."""
        features = trial.head.features | {~feature for feature in trial.base.features}
        features |= value_reads_of(trial)
        if not trial.seed.is_guessed:
            features |= {hash((feature, True)) for feature in features}
        is_new = not features <= self._features
        self._features |= features
        return is_new

    def add_length(self, trial: Trial) -> bool:
        """Returns whether it is by far the shortest on some branch. Short ones mutate better."""
        length, probes = sum(map(len, trial.seed.program)), probes_of(trial)
        self._hit_counts.update(probes | value_reads_of(trial))
        is_shorter = any(length < SHORTER_RATIO * self._shortest.get(it, math.inf) for it in probes)
        if not is_shorter or trial.seed.is_guessed or trial.head.failures:
            return False
        self._shortest.update({it: min(length, self._shortest.get(it, length)) for it in probes})
        return True

    def add(self, entry: CorpusEntry, *, is_new: bool, runs_change: bool, fails: bool) -> None:
        factors = (
            (is_new, 2),
            (runs_change, 10),
            (entry.is_guessed, 0.3),
            (fails, 0.4),
            (entry.info.is_generated, 0.3),
        )
        entry.weight = math.prod(factor for holds, factor in factors if holds)
        if is_new or len(self.entries) < MAX_SEEDS:
            self.entries.append(entry)

    def parents(self, count: int) -> Iterator[CorpusEntry]:
        """Favours cheap entries, and those that take a branch which few inputs take."""
        random = self._random
        if not self.entries:
            yield from random.choices(self.non_reaching, k=count)
            return
        rarities = [min(map(self._hit_counts.__getitem__, it.features)) for it in self.entries]
        pairs = zip(self.entries, rarities)
        weights = [it.weight / it.cost**COST_EXPONENT / hits**0.5 for it, hits in pairs]
        # These seeds miss the function, but have an object on which it could be called.
        near = [it for it in self.non_reaching if it.info.has_method(self._function_name)]
        for entry in random.choices(self.entries, weights, k=count):
            yield random.choice(near) if near and random.random() < NON_REACHING_SHARE else entry
