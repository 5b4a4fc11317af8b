"""Counts the inputs that say something about one function's change."""

from __future__ import annotations

from ..change.changed_functions import FunctionVersion, Target
from ..core.records import ENDING, Run, Trial
from ..running.probes import function_of, line_of
from .mismatch import mismatches


class InputCounts:
    """Each set holds the hashes of programs."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self.entered: set[int] = set()
        #: The inputs that ran the changed lines to the same result on both sides, at least once.
        self.agreed: set[int] = set()
        #: The inputs that ran them to a result on at least one side, and differed.
        self.differing: set[int] = set()

    def add(self, trial: Trial) -> None:
        """Counts a trial that entered the function."""
        seed, base, head = trial
        program = hash(seed.program)
        self.entered.add(program)
        if base.is_invalid or head.is_invalid or trial.is_bad_guess:
            return

        target = self._target
        sides = [(base, target.base), (head, target.head)]
        steps = {step for run, version in sides for step in self._steps_into(run, version)}
        results = [[has_result(run, step, version) for run, version in sides] for step in steps]
        # A call with a parameter that only the head has is neither a mismatch nor an agreement.
        end_alike = base.failures.keys() == head.failures.keys()
        if next(mismatches(trial), None):
            if any(map(any, results)):
                self.differing.add(program)
        elif any(map(all, results)) and not trial.timed_out and end_alike:
            self.agreed.add(program)

    def _steps_into(self, run: Run, version: FunctionVersion | None) -> list[int]:
        """The indexes of the program's statements that ran a changed statement."""
        lines = version.probed_lines if version else frozenset()
        number = self._target.number
        return [
            step
            for step, probes in run.probes.items()
            if any(line_of(it) in lines and function_of(it) == number for it in probes)
        ]


def has_result(run: Run, step: int, version: FunctionVersion | None) -> bool:
    """Whether the step gave a value, or a deliberate error that cut no changed statement short."""
    if step in run.failed_views or (run.timed_out and (step, ENDING) not in run.observed):
        return False
    failure = run.failures.get(step)
    if failure is None:
        return True
    if version is None:
        return failure.is_raised
    lines = [line for path, line in failure.frames if path == version.module.path]
    working = [it for it in version.changed if not it.is_raise]
    return failure.is_raised and not any(line in it.lines for it in working for line in lines)
