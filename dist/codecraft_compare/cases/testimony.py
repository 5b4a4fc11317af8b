"""What the tests and the docstrings say of the change, before any of their input is mutated."""

from __future__ import annotations

from typing import Callable

from codecraft_compare.change.targets import Target
from codecraft_compare.core.records import RAISES, Trial
from codecraft_compare.search.leads import Cause, Lead, lead_of
from codecraft_compare.search.mismatch import Symptom, mismatches
from codecraft_compare.seeds.doctests import keeps_promise

MOST_WITNESSES = 60


class Testimony:
    def __init__(self, trials: list[Trial], targets: list[Target]) -> None:
        self.broken_promises: list[Lead] = []
        #: Seeds that differ as they stand, from tests that pass on the head.
        self._witnesses: list[Lead] = []
        #: Differences that an example shows as the head has them.
        self._documented: set[Cause] = set()
        self._provoked: set[tuple[str, tuple[str, int] | None]] = set()
        for trial in trials:
            self._hear(trial, targets)

    def _hear(self, trial: Trial, targets: list[Target]) -> None:
        seed, base, head = trial
        for failure in head.failures.values() if seed.test else ():
            self._provoked.update((RAISES + failure.name, place) for place in failure.frames[-1:])
        mismatch = next(mismatches(trial), None)
        if mismatch is None:
            return
        lead = lead_of(targets, trial, mismatch)
        if seed.test:
            self._witnesses.append(lead)
        kept = [keeps_promise(run, seed.promise) for run in (base, head) if seed.promise]
        if kept == [True, False]:
            self.broken_promises.append(lead)
        elif kept == [False, True]:
            self._documented.add(lead.cause)

    def expects(self, symptom: Symptom) -> bool:
        """Whether a passing test provokes the same error at the same place."""
        return (symptom.after, symptom.place) in self._provoked

    def asserted(
        self, causes: list[Cause], passing_on_base: Callable[[list[str]], set[str]]
    ) -> set[Cause]:
        """A test that passes on the base too runs into the difference, but does not assert it."""
        witnesses = [it for it in self._witnesses if any(are_akin(it.cause, c) for c in causes)]
        tests = list(dict.fromkeys(witness.seed.test for witness in witnesses))
        # Those beyond the limit are taken to assert it, so that no doubt becomes a finding.
        passing = passing_on_base(tests[:MOST_WITNESSES]) if tests else set()
        shown = {witness.cause for witness in witnesses if witness.seed.test not in passing}
        shown |= self._documented
        return {cause for cause in causes if any(are_akin(cause, each) for each in shown)}


def are_akin(one: Cause, other: Cause) -> bool:
    return one.explains(other) or other.explains(one)
