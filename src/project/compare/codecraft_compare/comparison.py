"""Compares the base with the head: seeds, then a search, then one simple case for each cause.

This process never imports the project. It starts in the head's tree, inside the sandbox.
"""

from __future__ import annotations

import json
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from codecraft_compare.cases.reduction import Reducer
from codecraft_compare.cases.steadiness import steady_cases
from codecraft_compare.cases.verdict import Verdicts
from codecraft_compare.change.targets import Target, find_targets
from codecraft_compare.core.records import RAISES, Manner, Probed, Run, Seed, Setting
from codecraft_compare.running.sides import Sides, Trees, WorkerLost
from codecraft_compare.search.mismatch import mismatches, symptom_of
from codecraft_compare.search.pool import Pool
from codecraft_compare.search.search import Cause, Lead, Search, hunks_run
from codecraft_compare.seeds.borrowing import choose_tests
from codecraft_compare.seeds.doctests import keeps_promise
from codecraft_compare.seeds.recording import Assignment, Recording, record_tests
from codecraft_compare.seeds.seeding import (
    invented_seeds,
    module_name,
    script_seeds,
    ways_in,
    written_seeds,
)

#: By what share of the budget each phase ends. A search with no lead to follow up goes on longer.
RECORDING, SEEDING, SEARCH, IDLE_SEARCH, REDUCTION = 0.3, 0.5, 0.7, 0.88, 0.94
SEED_BATCH = 100
DESCRIBING = Manner(cpu_seconds=0.5, describes=True)


class Comparison:
    def __init__(self, request: dict[str, Any]) -> None:
        self._start = time.monotonic()
        self._request = request
        self._root = Path(request["root"])
        self._trees = Trees(self._root, request["baseOverlay"])
        self._targets = find_targets(request, self._root, self._trees.folder("base"))
        self._pool = Pool()
        self._verdicts = Verdicts()
        self._promised: list[Lead] = []

    def _at(self, share: float) -> float:
        return self._start + share * float(self._request["seconds"])

    def _log(self, message: str) -> None:
        print(f"{time.monotonic() - self._start:.1f} s: {message}", flush=True)

    def run(self) -> dict[str, Any]:
        if not self._targets:
            return summarize([], [])
        probed = {side: probed_on(side, self._targets) for side in ("base", "head")}
        recording = self._record(probed["head"])
        self._log(f"{len(recording.seeds)} seeds recorded for {len(self._targets)} functions")
        found = {
            it.path: module_name(it.path, self._root, recording.modules) for it in self._targets
        }
        modules = {path: name for path, name in found.items() if name}
        recording.setting.modules = list(dict.fromkeys([*recording.modules, *modules.values()]))

        seeds = [*script_seeds(self._request["seeds"]), *recording.seeds]
        seeds = in_turn(
            seeds,
            written_seeds([it for it in self._targets if it.path in modules], modules, self._root),
        )
        names = {target.own_name for target in self._targets}
        self._pool.learn_from_callers(names, self._root, self._request["sources"])

        with closing(Sides(self._trees, recording.setting, probed)) as sides:
            sides.start(self._at(1))
            searches = self._sow(seeds, modules, sides)
            self._log(f"seeds that reach each: {[len(it.tally.tried) for it in searches]}")
            self._search(searches)
            self._log(f"causes found for each: {[len(it.leads) for it in searches]}")
            reducer = Reducer(sides, self._targets)
            reducer.reduce_all(
                self._promised, searches, max(self._at(REDUCTION), time.monotonic() + 1)
            )
            self._log(f"{len(reducer.cases)} cases after shrinking")
            cases = steady_cases(reducer.cases, sides, self._at(1))
            self._log(f"{len(cases)} of them steady")
        return summarize(searches, self._verdicts.describe_all(cases))

    def _record(self, probed: list[Probed]) -> Recording:
        request, root = self._request, self._root
        search_path = [str(folder) for folder in (root, root / "src") if folder.is_dir()]
        scratch = str(root.with_name("tmp") / "scratch")
        setting = Setting(str(root), scratch, request["allowsNetwork"], search_path)
        tests = [] if request["seeds"] else choose_tests(self._targets, request["coverage"])
        return record_tests(
            Assignment(setting, probed, tests, set(request["testFiles"]), self._at(RECORDING))
        )

    def _sow(self, seeds: list[Seed], modules: dict[str, str], sides: Sides) -> list[Search]:
        deadline = max(self._at(SEEDING), time.monotonic() + 1)
        seeds, runs = self._run_seeds(seeds, sides, deadline)
        for seed, (base, head) in zip(seeds, runs):
            self._learn(seed, base, head)

        searches = [Search(target, self._targets, sides, self._pool) for target in self._targets]
        for search in searches:
            search.plant(seeds, runs, self._at(SEARCH))
        # Those that nothing reaches yet go first, in case time runs out.
        for search in sorted(searches, key=lambda it: bool(it.tally.tried)):
            target = search.target
            if target.path in modules and target.base and time.monotonic() < self._at(SEARCH):
                functions = [(modules[target.path], name) for name in ways_in(target)]
                entrances = sides.head.entrances(functions)
                invented = list(invented_seeds(search, entrances))
                search.plant(*self._run_seeds(invented, sides, self._at(SEARCH)), self._at(SEARCH))
        return searches

    def _run_seeds(
        self, seeds: list[Seed], sides: Sides, deadline: float
    ) -> tuple[list[Seed], list[tuple[Run, Run]]]:
        distinct = list({(seed.program, seed.promise): seed for seed in seeds}.values())
        done: list[Seed] = []
        runs: list[tuple[Run, Run]] = []
        for start in range(0, len(distinct), SEED_BATCH):
            batch = distinct[start : start + SEED_BATCH]
            heads = sides.head.run([seed.program for seed in batch], DESCRIBING, deadline)
            reaching = [seed.program for seed, head in zip(batch, heads) if head.probes]
            bases = dict(
                zip(
                    reaching,
                    sides.base.run(reaching, DESCRIBING._replace(describes=False), deadline + 1),
                )
            )
            for seed, head in zip(batch, heads):
                if seed.program in bases or not head.probes:
                    done.append(seed)
                    runs.append((bases.get(seed.program, head), head))
        return done, runs

    def _learn(self, seed: Seed, base: Run, head: Run) -> None:
        """What the tests and the docstrings say, before any of their input is changed."""
        self._pool.learn(seed.program, head)
        if seed.test:
            failures = [failure for failure in head.failures.values() if failure.frames]
            self._verdicts.expected |= {(RAISES + it.name, it.frames[-1]) for it in failures}
        for mismatch in mismatches(base, head):
            hunks = hunks_run(self._targets, base, head, mismatch.statement)
            cause = Cause(hunks, symptom_of(mismatch, head))
            if seed.test.partition("::")[0] in self._request["touched"]:
                self._verdicts.asserted.append(cause)
            if (
                seed.promise
                and keeps_promise(base, *seed.promise)
                and not keeps_promise(head, *seed.promise)
            ):
                self._promised.append(Lead(seed, mismatch, cause))
            break

    def _search(self, searches: list[Search]) -> None:
        while True:
            has_leads = any(search.leads for search in searches)
            deadline = self._at(SEARCH if has_leads else IDLE_SEARCH)
            waiting = [search for search in searches if not search.is_exhausted]
            start = time.monotonic()
            if not waiting or start >= deadline:
                return
            search = min(waiting, key=lambda it: it.seconds)
            search.advance(deadline)
            search.seconds += time.monotonic() - start


def in_turn(first: list[Seed], second: list[Seed]) -> list[Seed]:
    """Each kind gets a place near the front, in case the time for seeds runs out."""
    return [*second[: SEED_BATCH // 2], *first, *second[SEED_BATCH // 2 :]]


def probed_on(side: str, targets: list[Target]) -> list[Probed]:
    versions = ((target, getattr(target, side)) for target in targets)
    return [Probed(it.number, version.module.path, it.name) for it, version in versions if version]


def summarize(searches: list[Search], differences: list[dict[str, Any]]) -> dict[str, Any]:
    def counts(some: list[Search]) -> dict[str, int]:
        tried = {program for search in some for program in search.tally.tried}
        differing = {program for search in some for program in search.tally.differing}
        return {"inputs": len(tried), "agreed": len(tried - differing)}

    functions = [
        {"path": search.target.path, "function": search.target.name, **counts([search])}
        for search in searches
        if search.target.base or search.leads
    ]
    return {
        "kind": "compared",
        "differences": differences,
        "functions": functions,
        **counts(searches),
    }


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    try:
        result = Comparison(request).run()
    except WorkerLost as error:
        result = {"kind": "failed", "reason": str(error)}
    Path(request["result"]).write_text(json.dumps(result), "utf-8")
