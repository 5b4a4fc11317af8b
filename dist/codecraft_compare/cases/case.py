"""A program whose last statement shows a difference, and the function that is to blame."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain, takewhile

from codecraft_compare.change.targets import Target
from codecraft_compare.core.program import Program, parse, tidy
from codecraft_compare.core.records import Exit, Manner, Run, Seed, Trial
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
        try:
            seed = seed.with_program(tuple(map(tidy, seed.program)))
        except (ValueError, RecursionError):
            # Not all that parses can be written out again.
            return None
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
    """The one whose changed line raised, or the first to end differently, or the last to run."""
    seed, base, head = trial
    path, line = cause.symptom.place or ("", 0)
    for target in targets:
        if target.path == path and line in target.head.hunks:
            return target
    parting = first_to_part(base.exits, head.exits)
    if parting is not None:
        return targets[parting]

    last_exits = {each.number: at for at, each in enumerate(head.exits)}

    def suspicion(target: Target) -> tuple[bool, int]:
        ran_change = not cause.hunks.isdisjoint(target.hunks)
        return ran_change, last_exits.get(target.number, len(head.exits))

    ran = {function_of(probe) for probe in head.probes_until(len(seed.program))}
    return max((it for it in targets if it.number in ran), key=suspicion)


def first_to_part(base: list[Exit], head: list[Exit]) -> int | None:
    """A result tells more than a field, which may have changed for a feature that is not in use."""
    shared = {it.number for it in base} & {it.number for it in head}
    pairs = zip(*([it for it in exits if it.number in shared] for exits in (base, head)))
    in_step = list(takewhile(lambda pair: pair[0].number == pair[1].number, pairs))
    by_result = (new for old, new in in_step if old.result != new.result)
    by_state = (
        new
        for old, new in in_step
        if any(new.state.get(name, text) != text for name, text in old.state.items())
    )
    return next((each.number for each in chain(by_result, by_state)), None)
