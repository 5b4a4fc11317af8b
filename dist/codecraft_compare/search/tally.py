"""Counts the inputs that say something about one function's change."""

from __future__ import annotations

from codecraft_compare.change.targets import Target, Version
from codecraft_compare.core.records import ENDING, Run, Trial
from codecraft_compare.running.probes import function_of, line_of
from codecraft_compare.search.mismatch import mismatches


class Tally:
    """Each set holds the hashes of programs."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self.entered: set[int] = set()
        #: Ran the changed lines to a result on both sides, and nothing differed.
        self._alike: set[int] = set()
        #: Ran them to a result on at least one side, and something differed.
        self.differing: set[int] = set()

    @property
    def agreed(self) -> set[int]:
        return self._alike - self.differing

    def add(self, trial: Trial) -> None:
        """For a trial that entered the function."""
        seed, base, head = trial
        program = hash(seed.program)
        self.entered.add(program)
        if base.is_void or head.is_void or trial.is_misfire:
            return

        target = self._target
        sides = [(base, target.base), (head, target.head)]
        steps = {step for run, version in sides for step in self._steps_into(run, version)}
        results = [[has_result(run, step, version) for run, version in sides] for step in steps]
        if next(mismatches(trial), None):
            if any(map(any, results)):
                self.differing.add(program)
        elif any(map(all, results)) and not trial.is_cut_short and end_alike(base, head):
            self._alike.add(program)

    def _steps_into(self, run: Run, version: Version | None) -> list[int]:
        """The program's statements that ran a changed one."""
        lines = version.probed_lines if version else frozenset()
        number = self._target.number
        return [
            step
            for step, probes in run.probes.items()
            if any(line_of(it) in lines and function_of(it) == number for it in probes)
        ]


def has_result(run: Run, step: int, version: Version | None) -> bool:
    """A value, or an error raised on purpose that cut no changed statement short."""
    if step in run.failed_views or (run.is_cut_short and (step, ENDING) not in run.seen):
        return False
    failure = run.failures.get(step)
    if failure is None:
        return True
    if version is None:
        return failure.is_raised
    lines = [line for path, line in failure.frames if path == version.module.path]
    working = [it for it in version.changed if not it.is_raise]
    return failure.is_raised and not any(line in it.lines for it in working for line in lines)


def end_alike(base: Run, head: Run) -> bool:
    """A call with a parameter that only the head has is no mismatch, and no agreement."""
    return base.failures.keys() == head.failures.keys()
