"""Reduces the search's candidates to one simple case for each cause."""

from __future__ import annotations

import time
from collections import Counter
from functools import partial

from ..change.changed_functions import Target
from ..core.program import Program
from ..core.records import ENDING, HANGS, RETURNS, RunOptions, Trial
from ..core.sampling import interleave
from ..running.worker_pair import WorkerPair
from ..search.candidates import Candidate
from ..search.function_search import FunctionSearch
from ..search.mismatch import cut_at_mismatch, mismatches, symptom_of
from .case import Case, make_case
from .shrink_program import shrink

MAX_CASES = 24
MAX_PER_FUNCTION = 4
#: Per function, how many candidates are shrunk although another function's case may explain them.
MAX_EXPLAINED = 2
#: A few candidates that may become findings are shrunk for this long, even past the deadline.
MAX_PRIORITY, PRIORITY_SECONDS = 3, 1.5
#: The time for the two runs that come before and after shrinking.
RERUN_SECONDS = 2
#: A function with no case yet gets this long, until the overtime is used up too.
MIN_SECONDS, OVERTIME_SECONDS = 0.3, 8
#: Run options and batch sizes for shrinking. The second isolates each program, in case the
#: difference was due to what an earlier one left behind. Each hang costs its whole time limit.
STRATEGIES = (
    (RunOptions(0.1, views=1, is_concurrent=True, max_hangs=5, records_reprs=False), 24),
    (RunOptions(views=1, is_isolated=True), 4),
)
HANG_STRATEGIES = ((RunOptions(0.04, views=1, is_concurrent=True), 1),)


def reduce_candidates(
    doctests: list[Candidate], searches: list[FunctionSearch], workers: WorkerPair, deadline: float
) -> list[Case]:
    reduce = partial(reduce_candidate, targets=searches[0].targets, workers=workers)
    cases: list[Case] = []
    for candidate in doctests[:MAX_CASES]:
        if not any(case.cause.explains(candidate.cause) for case in cases):
            cases = with_case(cases, reduce(candidate, shrink_until=deadline))

    queues = [queue for queue in map(shrink_queue, searches) if queue]
    budget = ShrinkBudget(deadline)
    explained: Counter[int] = Counter()
    for turn, (target, candidate) in enumerate(interleave(queues)):
        own = [case for case in cases if case.target is target]
        explaining = [case for case in cases if case.cause.explains(candidate.cause)]
        explained[target.number] += bool(explaining)
        is_known = any(case in own for case in explaining)
        is_surplus = explaining and explained[target.number] > MAX_EXPLAINED
        if is_known or is_surplus or len(own) >= MAX_PER_FUNCTION or len(cases) >= MAX_CASES:
            continue
        is_first = not own and turn < 2 * len(queues)
        seconds = budget.grant(candidate, functions_left=len(queues) - turn, is_first=is_first)
        if seconds > 0:
            cases = with_case(cases, reduce(candidate, shrink_until=time.monotonic() + seconds))
    return cases


class ShrinkBudget:
    """Shares the time for shrinking, so that no function and no finding is left without a case."""

    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self._priority_grants = 0

    def grant(self, candidate: Candidate, *, functions_left: int, is_first: bool) -> float:
        left = self._deadline - time.monotonic()
        share = left / (max(functions_left, 1) + 0.5)
        if may_be_bug(candidate) and self._priority_grants < MAX_PRIORITY:
            self._priority_grants += 1
            return max(share, PRIORITY_SECONDS)
        return max(share, MIN_SECONDS) if is_first and left > -OVERTIME_SECONDS else share


def may_be_bug(candidate: Candidate) -> bool:
    before, after, _ = candidate.cause.symptom
    is_new = before == RETURNS and after != RETURNS
    return (is_new or candidate.cause.loosens_check) and not candidate.seed.is_guessed


def shrink_queue(search: FunctionSearch) -> list[tuple[Target, Candidate]]:
    """Orders legal input first, then possible bugs, then what runs the least of the change."""

    def urgency(it: Candidate) -> tuple[object, ...]:
        has_return = RETURNS in it.cause.symptom
        hunks = len(it.cause.hunks)
        return it.seed.is_guessed, not has_return, not may_be_bug(it), hunks, it.rank()

    candidates = [candidate for each in search.candidates.by_cause.values() for candidate in each]
    return [(search.target, candidate) for candidate in sorted(candidates, key=urgency)]


def with_case(cases: list[Case], new: Case | None) -> list[Case]:
    if not new or any(covers(known, new) for known in cases):
        return cases
    is_weaker = new.seed.is_guessed
    kept = [it for it in cases if it.seed.doctest_output or is_weaker or not covers(new, it)]
    return [*kept, new]


def covers(case: Case, other: Case) -> bool:
    symptom = case.cause.symptom
    if symptom.place and symptom == other.cause.symptom:
        return True
    return case.target is other.target and case.cause.explains(other.cause)


def reduce_candidate(
    candidate: Candidate, *, targets: list[Target], workers: WorkerPair, shrink_until: float
) -> Case | None:
    deadline = shrink_until + RERUN_SECONDS
    shortened = cut_at_mismatch(candidate.seed.program, candidate.mismatch)
    case = make_case(candidate.seed.with_program(shortened), targets, workers, deadline)
    if case is None:
        return None
    for options, batch_size in HANG_STRATEGIES if HANGS in case.cause.symptom else STRATEGIES:
        check = partial(which_still_show, case, workers, options, shrink_until)
        smallest = case.seed.with_program(shrink(case.program, check, batch_size))
        smaller = make_case(smallest, targets, workers, deadline)
        if smaller and smaller.cause.symptom == case.cause.symptom:
            return smaller
    return case


def which_still_show(
    case: Case, workers: WorkerPair, options: RunOptions, deadline: float, programs: list[Program]
) -> list[bool]:
    run = workers.run_concurrently if options.is_concurrent else workers.run
    trials = run([case.seed.with_program(each) for each in programs], options, deadline)
    return [still_shows(case, trial) for trial in trials]


def still_shows(case: Case, trial: Trial) -> bool:
    program = trial.seed.program
    mismatch = next(mismatches(trial), None)
    if not mismatch or mismatch.statement != len(program) - 1:
        return False
    if trial.is_bad_guess and not Trial(case.seed, case.base, case.head).is_bad_guess:
        return False
    if mismatch.view != case.mismatch.view or len(trial.head.failures) > len(case.head.failures):
        return False
    if case.seed.doctest_output:
        # A docstring's example must stay exactly as it is written.
        is_same_outcome = mismatch.view == ENDING or mismatch.outcomes == case.mismatch.outcomes
        if program[-1] != case.program[-1] or not is_same_outcome:
            return False
    return symptom_of(mismatch, trial.head) == case.cause.symptom
