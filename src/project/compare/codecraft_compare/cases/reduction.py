"""Turns the search's leads into one simple, steady case for each cause."""

from __future__ import annotations

import time
from dataclasses import dataclass
from itertools import zip_longest

from codecraft_compare.cases.shrinking import CHUNK, shrink
from codecraft_compare.change.targets import Target
from codecraft_compare.core.program import Program, tidy
from codecraft_compare.core.records import ENDING, HANGS, RETURNS, Manner, Run, Seed
from codecraft_compare.running.probes import function_of
from codecraft_compare.running.sides import Sides
from codecraft_compare.search.mismatch import Mismatch, Symptom, ending_in, mismatches, symptom_of
from codecraft_compare.search.search import Cause, Lead, Search, hunks_run

MOST_CASES = 24
MOST_PER_FUNCTION = 4
#: Leads that a kept case may explain are shrunk too, but only this many for each function.
MOST_DOUBTFUL = 2
QUICK = Manner(cpu_seconds=0.05)


@dataclass(eq=False)
class Case:
    """A program whose last statement shows a difference."""

    seed: Seed
    program: Program
    mismatch: Mismatch
    cause: Cause
    target: Target
    base: Run
    head: Run


def explains(known: Cause, other: Cause) -> bool:
    return known.symptom == other.symptom and known.hunks <= other.hunks


def urgency(lead: Lead) -> tuple[bool, bool, bool, int, tuple[bool, int]]:
    before, after, _ = lead.cause.symptom
    is_new_failure = before == RETURNS and after != RETURNS
    neither_returns = RETURNS not in (before, after)
    return (
        neither_returns,
        lead.seed.is_loose,
        not is_new_failure,
        len(lead.cause.hunks),
        lead.rank(),
    )


class Reducer:
    def __init__(self, sides: Sides, targets: list[Target]) -> None:
        self._sides = sides
        self._targets = targets
        self.cases: list[Case] = []

    def reduce_all(self, promised: list[Lead], searches: list[Search], deadline: float) -> None:
        for lead in promised[:MOST_CASES]:
            self._keep(self.reduce(lead, deadline, deadline))
        queues = [
            [(search, lead) for lead in sorted(sum(search.leads.values(), []), key=urgency)]
            for search in searches
        ]
        turns = [turn for row in zip_longest(*queues) for turn in row if turn]
        doubtful = dict.fromkeys(searches, MOST_DOUBTFUL if len(self._targets) > 1 else 0)
        for at, (search, lead) in enumerate(turns):
            own = [case for case in self.cases if case.target is search.target]
            if len(own) >= MOST_PER_FUNCTION or len(self.cases) >= MOST_CASES:
                continue
            if any(case.cause == lead.cause or explains(case.cause, lead.cause) for case in own):
                continue
            if any(explains(case.cause, lead.cause) for case in self.cases):
                doubtful[search] -= 1
                if doubtful[search] < 0:
                    continue
            # Each function's first case gets a fair share, so that none is left without one.
            waiting = len({each for each, _ in turns[at : len(searches)]}) or 1
            now = time.monotonic()
            self._keep(self.reduce(lead, now + (deadline - now) / (waiting + 0.5), deadline))

    def _keep(self, case: Case | None) -> None:
        def is_twin(known: Case, new: Case) -> bool:
            is_same_failure = known.cause.symptom == new.cause.symptom and known.cause.symptom.place
            return bool(is_same_failure) or (
                known.target is new.target and explains(known.cause, new.cause)
            )

        if case and not any(is_twin(known, case) for known in self.cases):
            others = [it for it in self.cases if it.seed.promise or not is_twin(case, it)]
            self.cases = [*others, case]

    def reduce(self, lead: Lead, shrink_until: float, deadline: float) -> Case | None:
        case = self._examine(lead.seed, ending_in(lead.seed.program, lead.mismatch), deadline)
        if case is None:
            return None
        symptom = case.cause.symptom
        is_hang = HANGS in symptom
        for manner in (Manner(), Manner(is_isolated=True)):
            manner = QUICK if is_hang else manner

            def check(programs: list[Program], manner: Manner = manner) -> list[bool]:
                runs = self._sides.run(programs, manner, shrink_until)
                return [
                    shows(case, program, symptom, *pair) for program, pair in zip(programs, runs)
                ]

            # One that owes its difference to what another left behind is shrunk again, alone.
            smaller = self._examine(
                lead.seed, shrink(case.program, check, 2 if is_hang else CHUNK), deadline
            )
            if smaller and smaller.cause.symptom == symptom:
                return smaller
        return case

    def _examine(self, seed: Seed, program: Program, deadline: float) -> Case | None:
        """A view of an object may itself give an object, so this may take a few steps."""
        manner = Manner(cpu_seconds=0.5, is_isolated=True, notes_exits=True)
        for _ in range(3):
            program = tuple(map(tidy, program))
            for base, head in self._sides.run([program], manner, deadline):
                mismatch = next(mismatches(base, head), None)
                if mismatch is None or not head.probes:
                    return None
                shown = ending_in(program, mismatch)
                if shown == program and mismatch.is_plain:
                    hunks = hunks_run(self._targets, base, head, len(program))
                    cause = Cause(hunks, symptom_of(mismatch, head))
                    return Case(
                        seed, program, mismatch, cause, self._culprit(base, head, hunks), base, head
                    )
                program = shown
        return None

    def _culprit(self, base: Run, head: Run, hunks: frozenset[int]) -> Target:
        """The first function to end differently or, failing that, one whose changed lines ran."""
        numbers = sorted(
            {function_of(probe) for probes in head.probes.values() for probe in probes}
        )
        ran = [self._targets[number] for number in numbers]
        shared = {number for number, _ in base.exits} & {number for number, _ in head.exits}
        exits = [[it for it in run.exits if it[0] in shared] for run in (base, head)]
        for before, after in zip(*exits):
            if before != after and before[0] == after[0]:
                return self._targets[after[0]]
            if before != after:
                break

        def ran_change(target: Target) -> bool:
            versions = filter(None, (target.head, target.base))
            return any(hunks & each for version in versions for each in version.hunks.values())

        last_exit = {number: at for at, (number, _) in enumerate(head.exits)}
        return max(ran, key=lambda it: (ran_change(it), last_exit.get(it.number, len(head.exits))))


def shows(case: Case, program: Program, symptom: Symptom, base: Run, head: Run) -> bool:
    mismatch = next(mismatches(base, head), None)
    if mismatch is None or (mismatch.statement, mismatch.view) != (
        len(program) - 1,
        case.mismatch.view,
    ):
        return False
    # A docstring's example is quoted as it stands.
    if case.seed.promise and program[-1] != case.program[-1]:
        return False
    has_new_failure = len(head.failures) > len(case.head.failures)
    is_exact = (
        case.seed.promise is None or mismatch.view == ENDING or mismatch[2:] == case.mismatch[2:]
    )
    return symptom_of(mismatch, head) == symptom and not has_new_failure and is_exact
