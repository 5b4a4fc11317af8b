"""A program whose last statement shows a difference, and the function that is to blame."""

from __future__ import annotations

from dataclasses import dataclass

from codecraft_compare.change.targets import Target
from codecraft_compare.core.program import Program, parse, tidy
from codecraft_compare.core.records import Manner, Run, Seed, Trial
from codecraft_compare.running.probes import function_of
from codecraft_compare.running.sides import Sides
from codecraft_compare.search.leads import Cause, lead_of
from codecraft_compare.search.mismatch import Mismatch, ending_in, mismatches

CLOSELY = Manner(cpu_seconds=0.5, is_isolated=True, notes_exits=True)
MOST_STEPS = 3


@dataclass(eq=False)
class Case:
    seed: Seed
    base: Run
    head: Run
    mismatch: Mismatch
    cause: Cause
    target: Target

    @property
    def program(self) -> Program:
        return self.seed.program


def examine(seed: Seed, targets: list[Target], sides: Sides, deadline: float) -> Case | None:
    """Asking for a part of an object may give another object, so this can take a few steps."""
    for _ in range(MOST_STEPS):
        if any(parse(text).kind == "invalid" for text in seed.program):
            return None
        seed = seed.with_program(tuple(map(tidy, seed.program)))
        trial = next(iter(sides.run([seed], CLOSELY, deadline)), None)
        mismatch = next(mismatches(trial), None) if trial else None
        if not trial or not mismatch or not trial.head.probes:
            return None
        shown = ending_in(seed.program, mismatch)
        if shown == seed.program and mismatch.is_plain:
            cause = lead_of(targets, trial, mismatch).cause
            return Case(*trial, mismatch, cause, culprit(targets, trial, cause))
        seed = seed.with_program(shown)
    return None


def culprit(targets: list[Target], trial: Trial, cause: Cause) -> Target:
    """The first function to end differently or, failing that, the last whose changed lines ran."""
    seed, base, head = trial
    shared = dict(base.exits).keys() & dict(head.exits).keys()
    exits = [[it for it in run.exits if it[0] in shared] for run in (base, head)]
    partings = [(old[0], new[0]) for old, new in zip(exits[0], exits[1]) if old != new]
    for on_base, on_head in partings[:1]:
        if on_base == on_head:
            return targets[on_head]

    last_exits = {number: at for at, (number, _) in enumerate(head.exits)}

    def suspicion(target: Target) -> tuple[bool, int]:
        ran_change = not cause.hunks.isdisjoint(target.hunks)
        return ran_change, last_exits.get(target.number, len(head.exits))

    ran = {function_of(probe) for probe in head.probes_until(len(seed.program))}
    return max((it for it in targets if it.number in ran), key=suspicion)
