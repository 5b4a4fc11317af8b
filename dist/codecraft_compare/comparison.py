"""Compares the base with the head: seeds, then a search, then one simple case for each cause.

This process never imports the project. It starts in the head's tree, inside the sandbox.
"""

from __future__ import annotations

import json
import math
import sys
import time
from contextlib import closing
from pathlib import Path

from .cases.asserted_behaviour import AssertedBehaviour
from .cases.classify_case import Difference, describe_cases, place_of
from .cases.drop_flaky import drop_flaky_cases
from .cases.framework_writers import PytestWriter, UnittestWriter
from .cases.reduce_candidates import reduce_candidates
from .change.changed_functions import Target, find_targets
from .change.database_code import needs_database
from .core.request import Request, Schedule
from .running.worker_pair import Trees, WorkerLost, WorkerPair
from .search.argument_pool import ArgumentPool
from .search.function_search import FunctionSearch
from .seeds.gather_seeds import GatheredSeeds, gather_seeds, public_callers, run_seeds
from .seeds.record_tests import RecordingJob, record_tests

# The share of the budget by which each phase ends.
RECORDING_END = 0.18
SLOW_RECORDING_END = 0.45
SEEDING_END = 0.35
SEARCH_END = 0.72
#: The share that the search gives up for each further function with a candidate to shrink.
SHRINK_SHARE = 0.03
#: With no candidate to shrink, the search may take most of the time for shrinking too.
LONG_SEARCH_END = 0.9
SHRINK_END = 0.94


def compare(request: Request) -> dict[str, object]:
    schedule = Schedule(request.seconds)
    trees = Trees(request.root, request.base_overlay)
    targets = find_targets(request, trees.folder("base"))
    edited = [it for it in targets if it.is_edited] or targets
    if not request.scripts and all(map(needs_database, edited)):
        # The variants of the tests can run these, and get the time that is left.
        functions = [describe_function(it, 0, is_compared=False) for it in targets if it.base]
        return {**summarize([], []), "functions": functions}

    deadlines = schedule.until(RECORDING_END), schedule.until(SLOW_RECORDING_END, at_least=4)
    gathered = gather_seeds(request, targets, deadlines)
    schedule.log(f"{len(gathered.seeds)} seeds for {len(targets)} functions")
    pool = ArgumentPool()
    callers = [name for it in targets for name in (it.name, *public_callers(it))]
    callees = {part for name in callers for part in name.split(".")}
    pool.learn_from_callers(callees, request.root, request.sources)

    with closing(WorkerPair(trees, gathered.setup, targets)) as workers:
        workers.start(schedule.until(1))
        recorded = run_seeds(gathered.seeds, workers, schedule.until(SEEDING_END, at_least=1.5))
        for trial in recorded:
            pool.learn(trial)
        # To the search an example is an ordinary seed, since its docstring may have been updated.
        trials = [it._replace(seed=it.seed._replace(doctest_output=None)) for it in recorded]

        searches = [FunctionSearch(it, targets, workers, pool) for it in targets]
        for search in searches:
            search.add_seeds(trials, schedule.until(SEARCH_END, at_least=0.1))
        add_generated_seeds(searches, gathered, workers, schedule.until(SEARCH_END, at_least=0.5))
        schedule.log(f"seeds that reach each: {[len(it.counts.entered) for it in searches]}")

        run_searches(searches, schedule, request.max_inputs)
        schedule.log(f"causes found for each: {[len(it.candidates.by_cause) for it in searches]}")

        behaviour = AssertedBehaviour(recorded, targets)
        deadline = schedule.until(SHRINK_END, at_least=1)
        cases = reduce_candidates(behaviour.broken_doctests, searches, workers, deadline)
        schedule.log(f"{len(cases)} cases after shrinking")
        cases = drop_flaky_cases(cases, workers, schedule.until(1))
        schedule.log(f"{len(cases)} of them repeat")

    def passing_on_base(tests: list[str]) -> set[str]:
        if not request.changes_tests:
            return set(tests)
        trees.activate("base")
        deadline = schedule.until(1, at_least=5)
        job = RecordingJob(
            gathered.setup, request.command, [], tests, request.test_files, deadline, deadline
        )
        return record_tests(job).passed

    asserted = behaviour.asserted([case.cause for case in cases], passing_on_base)
    writer = UnittestWriter() if request.writes_unittest else PytestWriter()
    return summarize(searches, describe_cases(cases, behaviour, asserted, writer))


def add_generated_seeds(
    searches: list[FunctionSearch], gathered: GatheredSeeds, workers: WorkerPair, deadline: float
) -> None:
    """Adds direct calls from annotations, defaults and callers, for unreached functions first."""
    for search in sorted(searches, key=lambda each: each.is_reached):
        target = search.target
        module = gathered.modules.get(target.path)
        if module and target.base and time.monotonic() < deadline:
            callers = [(module, name) for name in public_callers(target)]
            seeds = search.generate_seeds(workers.head.call_targets(callers))
            trials = run_seeds(seeds, workers, deadline)
            search.add_seeds(trials, deadline, are_generated=True)


def run_searches(
    searches: list[FunctionSearch], schedule: Schedule, max_inputs: int | None
) -> None:
    """Gives each batch to the function that has had the least time or, if counted, inputs."""
    spent = dict.fromkeys(searches, 0.0)
    limit = math.inf if max_inputs is None else max_inputs
    earliest = schedule.until(0, at_least=1)
    while True:
        to_shrink = sum(search.candidates.has_legal_input() for search in searches)
        share = max(SEEDING_END, SEARCH_END - SHRINK_SHARE * (to_shrink - 1))
        deadline = max(earliest, schedule.until(share if to_shrink else LONG_SEARCH_END))
        waiting = [it for it in searches if not it.is_exhausted and spent[it] < limit]
        start = time.monotonic()
        if not waiting or start >= deadline:
            return
        search = min(waiting, key=spent.__getitem__)
        tried = search.run_batch(deadline, limit - spent[search])
        spent[search] += time.monotonic() - start if max_inputs is None else tried


def summarize(searches: list[FunctionSearch], differences: list[Difference]) -> dict[str, object]:
    reported = [search for search in searches if search.target.base or search.candidates.by_cause]
    differing = {program for search in reported for program in search.counts.differing}
    agreed = {program for search in reported for program in search.counts.agreed} - differing
    # Disagreements that did not repeat were noise, such as a clock's, and are not counted.
    places = set(map(place_of, differences))
    repeated = [it for it in reported if differences and it.candidates.by_cause]
    compared = agreed.union(*(search.counts.differing for search in repeated))
    functions = [
        describe_function(
            search.target,
            len(search.counts.entered),
            is_compared=(search.target.path, search.target.name) in places
            or not compared.isdisjoint(search.counts.agreed | search.counts.differing),
        )
        for search in reported
    ]
    return {
        "kind": "compared",
        "differences": differences,
        "functions": functions,
        "inputs": len(compared),
        "agreed": len(agreed),
    }


def describe_function(target: Target, inputs: int, *, is_compared: bool) -> dict[str, object]:
    place = {"path": target.path, "function": target.name}
    return {**place, "isEdited": target.is_edited, "inputs": inputs, "isCompared": is_compared}


def main() -> None:
    # A long chain of `elif` makes a deep syntax tree.
    sys.setrecursionlimit(10_000)
    request = Request(Path(sys.argv[1]))
    try:
        result = compare(request)
    except WorkerLost as error:
        result = {"kind": "failed", "reason": str(error)}
    request.result.write_text(json.dumps(result), "utf-8")
