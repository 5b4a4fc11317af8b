"""Drops the cases that owe anything to the clock, chance, an address or the order of a set."""

from __future__ import annotations

import ast
import time
from contextlib import closing

from codecraft_compare.cases.case import Case
from codecraft_compare.change.functions import walk_code
from codecraft_compare.core.records import HANGS, Manner
from codecraft_compare.running.sides import Sides
from codecraft_compare.search.mismatch import mismatches

RANDOM_SEEDS = range(2, 10)
#: New interpreters, each with other hashes and addresses. Only a reordering needs them all.
HASH_SEEDS = range(2, 9)
HANG_SECONDS = 1.0
OVERTIME_SECONDS = 15


def steady_cases(cases: list[Case], sides: Sides, deadline: float) -> list[Case]:
    """A case that cannot be repeated, even for lack of time, is not shown."""
    overtime = deadline + OVERTIME_SECONDS
    hangs = [case for case in cases if HANGS in case.cause.symptom]
    others = [case for case in cases if case not in hangs and not is_order_of_set(case)]
    hangs = survivors(hangs, sides, RANDOM_SEEDS[0], overtime)

    for seed in RANDOM_SEEDS:
        if seed == RANDOM_SEEDS[0] or time.monotonic() < deadline:
            others = survivors(others, sides, seed, overtime)
    for seed in HASH_SEEDS:
        due = [case for case in others if seed == HASH_SEEDS[0] or is_reordering(case)]
        if due:
            with closing(sides.with_hash_seed(seed)) as fresh:
                held = survivors(due, fresh.start(overtime), seed, overtime)
            others = [case for case in others if case in held or case not in due]
    return [case for case in cases if case in hangs or case in others]


def survivors(cases: list[Case], sides: Sides, random_seed: int, deadline: float) -> list[Case]:
    manner = Manner(
        cpu_seconds=HANG_SECONDS, is_isolated=True, is_patient=True, random_seed=random_seed
    )
    trials = sides.run([case.seed for case in cases], manner, deadline)
    firsts = [next(mismatches(trial), None) for trial in trials]
    return [case for case, first in zip(cases, firsts) if first == case.mismatch]


def is_order_of_set(case: Case) -> bool:
    """New hashes do not shuffle a set of numbers, yet its order is no more of a promise."""
    nodes = walk_code([version.nodes for version in case.target.versions])
    makes_set = any(
        isinstance(it, (ast.Set, ast.SetComp)) or getattr(it, "id", "") == "set" for it in nodes
    )
    return is_reordering(case) and makes_set


def is_reordering(case: Case) -> bool:
    before, after = (sorted(text) for text in case.mismatch.outcomes)
    return before == after
