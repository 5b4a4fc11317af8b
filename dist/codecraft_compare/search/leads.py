"""Keeps the few best programs for each cause of disagreement."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from codecraft_compare.change.targets import Target
from codecraft_compare.core.program import Program, parse
from codecraft_compare.core.records import MESSAGE, Manner, Seed, Trial
from codecraft_compare.running.probes import function_of, line_of
from codecraft_compare.running.sides import Sides
from codecraft_compare.search.mismatch import Mismatch, Symptom, mismatches, symptom_of

MOST_PER_CAUSE = 3
MOST_CHECKS = 4
#: A view that has proved unsteady this often, as a timestamp does, is no longer looked at.
MOST_STRIKES = 6
SECOND_LOOK = Manner(is_isolated=True, random_seed=1)


class Cause(NamedTuple):
    #: The change's hunks that the input ran.
    hunks: frozenset[int]
    symptom: Symptom

    def explains(self, other: Cause) -> bool:
        return self.symptom == other.symptom and self.hunks <= other.hunks


class Lead(NamedTuple):
    seed: Seed
    mismatch: Mismatch
    cause: Cause

    def rank(self) -> tuple[bool, int]:
        """Legal input first, and then the shortest."""
        return self.seed.is_loose, sum(map(len, self.seed.program))


def hunks_run(targets: list[Target], trial: Trial, last_statement: int) -> frozenset[int]:
    hunks: set[int] = set()
    for run, is_head in ((trial.base, False), (trial.head, True)):
        for probe in run.probes_until(last_statement):
            target = targets[function_of(probe)]
            version = target.head if is_head else target.base
            hunks.update(version.hunks.get(line_of(probe), ()) if version else ())
    return frozenset(hunks)


def lead_of(targets: list[Target], trial: Trial, mismatch: Mismatch) -> Lead:
    hunks = hunks_run(targets, trial, mismatch.statement)
    return Lead(trial.seed, mismatch, Cause(hunks, symptom_of(mismatch, trial.head)))


class Leads:
    def __init__(self, targets: list[Target], sides: Sides) -> None:
        self.by_cause: dict[Cause, list[Lead]] = {}
        self._targets = targets
        self._sides = sides
        self._strikes: Counter[tuple[str, str]] = Counter()

    def has_legal(self) -> bool:
        """Whether legal input shows more than a reworded error."""
        bests = [leads[0] for leads in self.by_cause.values()]
        return any(not it.seed.is_loose and it.mismatch.view != MESSAGE for it in bests)

    def suspect(self, trial: Trial) -> Lead | None:
        for mismatch in mismatches(trial):
            if self._strikes[subject_of(trial.seed.program, mismatch)] < MOST_STRIKES:
                return lead_of(self._targets, trial, mismatch)
        return None

    def check(self, suspects: list[Lead], deadline: float) -> None:
        """Keeps the best that repeat alone, with other random numbers."""
        best = {lead.cause: lead for lead in sorted(suspects, key=Lead.rank, reverse=True)}
        wanted = [lead for lead in best.values() if self._is_wanted(lead)]
        wanted.sort(key=lambda lead: lead.cause in self.by_cause)
        trials = self._sides.run([it.seed for it in wanted[:MOST_CHECKS]], SECOND_LOOK, deadline)

        for lead, trial in zip(wanted, trials):
            if lead.mismatch in mismatches(trial):
                kept = sorted([*self.by_cause.get(lead.cause, []), lead], key=Lead.rank)
                self.by_cause[lead.cause] = kept[:MOST_PER_CAUSE]
            else:
                self._strikes[subject_of(lead.seed.program, lead.mismatch)] += 1

    def _is_wanted(self, lead: Lead) -> bool:
        """Shrinking will shorten what is kept, so only a far better one is worth two more runs."""
        kept = self.by_cause.get(lead.cause, [])
        is_loose, length = lead.rank()
        return len(kept) < MOST_PER_CAUSE or (is_loose, 2 * length) < kept[0].rank()


def subject_of(program: Program, mismatch: Mismatch) -> tuple[str, str]:
    """A view and the call that it is of, whatever the arguments."""
    statements = program[mismatch.statement : mismatch.statement + 1]
    callees = [listing.callee for text in statements for listing in parse(text).listings]
    return next(iter(callees), ""), mismatch.view
