"""Works out which differences the project's tests and docstrings already assert."""

from __future__ import annotations

from typing import Callable

from ..change.changed_functions import Target
from ..core.records import RAISES, Trial
from ..search.candidates import Candidate, Cause, make_candidate
from ..search.mismatch import Symptom, mismatches
from ..seeds.doctests import passes_doctest

MAX_TESTS_TO_RERUN = 60


class AssertedBehaviour:
    def __init__(self, trials: list[Trial], targets: list[Target]) -> None:
        self.broken_doctests: list[Candidate] = []
        #: Differences that unmutated seeds show, from tests that pass on the head.
        self._from_tests: list[Candidate] = []
        #: Differences for which a docstring's example shows the head's result.
        self._documented: set[Cause] = set()
        self._tested_errors: set[tuple[str, tuple[str, int] | None]] = set()
        for trial in trials:
            self._add_trial(trial, targets)

    def _add_trial(self, trial: Trial, targets: list[Target]) -> None:
        seed, base, head = trial
        for failure in head.failures.values() if seed.test else ():
            self._tested_errors.update((RAISES + failure.name, it) for it in failure.frames[-1:])
        mismatch = next(mismatches(trial), None)
        if mismatch is None:
            return
        candidate = make_candidate(targets, trial, mismatch)
        if seed.test:
            self._from_tests.append(candidate)
        expected = seed.doctest_output
        passes = [passes_doctest(run, expected) for run in (base, head) if expected]
        if passes == [True, False]:
            self.broken_doctests.append(candidate)
        elif passes == [False, True]:
            self._documented.add(candidate.cause)

    def expects(self, symptom: Symptom) -> bool:
        """Whether a passing test triggers the same error at the same place."""
        return (symptom.after, symptom.place) in self._tested_errors

    def asserted(
        self, causes: list[Cause], passing_on_base: Callable[[list[str]], set[str]]
    ) -> set[Cause]:
        """The causes that an example shows, or a test that passes on the head but not the base."""
        related = [it for it in self._from_tests if any(are_related(it.cause, c) for c in causes)]
        tests = list(dict.fromkeys(each.seed.test for each in related))
        # Tests beyond the limit count as asserting, so that nothing unchecked becomes a finding.
        passing = passing_on_base(tests[:MAX_TESTS_TO_RERUN]) if tests else set()
        asserting = {each.cause for each in related if each.seed.test not in passing}
        asserting |= self._documented
        return {cause for cause in causes if any(are_related(cause, each) for each in asserting)}


def are_related(one: Cause, other: Cause) -> bool:
    return one.explains(other) or other.explains(one)
