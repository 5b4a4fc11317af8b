"""Drops the cases that depend on the clock, randomness, an address or the order of a set."""

from __future__ import annotations

import ast
import time
from contextlib import closing

from ..change.definitions import walk_code
from ..core.records import HANGS, RunOptions
from ..running.worker_pair import WorkerPair
from ..search.mismatch import mismatches
from .case import Case

RANDOM_SEEDS = range(2, 10)
#: Each starts new interpreters, with other hashes and addresses. Only a reordering needs them all.
HASH_SEEDS = range(2, 9)
HANG_SECONDS = 1.0
OVERTIME_SECONDS = 15


def drop_flaky_cases(cases: list[Case], workers: WorkerPair, deadline: float) -> list[Case]:
    """Keeps the cases that repeat. One that there was no time to repeat is dropped too."""
    overtime = deadline + OVERTIME_SECONDS
    hangs = [case for case in cases if HANGS in case.cause.symptom]
    others = [case for case in cases if case not in hangs and not is_order_of_set(case)]
    hangs = keep_repeating(hangs, workers, RANDOM_SEEDS[0], overtime)

    for seed in RANDOM_SEEDS:
        if seed == RANDOM_SEEDS[0] or time.monotonic() < deadline:
            others = keep_repeating(others, workers, seed, overtime)
    for seed in HASH_SEEDS:
        due = [case for case in others if seed == HASH_SEEDS[0] or is_reordering(case)]
        if due:
            with closing(workers.with_hash_seed(seed)) as fresh:
                held = keep_repeating(due, fresh.start(overtime), seed, overtime)
            others = [case for case in others if case in held or case not in due]
    return [case for case in cases if case in hangs or case in others]


def keep_repeating(
    cases: list[Case], workers: WorkerPair, random_seed: int, deadline: float
) -> list[Case]:
    options = RunOptions(
        cpu_seconds=HANG_SECONDS, is_isolated=True, waits_if_blocked=True, random_seed=random_seed
    )
    trials = workers.run([case.seed for case in cases], options, deadline)
    firsts = [next(mismatches(trial), None) for trial in trials]
    return [case for case, first in zip(cases, firsts) if first == case.mismatch]


def is_order_of_set(case: Case) -> bool:
    """Catches a set of numbers, whose order is not guaranteed but which no hash seed shuffles."""
    nodes = walk_code([version.nodes for version in case.target.versions])
    makes_set = any(
        isinstance(it, (ast.Set, ast.SetComp)) or getattr(it, "id", "") == "set" for it in nodes
    )
    return is_reordering(case) and makes_set


def is_reordering(case: Case) -> bool:
    before, after = (sorted(text) for text in case.mismatch.outcomes)
    return before == after
