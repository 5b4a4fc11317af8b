"""Turns the search's leads into one simple case for each cause."""

from __future__ import annotations

import time
from collections import Counter
from functools import partial

from codecraft_compare.cases.case import Case, examine
from codecraft_compare.cases.shrinking import shrink
from codecraft_compare.change.targets import Target
from codecraft_compare.core.program import Program
from codecraft_compare.core.records import ENDING, HANGS, RETURNS, Manner, Trial
from codecraft_compare.core.turns import in_turn
from codecraft_compare.running.sides import Sides
from codecraft_compare.search.leads import Lead
from codecraft_compare.search.mismatch import ending_in, mismatches, symptom_of
from codecraft_compare.search.search import Search

MOST_CASES = 24
MOST_PER_FUNCTION = 4
#: A lead that another function's case may explain is shrunk too, but only so many for each.
MOST_DOUBTFUL = 2
#: A few leads that may become findings are shrunk for this long, even past the deadline.
MOST_FAVOURS, FAVOUR_SECONDS = 3, 1.5
#: For the two runs that come before and after shrinking.
EXAMINING_SECONDS = 2
#: A function with no case yet still gets this long, until the overtime is used up too.
LEAST_SECONDS, OVERTIME_SECONDS = 0.3, 8
#: How to run candidates, and how many at once. One that owes its difference to what an earlier
#: one left behind is shrunk again, alone. Each candidate that hangs costs its whole time limit.
WAYS = (
    (Manner(0.1, views=1, is_racing=True, most_hangs=5, shows=False), 24),
    (Manner(views=1, is_isolated=True), 4),
)
WAYS_FOR_HANGS = ((Manner(0.04, views=1, is_racing=True), 1),)


def reduce_leads(
    promises: list[Lead], searches: list[Search], sides: Sides, deadline: float
) -> list[Case]:
    reduce = partial(reduce_lead, targets=searches[0].targets, sides=sides)
    cases: list[Case] = []
    for lead in promises[:MOST_CASES]:
        if not any(case.cause.explains(lead.cause) for case in cases):
            cases = with_case(cases, reduce(lead, shrink_until=deadline))

    queues = [queue for queue in map(queue_of, searches) if queue]
    allowance = Allowance(deadline)
    doubts: Counter[int] = Counter()
    for turn, (target, lead) in enumerate(in_turn(queues)):
        own = [case for case in cases if case.target is target]
        explaining = [case for case in cases if case.cause.explains(lead.cause)]
        doubts[target.number] += bool(explaining)
        is_known = any(case in own for case in explaining)
        is_doubtful = explaining and doubts[target.number] > MOST_DOUBTFUL
        if is_known or is_doubtful or len(own) >= MOST_PER_FUNCTION or len(cases) >= MOST_CASES:
            continue
        is_first = not own and turn < 2 * len(queues)
        seconds = allowance.grant(lead, functions_left=len(queues) - turn, is_first=is_first)
        if seconds > 0:
            cases = with_case(cases, reduce(lead, shrink_until=time.monotonic() + seconds))
    return cases


class Allowance:
    """Shares the time for shrinking, so that no function and no finding is left without a case."""

    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self._favours = 0

    def grant(self, lead: Lead, *, functions_left: int, is_first: bool) -> float:
        left = self._deadline - time.monotonic()
        share = left / (max(functions_left, 1) + 0.5)
        if is_new_failure(lead) and self._favours < MOST_FAVOURS:
            self._favours += 1
            return max(share, FAVOUR_SECONDS)
        return max(share, LEAST_SECONDS) if is_first and left > -OVERTIME_SECONDS else share


def is_new_failure(lead: Lead) -> bool:
    before, after, _ = lead.cause.symptom
    return before == RETURNS and after != RETURNS and not lead.seed.is_loose


def queue_of(search: Search) -> list[tuple[Target, Lead]]:
    """Legal input first, then new failures, then what runs the least of the change."""

    def urgency(lead: Lead) -> tuple[object, ...]:
        is_telling = RETURNS in lead.cause.symptom
        hunks = len(lead.cause.hunks)
        return lead.seed.is_loose, not is_telling, not is_new_failure(lead), hunks, lead.rank()

    leads = [lead for each in search.leads.by_cause.values() for lead in each]
    return [(search.target, lead) for lead in sorted(leads, key=urgency)]


def with_case(cases: list[Case], new: Case | None) -> list[Case]:
    if not new or any(covers(known, new) for known in cases):
        return cases
    is_weaker = new.seed.is_loose
    return [*(it for it in cases if it.seed.promise or is_weaker or not covers(new, it)), new]


def covers(case: Case, other: Case) -> bool:
    symptom = case.cause.symptom
    if symptom.place and symptom == other.cause.symptom:
        return True
    return case.target is other.target and case.cause.explains(other.cause)


def reduce_lead(
    lead: Lead, *, targets: list[Target], sides: Sides, shrink_until: float
) -> Case | None:
    deadline = shrink_until + EXAMINING_SECONDS
    shown = lead.seed.with_program(ending_in(lead.seed.program, lead.mismatch))
    case = examine(shown, targets, sides, deadline)
    if case is None:
        return None
    for manner, chunk in WAYS_FOR_HANGS if HANGS in case.cause.symptom else WAYS:
        check = partial(which_still_show, case, sides, manner, shrink_until)
        smallest = case.seed.with_program(shrink(case.program, check, chunk))
        smaller = examine(smallest, targets, sides, deadline)
        if smaller and smaller.cause.symptom == case.cause.symptom:
            return smaller
    return case


def which_still_show(
    case: Case, sides: Sides, manner: Manner, deadline: float, programs: list[Program]
) -> list[bool]:
    run = sides.race if manner.is_racing else sides.run
    trials = run([case.seed.with_program(each) for each in programs], manner, deadline)
    return [still_shows(case, trial) for trial in trials]


def still_shows(case: Case, trial: Trial) -> bool:
    program = trial.seed.program
    mismatch = next(mismatches(trial), None)
    if not mismatch or mismatch.statement != len(program) - 1:
        return False
    if trial.is_misfire and not Trial(case.seed, case.base, case.head).is_misfire:
        return False
    if mismatch.view != case.mismatch.view or len(trial.head.failures) > len(case.head.failures):
        return False
    if case.seed.promise:
        # A docstring's example is quoted as it stands.
        is_same_outcome = mismatch.view == ENDING or mismatch.outcomes == case.mismatch.outcomes
        if program[-1] != case.program[-1] or not is_same_outcome:
            return False
    return symptom_of(mismatch, trial.head) == case.cause.symptom
