"""Compares the base with the head: seeds, then a search, then one simple case for each cause.

This process never imports the project. It starts in the head's tree, inside the sandbox.
"""

from __future__ import annotations

import json
import sys
import time
from contextlib import closing
from pathlib import Path

from codecraft_compare.cases.reduction import reduce_leads
from codecraft_compare.cases.steadiness import steady_cases
from codecraft_compare.cases.testimony import Testimony
from codecraft_compare.cases.verdict import Difference, describe_cases
from codecraft_compare.change.targets import find_targets
from codecraft_compare.core.request import Request, Schedule, read_request
from codecraft_compare.running.sides import Sides, Trees, WorkerLost
from codecraft_compare.search.pool import Pool
from codecraft_compare.search.search import Search
from codecraft_compare.seeds.recording import Assignment, record_tests
from codecraft_compare.seeds.seeding import Seeding, gather_seeds, try_seeds, ways_in

# The share of the budget by which each phase ends.
RECORDING = 0.18
SLOW_RECORDING = 0.45
SEEDING = 0.35
SEARCH = 0.72
#: Left over for each further function that has a lead to shrink.
PER_LEAD = 0.03
#: With no lead to follow up, the search may take most of the time for that too.
IDLE_SEARCH = 0.9
REDUCTION = 0.94


def compare(request: Request) -> dict[str, object]:
    schedule = Schedule(request.seconds)
    trees = Trees(request.root, request.base_overlay)
    targets = find_targets(request, trees.folder("base"))
    if not targets:
        return summarize([], [])

    deadlines = schedule.until(RECORDING), schedule.until(SLOW_RECORDING, at_least=4)
    seeding = gather_seeds(request, targets, deadlines)
    schedule.log(f"{len(seeding.seeds)} seeds for {len(targets)} functions")
    pool = Pool()
    callees = {
        part for it in targets for name in (it.name, *ways_in(it)) for part in name.split(".")
    }
    pool.learn_from_callers(callees, request.root, request.sources)

    with closing(Sides(trees, seeding.setting, targets)) as sides:
        sides.start(schedule.until(1))
        trials = try_seeds(seeding.seeds, sides, schedule.until(SEEDING, at_least=1.5))
        for trial in trials:
            pool.learn(trial)
        testimony = Testimony(trials, targets)
        # An example that differs breaks no promise if its docstring was brought up to date.
        trials = [it._replace(seed=it.seed._replace(promise=None)) for it in trials]

        searches = [Search(target, targets, sides, pool) for target in targets]
        for search in searches:
            search.plant(trials, schedule.until(SEARCH, at_least=0.1))
        plant_invented_seeds(searches, seeding, sides, schedule.until(SEARCH, at_least=0.5))
        schedule.log(f"seeds that reach each: {[len(it.tally.entered) for it in searches]}")

        share_time(searches, schedule)
        schedule.log(f"causes found for each: {[len(it.leads.by_cause) for it in searches]}")

        deadline = schedule.until(REDUCTION, at_least=1)
        cases = reduce_leads(testimony.broken_promises, searches, sides, deadline)
        schedule.log(f"{len(cases)} cases after shrinking")
        cases = steady_cases(cases, sides, schedule.until(1))
        schedule.log(f"{len(cases)} of them steady")

    def passing_on_base(tests: list[str]) -> set[str]:
        if not request.changes_tests:
            return set(tests)
        trees.bring("base")
        deadline = schedule.until(1, at_least=5)
        assignment = Assignment(seeding.setting, [], tests, request.test_files, deadline, deadline)
        return record_tests(assignment).passed

    asserted = testimony.asserted([case.cause for case in cases], passing_on_base)
    return summarize(searches, describe_cases(cases, testimony, asserted))


def plant_invented_seeds(
    searches: list[Search], seeding: Seeding, sides: Sides, deadline: float
) -> None:
    """Direct calls, from annotations, defaults and callers. What nothing reaches yet goes first."""
    for search in sorted(searches, key=lambda each: each.is_reached):
        target = search.target
        module = seeding.modules.get(target.path)
        if module and target.base and time.monotonic() < deadline:
            entrances = sides.head.entrances([(module, name) for name in ways_in(target)])
            trials = try_seeds(search.invent(entrances), sides, deadline)
            search.plant(trials, deadline, are_invented=True)


def share_time(searches: list[Search], schedule: Schedule) -> None:
    """Each batch goes to the function that has had the least time."""
    spent = dict.fromkeys(searches, 0.0)
    least = schedule.until(0, at_least=1)
    while True:
        to_shrink = sum(search.leads.has_legal() for search in searches)
        share = max(SEEDING, SEARCH - PER_LEAD * (to_shrink - 1)) if to_shrink else IDLE_SEARCH
        deadline = max(least, schedule.until(share))
        waiting = [search for search in searches if not search.is_exhausted]
        start = time.monotonic()
        if not waiting or start >= deadline:
            return
        search = min(waiting, key=spent.__getitem__)
        search.advance(deadline)
        spent[search] += time.monotonic() - start


def summarize(searches: list[Search], differences: list[Difference]) -> dict[str, object]:
    shown = [search for search in searches if search.target.base or search.leads.by_cause]
    differing = {program for search in shown for program in search.tally.differing}
    agreed = {program for search in shown for program in search.tally.agreed} - differing
    # Disagreements that did not last were noise, such as a clock's, and count for nothing.
    places = {(it["path"], it["function"]) for it in differences}
    lasting = [it for it in shown if differences and it.leads.by_cause]
    compared = agreed.union(*(search.tally.differing for search in lasting))
    functions = [
        {
            "path": search.target.path,
            "function": search.target.name,
            "isEdited": search.target.is_edited,
            "inputs": len(search.tally.entered),
            "isCompared": (search.target.path, search.target.name) in places
            or not compared.isdisjoint(search.tally.agreed | search.tally.differing),
        }
        for search in shown
    ]
    return {
        "kind": "compared",
        "differences": differences,
        "functions": functions,
        "inputs": len(compared),
        "agreed": len(agreed),
    }


def main() -> None:
    # A long chain of `elif` is a deep tree.
    sys.setrecursionlimit(10_000)
    request = read_request(Path(sys.argv[1]))
    try:
        result = compare(request)
    except WorkerLost as error:
        result = {"kind": "failed", "reason": str(error)}
    request.result.write_text(json.dumps(result), "utf-8")
