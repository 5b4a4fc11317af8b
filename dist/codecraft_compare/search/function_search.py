"""Searches for inputs on which one changed function makes the two sides disagree."""

from __future__ import annotations

from itertools import cycle
from random import Random

from ..change.changed_functions import Target
from ..change.source_tokens import changes_type_handling
from ..core.records import CallTarget, Run, RunOptions, Seed, SeedInfo, Trial
from ..running.probes import function_of
from ..running.worker_pair import WorkerPair
from .argument_pool import ArgumentPool
from .candidates import Candidates, hunks_run
from .corpus import Corpus, make_entry
from .input_counts import InputCounts
from .mutate_program import Mutant, Mutator
from .refusals import note_accepted_types

MAX_BATCH_COST = 1000
FIRST_BATCH, MAX_BATCH = 60, 300
#: Observing results can take longer than computing them, so most batches use few views.
VIEWS = (24, 9, 9)
CHECK_OVERTIME = 0.6
SEEDS_PER_CALL_TARGET = 24
#: How many mutants in a row may find nothing new: while none runs the function, once a difference
#: is known, and while the sides agree.
STALL_UNREACHED, STALL_DIFFERING, STALL_AGREEING = 1500, 3000, 30_000
#: A mutant that hangs counts as this many that found nothing.
HANG_COST = 100
MAX_HANGS = 5
#: A mutant's CPU time limit, and what is added for each call that its parent makes.
HANG_SECONDS, SECONDS_PER_CALL = 0.06, 5e-6


def accept_guess(trial: Trial) -> Trial:
    """With nothing else to go by, a guessed type that both sides accept counts as legal."""
    is_accepted = not trial.base.failures and not trial.head.failures
    return trial._replace(seed=trial.seed._replace(is_guessed=False)) if is_accepted else trial


class FunctionSearch:
    """Has its own corpus and random numbers, so its inputs do not depend on its share of time."""

    def __init__(
        self, target: Target, targets: list[Target], workers: WorkerPair, pool: ArgumentPool
    ) -> None:
        random = Random(f"{target.path}:{target.name}")
        self.target = target
        self.targets = targets
        self.candidates = Candidates(targets, workers)
        self.counts = InputCounts(target)
        #: Whether an input of a plausible type has run the function.
        self.is_reached = False
        self._workers = workers
        self._changes_types = changes_type_handling(target)
        self._mutator = Mutator(random, target, pool)
        self._corpus = Corpus(random, target.own_name)
        self._seen_mutants: set[int] = set()
        self._stalled = 0
        self._batch = FIRST_BATCH // 2
        self._views = cycle(VIEWS)

    @property
    def is_exhausted(self) -> bool:
        if not self._corpus.entries:
            return self._stalled >= STALL_UNREACHED or not self._corpus.non_reaching
        differs = self.candidates.has_legal_input()
        return self._stalled >= (STALL_DIFFERING if differs else STALL_AGREEING)

    def generate_seeds(self, call_targets: list[CallTarget]) -> list[Seed]:
        repeated = (it for it in call_targets for _ in range(SEEDS_PER_CALL_TARGET))
        return [self._mutator.generate_seed(it) for it in repeated]

    def add_seeds(
        self, trials: list[Trial], deadline: float, *, are_generated: bool = False
    ) -> None:
        if are_generated and not self._corpus.entries:
            trials = list(map(accept_guess, trials))
        infos = [trial.head.info or SeedInfo() for trial in trials]
        for trial, info in zip(trials, infos):
            info.is_generated = are_generated
            if not self._reaching_statements(trial.head) and not trial.head.is_invalid:
                self._corpus.non_reaching.append(make_entry(trial, info, []))
        self._process(trials, infos, deadline)

    def run_batch(self, deadline: float, max_mutants: float) -> int:
        """Returns how many mutants it tried."""
        mutants = self._next_mutants(max_mutants)
        infos = [mutant.parent.info for mutant in mutants]
        calls = max((info.calls for info in infos), default=0)
        seconds = HANG_SECONDS + calls * SECONDS_PER_CALL
        views = next(self._views)
        options = RunOptions(seconds, views=views, max_hangs=MAX_HANGS, records_reprs=False)
        trials = self._workers.run_concurrently([it.seed for it in mutants], options, deadline)
        for (_, parent, choices), trial in zip(mutants, trials):
            is_reached = bool(self._reaching_statements(trial.head))
            had_effect = is_reached and trial.head.path_hash != parent.path_hash
            self._mutator.edit_weights.note(choices, had_effect=had_effect)
            if trial.timed_out:
                parent.weight /= 2
        hangs = sum(trial.timed_out for trial in trials)
        if hangs > 1:
            self._mutator.avoid_large_values()
        self._stalled += len(mutants) + HANG_COST * hangs
        self._process(trials, infos, deadline)
        return len(mutants)

    def _next_mutants(self, max_mutants: float) -> list[Mutant]:
        mutants = []
        spent = 0.0
        # Batches start small, so that every function of a large change gets a turn.
        self._batch = min(2 * self._batch, MAX_BATCH)
        for parent in self._corpus.parents(int(min(self._batch, max_mutants))):
            mutant = self._mutator.mutate(parent, self._corpus.entries)
            if hash(mutant.seed) in self._seen_mutants:
                self._stalled += 1
                continue
            self._seen_mutants.add(hash(mutant.seed))
            mutants.append(mutant)
            spent += parent.cost
            if spent > MAX_BATCH_COST:
                break
        return mutants

    def _process(self, trials: list[Trial], infos: list[SeedInfo], deadline: float) -> None:
        for trial in trials:
            note_accepted_types(self.target, trial)
        unchecked = []
        for trial, info in zip(trials, infos):
            if not self._reaching_statements(trial.head):
                continue
            self.counts.add(trial)
            if trial.base.is_invalid or trial.head.is_invalid:
                continue
            if not trial.timed_out:
                self._update_corpus(trial, info)
            has_passing_side = not trial.base.failures or not trial.head.failures
            if trial.is_bad_guess and not (self._changes_types and has_passing_side):
                continue
            self.is_reached = True
            candidate = self.candidates.find_in(trial)
            if candidate:
                unchecked.append(candidate)

        causes = len(self.candidates.by_cause)
        self.candidates.check(unchecked, deadline + CHECK_OVERTIME)
        if len(self.candidates.by_cause) > causes:
            self._stalled = 0

    def _update_corpus(self, trial: Trial, info: SeedInfo) -> None:
        is_new = self._corpus.add_features(trial)
        is_seed = trial.head.info is not None
        is_shorter = self._corpus.add_length(trial)
        if is_new:
            self._stalled = 0
        if is_new or is_seed or is_shorter:
            self._corpus.add(
                make_entry(trial, info, self._reaching_statements(trial.head)),
                is_new=is_new or is_shorter,
                runs_change=bool(hunks_run(self.targets, trial, len(trial.seed.program))),
                fails=bool(trial.head.failures),
            )

    def _reaching_statements(self, run: Run) -> list[int]:
        number = self.target.number
        return [at for at, probes in run.probes.items() if number in map(function_of, probes)]
