"""Drops the cases that owe anything to the clock, chance, an address or the order of a set."""

from __future__ import annotations

import re
import time
from contextlib import closing

from codecraft_compare.cases.reduction import Case
from codecraft_compare.core.records import HANGS, Manner
from codecraft_compare.running.sides import Sides
from codecraft_compare.search.mismatch import mismatches

RANDOM_SEEDS = range(2, 10)
#: New interpreters, each with other hashes and addresses. Only a reordering needs them all.
HASH_SEEDS = range(2, 9)
HANG_SECONDS = 1.0


def steady_cases(cases: list[Case], sides: Sides, deadline: float) -> list[Case]:
    """The first repeat of each kind is made even if the time is up, and the others only if not."""
    overtime = deadline + 10
    for seed in RANDOM_SEEDS:
        if seed == RANDOM_SEEDS[0] or time.monotonic() < deadline:
            is_spared = seed != RANDOM_SEEDS[0]
            cases = survivors(cases, sides, seed, overtime, spares_hangs=is_spared)

    for seed in HASH_SEEDS:
        if cases and (seed == HASH_SEEDS[0] or any(map(is_reordering, cases))):
            with closing(sides.with_hash_seed(seed)) as fresh:
                cases = survivors(cases, fresh.start(overtime), seed, overtime, spares_hangs=True)
    return cases


def survivors(
    cases: list[Case], sides: Sides, seed: int, deadline: float, *, spares_hangs: bool
) -> list[Case]:
    tested = [case for case in cases if not (spares_hangs and HANGS in case.cause.symptom)]
    manner = Manner(cpu_seconds=HANG_SECONDS, is_isolated=True, random_seed=seed)
    runs = sides.run([case.program for case in tested], manner, deadline)
    held = [
        case for case, pair in zip(tested, runs) if next(mismatches(*pair), None) == case.mismatch
    ]
    return [case for case in cases if case in held or case not in tested]


def is_reordering(case: Case) -> bool:
    before, after = (sorted(re.findall(r"[^\s]", text)) for text in case.mismatch[2:])
    return before == after and len(before) > 1
