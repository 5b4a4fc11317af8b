"""A program whose last statement shows a difference, and the function that causes it."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain, takewhile

from ..change.changed_functions import Target
from ..core.program import Program, normalize, parse
from ..core.records import FunctionExit, Run, RunOptions, Seed, Trial
from ..running.probes import function_of
from ..running.worker_pair import WorkerPair
from ..search.candidates import Cause, make_candidate
from ..search.mismatch import Mismatch, cut_at_mismatch, mismatches

DETAILED_RUN = RunOptions(cpu_seconds=0.5, is_isolated=True, records_exits=True)
MAX_ATTEMPTS = 3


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


def make_case(
    seed: Seed, targets: list[Target], workers: WorkerPair, deadline: float
) -> Case | None:
    """Rewrites the seed to end in the difference, which takes a few runs for a nested object."""
    for _ in range(MAX_ATTEMPTS):
        if any(parse(text).kind == "invalid" for text in seed.program):
            return None
        try:
            seed = seed.with_program(tuple(map(normalize, seed.program)))
        except (ValueError, RecursionError):
            # `ast.unparse` cannot write out everything that parses.
            return None
        trial = next(iter(workers.run([seed], DETAILED_RUN, deadline)), None)
        mismatch = next(mismatches(trial), None) if trial else None
        if not trial or not mismatch or not trial.head.probes:
            return None
        shortened = cut_at_mismatch(seed.program, mismatch)
        if shortened == seed.program and mismatch.is_plain:
            cause = make_candidate(targets, trial, mismatch).cause
            return Case(*trial, mismatch, cause, blame_target(targets, trial, cause))
        seed = seed.with_program(shortened)
    return None


def blame_target(targets: list[Target], trial: Trial, cause: Cause) -> Target:
    """The target whose changed line raised, or the first to end differently, or the last run."""
    seed, base, head = trial
    path, line = cause.symptom.place or ("", 0)
    for target in targets:
        if target.path == path and line in target.head.hunks:
            return target
    diverging = first_to_diverge(base.exits, head.exits)
    if diverging is not None:
        return targets[diverging]

    last_exits = {each.number: at for at, each in enumerate(head.exits)}

    def suspicion(target: Target) -> tuple[bool, int]:
        ran_change = not cause.hunks.isdisjoint(target.hunks)
        return ran_change, last_exits.get(target.number, len(head.exits))

    ran = {function_of(probe) for probe in head.probes_until(len(seed.program))}
    return max((it for it in targets if it.number in ran), key=suspicion)


def first_to_diverge(base: list[FunctionExit], head: list[FunctionExit]) -> int | None:
    """Prefers a differing result to a differing field, which may serve a feature not in use."""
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
