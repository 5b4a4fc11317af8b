"""Searches for inputs on which one changed function makes the two sides disagree."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from codecraft_compare.change.targets import Target
from codecraft_compare.core.program import Program, parse
from codecraft_compare.core.records import Description, Manner, Run, Seed
from codecraft_compare.running.probes import function_of, line_of
from codecraft_compare.running.sides import Sides
from codecraft_compare.search.mismatch import Mismatch, Symptom, mismatches, symptom_of
from codecraft_compare.search.mutation import Entry, Mutator
from codecraft_compare.search.pool import Pool

BATCH_COST = 400
MOST_BATCH = 200
MOST_ENTRIES = 600
MOST_PER_CAUSE = 3
MOST_CHECKS_PER_BATCH = 4
#: A view that has proved unsteady this often, as a timestamp does, is no longer looked at.
MOST_STRIKES = 6
#: How many mutants in a row may bring nothing new.
PATIENCE = {"unreached": 1500, "differs": 3000, "agrees": 30_000}


class Cause(NamedTuple):
    #: The change's hunks that the input ran.
    hunks: frozenset[int]
    symptom: Symptom


@dataclass
class Lead:
    """A program on which the sides disagreed twice."""

    seed: Seed
    mismatch: Mismatch
    cause: Cause

    def rank(self) -> tuple[bool, int]:
        return self.seed.is_loose, sum(map(len, self.seed.program))


@dataclass
class Tally:
    """Distinct programs that ran the changed code on both sides."""

    tried: set[int] = field(default_factory=set)
    differing: set[int] = field(default_factory=set)


def hunks_run(targets: list[Target], base: Run, head: Run, last: int) -> frozenset[int]:
    hunks: set[int] = set()
    for run, side in ((base, "base"), (head, "head")):
        for probe in {it for index, probes in run.probes.items() if index <= last for it in probes}:
            version = getattr(targets[function_of(probe)], side)
            hunks |= version.hunks.get(line_of(probe), set())
    return frozenset(hunks)


class Search:
    """Has its own random numbers and corpus, so it takes the same course whatever its share of time."""

    def __init__(self, target: Target, targets: list[Target], sides: Sides, pool: Pool) -> None:
        self.target = target
        self.mutator = Mutator(target, pool)
        self.tally = Tally()
        self.leads: dict[Cause, list[Lead]] = {}
        self.seconds = 0.0
        self._targets = targets
        self._sides = sides
        self._entries: list[Entry] = []
        self._weights: list[float] = []
        self._costs: list[float] = []
        self._misses: list[Entry] = []
        self._features: set[int] = set()
        self._known: set[int] = set()
        self._strikes: Counter[tuple[str, str]] = Counter()
        self._fruitless = 0

    @property
    def is_exhausted(self) -> bool:
        is_settled = any(not lead.seed.is_loose for leads in self.leads.values() for lead in leads)
        state = "differs" if is_settled else "agrees" if self._entries else "unreached"
        return self._fruitless >= PATIENCE[state] or not (self._entries or self._misses)

    def reaching(self, run: Run) -> list[int]:
        """The statements that ran the function."""
        number = self.target.number
        return [at for at, probes in run.probes.items() if number in map(function_of, probes)]

    def plant(self, seeds: list[Seed], runs: list[tuple[Run, Run]], deadline: float) -> None:
        entries = []
        for seed, (base, head) in zip(seeds, runs):
            # A test that passes the wrong type on purpose is no model of legal input.
            is_misuse = any(
                it.name in ("TypeError", "AttributeError") for it in head.failures.values()
            )
            entry = Entry(
                seed.program, head.description or Description(), seed.is_loose or is_misuse
            )
            entries.append(entry)
            if not self.reaching(head) and not head.is_void:
                self._misses.append(entry)
        self._digest(list(zip(seeds, entries, runs)), deadline, are_seeds=True)

    def _choose_miss(self) -> Entry | None:
        """A seed that misses the function, if it has an object to call it on or nothing else does."""
        name = self.target.own_name
        miss = self.mutator.random.choice(self._misses) if self._misses else None
        is_near = miss and any(name in methods for methods in miss.description.methods.values())
        return miss if is_near or not self._entries else None

    def advance(self, deadline: float) -> None:
        mutants = self._breed()
        programs = [entry.program for entry in mutants]
        heads = self._sides.head.run(programs, Manner(), deadline)
        self._fruitless += len(heads) + 100 * sum(run.is_cut_short for run in heads) or MOST_BATCH
        reached = [(entry, run) for entry, run in zip(mutants, heads) if self.reaching(run)]
        bases = self._sides.base.run([entry.program for entry, _ in reached], Manner(), deadline)
        trials = [
            (Seed(entry.program, is_loose=entry.is_loose), entry, (base, head))
            for (entry, head), base in zip(reached, bases)
        ]
        self._digest(trials, deadline, are_seeds=False)

    def _breed(self) -> list[Entry]:
        random = self.mutator.random
        totals = list(accumulate(self._weights))
        mutants: list[Entry] = []
        spent = 0.0
        for _ in range(MOST_BATCH):
            parent = self._choose_miss() if not self._entries or random.random() < 0.2 else None
            if parent:
                cost = cost_of(parent, 0)
            else:
                at = random.choices(range(len(totals)), cum_weights=totals)[0]
                parent, cost = self._entries[at], self._costs[at]
            program, is_loose = self.mutator.mutate(parent)
            if hash(program) in self._known:
                self._fruitless += 1
                continue
            self._known.add(hash(program))
            mutants.append(Entry(program, parent.description, is_loose))
            spent += cost
            if spent > BATCH_COST:
                break
        return mutants

    def _digest(
        self, trials: list[tuple[Seed, Entry, tuple[Run, Run]]], deadline: float, *, are_seeds: bool
    ) -> None:
        suspects: list[Lead] = []
        for seed, entry, (base, head) in trials:
            if not self.reaching(head) or base.is_void or head.is_void:
                continue
            self.tally.tried.add(hash(seed.program))
            lead = self._lead(seed, base, head)
            if lead:
                self.tally.differing.add(hash(seed.program))
                suspects.append(lead)
            self._consider(entry, base, head, is_seed=are_seeds)
        self._check(suspects, deadline)

    def _consider(self, entry: Entry, base: Run, head: Run, *, is_seed: bool) -> None:
        """Keeps a program that takes a new branch on either side, or is the first legal one to."""
        features = head.features | {~feature for feature in base.features}
        features |= set() if entry.is_loose else {hash((feature, 1)) for feature in features}
        is_new = not features <= self._features
        if head.is_cut_short or base.is_cut_short or not (is_new or is_seed):
            return
        self._features |= features
        self._fruitless = 0
        if len(self._entries) >= MOST_ENTRIES and not is_new:
            return
        entry.reaching = {
            entry.program[at] for at in self.reaching(head) if at < len(entry.program)
        }
        entry.texts = head.texts
        cost = cost_of(entry, head.steps)
        runs_change = bool(hunks_run([*self._targets], base, head, len(entry.program)))
        merit = (4 if runs_change else 1) * (2 if is_new else 1) * (0.3 if entry.is_loose else 1)
        self._entries.append(entry)
        self._costs.append(cost)
        self._weights.append(merit * (0.4 if head.failures else 1) / cost)

    def _lead(self, seed: Seed, base: Run, head: Run) -> Lead | None:
        for mismatch in mismatches(base, head):
            if self._strikes[subject_of(seed.program, mismatch)] < MOST_STRIKES:
                hunks = hunks_run(self._targets, base, head, mismatch.statement)
                return Lead(seed, mismatch, Cause(hunks, symptom_of(mismatch, head)))
        return None

    def _is_wanted(self, lead: Lead) -> bool:
        kept = self.leads.get(lead.cause, [])
        return (
            len(kept) < MOST_PER_CAUSE
            or lead.rank()[0] < kept[-1].rank()[0]
            or 2 * lead.rank()[1] < kept[0].rank()[1]
            and lead.rank() < kept[0].rank()
        )

    def _check(self, suspects: list[Lead], deadline: float) -> None:
        """Runs them again in processes of their own, with other random numbers and at another time."""
        best = {lead.cause: lead for lead in sorted(suspects, key=Lead.rank, reverse=True)}
        wanted = sorted(
            filter(self._is_wanted, best.values()), key=lambda it: it.cause in self.leads
        )
        leads = wanted[:MOST_CHECKS_PER_BATCH]
        manner = Manner(is_isolated=True, random_seed=1)
        runs = self._sides.run([lead.seed.program for lead in leads], manner, deadline)
        for lead, (base, head) in zip(leads, runs):
            if lead.mismatch not in mismatches(base, head):
                self._strikes[subject_of(lead.seed.program, lead.mismatch)] += 1
                self.tally.tried.discard(hash(lead.seed.program))
                continue
            if lead.cause not in self.leads:
                self._fruitless = 0
            kept = sorted([*self.leads.get(lead.cause, []), lead], key=Lead.rank)
            self.leads[lead.cause] = kept[:MOST_PER_CAUSE]


def subject_of(program: Program, mismatch: Mismatch) -> tuple[str, str]:
    """A view and the call that it is of, whatever the arguments."""
    listings = (
        parse(program[mismatch.statement]).listings if mismatch.statement < len(program) else []
    )
    return listings[0].callee if listings else "", mismatch.view


def cost_of(entry: Entry, steps: int) -> float:
    """About a fifth of a millisecond each. Measured time would make the search unrepeatable."""
    text = "".join(entry.program)
    sizes = [int(size) for size in re.findall(r"(?:range\(|\* )(\d{3,7})\b", text)]
    return 1 + entry.description.calls / 300 + steps / 1000 + len(text) / 1000 + sum(sizes) / 1000
