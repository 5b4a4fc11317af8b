"""Keeps the candidates: the few best programs for each cause of disagreement."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from ..change.changed_functions import Target
from ..core.program import Program, parse
from ..core.records import MESSAGE, RunOptions, Seed, Trial
from ..running.probes import function_of, line_of
from ..running.worker_pair import WorkerPair
from .mismatch import Mismatch, Symptom, mismatches, symptom_of
from .refusals import has_new_type, is_newly_accepted

MAX_PER_CAUSE = 3
MAX_CHECKS = 4
#: A view that was flaky this often, as a timestamp is, is ignored from then on.
MAX_FLAKES = 6
RECHECK = RunOptions(is_isolated=True, random_seed=1)


class Cause(NamedTuple):
    #: The change's hunks that the input ran.
    hunks: frozenset[int]
    symptom: Symptom
    #: The head accepts an input that the base refuses, although it accepts others of those types.
    loosens_check: bool

    def explains(self, other: Cause) -> bool:
        is_alike = self.symptom == other.symptom and self.loosens_check == other.loosens_check
        return is_alike and self.hunks <= other.hunks


class Candidate(NamedTuple):
    seed: Seed
    mismatch: Mismatch
    cause: Cause

    def rank(self) -> tuple[bool, int]:
        """Sorts legal input first, and then the shortest."""
        return self.seed.is_guessed, sum(map(len, self.seed.program))


def hunks_run(targets: list[Target], trial: Trial, last_statement: int) -> frozenset[int]:
    hunks: set[int] = set()
    for run, is_head in ((trial.base, False), (trial.head, True)):
        for probe in run.probes_until(last_statement):
            target = targets[function_of(probe)]
            version = target.head if is_head else target.base
            hunks.update(version.hunks.get(line_of(probe), ()) if version else ())
    return frozenset(hunks)


def make_candidate(targets: list[Target], trial: Trial, mismatch: Mismatch) -> Candidate:
    hunks = hunks_run(targets, trial, mismatch.statement)
    loosens_check = is_newly_accepted(trial, mismatch) and not has_new_type(targets, trial)
    cause = Cause(hunks, symptom_of(mismatch, trial.head), loosens_check)
    return Candidate(trial.seed, mismatch, cause)


class Candidates:
    def __init__(self, targets: list[Target], workers: WorkerPair) -> None:
        self.by_cause: dict[Cause, list[Candidate]] = {}
        self._targets = targets
        self._workers = workers
        self._flakes: Counter[tuple[str, str]] = Counter()

    def has_legal_input(self) -> bool:
        """Whether legal input shows more than a reworded error."""
        bests = [candidates[0] for candidates in self.by_cause.values()]
        return any(not it.seed.is_guessed and it.mismatch.view != MESSAGE for it in bests)

    def find_in(self, trial: Trial) -> Candidate | None:
        for mismatch in mismatches(trial):
            if self._flakes[view_key(trial.seed.program, mismatch)] < MAX_FLAKES:
                return make_candidate(self._targets, trial, mismatch)
        return None

    def check(self, unchecked: list[Candidate], deadline: float) -> None:
        """Keeps the best candidates that repeat in their own process, with other random numbers."""
        best = {it.cause: it for it in sorted(unchecked, key=Candidate.rank, reverse=True)}
        wanted = [candidate for candidate in best.values() if self._is_wanted(candidate)]
        wanted.sort(key=lambda candidate: candidate.cause in self.by_cause)
        trials = self._workers.run([it.seed for it in wanted[:MAX_CHECKS]], RECHECK, deadline)

        for candidate, trial in zip(wanted, trials):
            if candidate.mismatch in mismatches(trial):
                kept = [*self.by_cause.get(candidate.cause, []), candidate]
                self.by_cause[candidate.cause] = sorted(kept, key=Candidate.rank)[:MAX_PER_CAUSE]
            else:
                self._flakes[view_key(candidate.seed.program, candidate.mismatch)] += 1

    def _is_wanted(self, candidate: Candidate) -> bool:
        """Shrinking will shorten what is kept, so only a far better one is worth two more runs."""
        kept = self.by_cause.get(candidate.cause, [])
        is_guessed, length = candidate.rank()
        return len(kept) < MAX_PER_CAUSE or (is_guessed, 2 * length) < kept[0].rank()


def view_key(program: Program, mismatch: Mismatch) -> tuple[str, str]:
    """Identifies a view by its callee, whatever the arguments."""
    statements = program[mismatch.statement : mismatch.statement + 1]
    callees = [item_list.callee for text in statements for item_list in parse(text).item_lists]
    return next(iter(callees), ""), mismatch.view
