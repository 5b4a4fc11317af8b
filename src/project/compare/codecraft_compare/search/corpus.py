"""The programs that are worth mutating, because each was the first to take some branch."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from random import Random

from codecraft_compare.core.program import Program
from codecraft_compare.core.records import Description, Trial

MOST_SEEDS = 600
SIZES = re.compile(r"(?:range\(|\* )(\d{3,7})\b")


@dataclass
class Entry:
    program: Program
    description: Description
    is_loose: bool
    #: The statements that ran the changed function.
    reaching: set[str] = field(default_factory=set)
    #: Strings that the changed function was given.
    texts: list[str] = field(default_factory=list)
    cost: float = 1


def entry_of(trial: Trial, description: Description, reaching: list[int]) -> Entry:
    seed, _, head = trial
    # A test that passes the wrong type on purpose is no model of legal input.
    is_misuse = any(it.name in ("TypeError", "AttributeError") for it in head.failures.values())
    statements = {text for index, text in enumerate(seed.program) if index in reaching}
    cost = cost_of(seed.program, description.calls, head.steps)
    return Entry(
        seed.program, description, seed.is_loose or is_misuse, statements, head.texts, cost
    )


def cost_of(program: Program, calls: int, steps: int) -> float:
    """In units of the simplest program. Measured time would make the search unrepeatable."""
    text = "".join(program)
    sizes = sum(map(int, SIZES.findall(text)))
    return 1 + calls / 300 + (steps + len(text) + sizes) / 1000


class Corpus:
    def __init__(self, random: Random, function_name: str) -> None:
        self._random = random
        self._function_name = function_name
        self._entries: list[Entry] = []
        self._running_weights: list[float] = []
        self._features: set[int] = set()
        #: Seeds that do not run the function, and might after an edit.
        self.misses: list[Entry] = []

    @property
    def reaches_function(self) -> bool:
        return bool(self._entries)

    def take_features(self, trial: Trial) -> bool:
        """Whether it takes a new branch on either side, or is the first legal input to."""
        features = trial.head.features | {~feature for feature in trial.base.features}
        if not trial.seed.is_loose:
            features |= {hash((feature, True)) for feature in features}
        is_new = not features <= self._features
        self._features |= features
        return is_new

    def add(self, entry: Entry, *, is_new: bool, runs_change: bool, fails: bool) -> None:
        if not is_new and len(self._entries) >= MOST_SEEDS:
            return
        traits = ((is_new, 2), (runs_change, 4), (entry.is_loose, 0.3), (fails, 0.4))
        weight = 1 / entry.cost
        for holds, factor in traits:
            weight *= factor if holds else 1
        self._entries.append(entry)
        self._running_weights.append(weight + sum(self._running_weights[-1:]))

    def choose(self) -> Entry:
        random = self._random
        if not self._entries:
            return random.choice(self.misses)
        if self.misses and random.random() < 0.2:
            miss = random.choice(self.misses)
            # It has an object on which the function could be called.
            if any(self._function_name in it for it in miss.description.methods.values()):
                return miss
        return random.choices(self._entries, cum_weights=self._running_weights)[0]
