"""Searches for inputs on which one changed function makes the two sides disagree."""

from __future__ import annotations

from itertools import cycle
from random import Random

from codecraft_compare.change.targets import Target
from codecraft_compare.change.tokens import is_about_types
from codecraft_compare.core.records import Description, Entrance, Manner, Run, Seed, Trial
from codecraft_compare.running.probes import function_of
from codecraft_compare.running.sides import Sides
from codecraft_compare.search.corpus import Corpus, entry_of
from codecraft_compare.search.leads import Leads, hunks_run
from codecraft_compare.search.mutation import Mutant, Mutator
from codecraft_compare.search.pool import Pool
from codecraft_compare.search.tally import Tally

BATCH_COST = 1000
FIRST_BATCH, MOST_BATCH = 60, 300
#: Looking at the results can take longer than making them, so most batches only glance.
VIEWS = (24, 9, 9)
CHECK_OVERTIME = 0.6
INVENTED_PER_ENTRANCE = 24
#: How many mutants in a row may bring nothing new, while none runs the function, once a
#: difference is known, and while the sides agree.
PATIENCE_UNREACHED, PATIENCE_DIFFERING, PATIENCE_AGREEING = 1500, 3000, 30_000
#: A mutant that hangs counts as this many.
HANG_COST = 100
MOST_HANGS = 5
#: A mutant is given up after this much processor time, and more if its parent makes many calls.
HANG_SECONDS, SECONDS_PER_CALL = 0.06, 5e-6


def vouched_for(trial: Trial) -> Trial:
    """With nothing else to go by, a guess that both sides accept has a legal type."""
    is_accepted = not trial.base.failures and not trial.head.failures
    return trial._replace(seed=trial.seed._replace(is_loose=False)) if is_accepted else trial


class Search:
    """With its own corpus and random numbers, it takes one course whatever its share of time."""

    def __init__(self, target: Target, targets: list[Target], sides: Sides, pool: Pool) -> None:
        random = Random(f"{target.path}:{target.name}")
        self.target = target
        self.targets = targets
        self.leads = Leads(targets, sides)
        self.tally = Tally(target)
        #: Whether an input of a plausible type has run the function.
        self.is_reached = False
        self._sides = sides
        self._is_about_types = is_about_types(target)
        self._mutator = Mutator(random, target, pool)
        self._corpus = Corpus(random, target.own_name)
        self._bred: set[int] = set()
        self._fruitless = 0
        self._batch = FIRST_BATCH // 2
        self._views = cycle(VIEWS)

    @property
    def is_exhausted(self) -> bool:
        if not self._corpus.reaches_function:
            return self._fruitless >= PATIENCE_UNREACHED or not self._corpus.misses
        return self._fruitless >= (
            PATIENCE_DIFFERING if self.leads.has_legal() else PATIENCE_AGREEING
        )

    def invent(self, entrances: list[Entrance]) -> list[Seed]:
        return [self._mutator.invent(it) for it in entrances for _ in range(INVENTED_PER_ENTRANCE)]

    def plant(self, trials: list[Trial], deadline: float, *, are_invented: bool = False) -> None:
        if are_invented and not self._corpus.reaches_function:
            trials = list(map(vouched_for, trials))
        descriptions = [trial.head.description or Description() for trial in trials]
        for trial, description in zip(trials, descriptions):
            description.is_invented = are_invented
            if not self._reaching(trial.head) and not trial.head.is_void:
                self._corpus.misses.append(entry_of(trial, description, []))
        self._digest(trials, descriptions, deadline)

    def advance(self, deadline: float) -> None:
        mutants = self._breed()
        descriptions = [mutant.parent.description for mutant in mutants]
        calls = max((description.calls for description in descriptions), default=0)
        seconds = HANG_SECONDS + calls * SECONDS_PER_CALL
        manner = Manner(seconds, views=next(self._views), most_hangs=MOST_HANGS, shows=False)
        trials = self._sides.race([mutant.seed for mutant in mutants], manner, deadline)
        for mutant, trial in zip(mutants, trials):
            self._learn_from(mutant, trial)
        hangs = sum(trial.is_cut_short for trial in trials)
        if hangs > 1:
            self._mutator.beware()
        self._fruitless += len(mutants) + HANG_COST * hangs
        self._digest(trials, descriptions, deadline)

    def _learn_from(self, mutant: Mutant, trial: Trial) -> None:
        had_effect = bool(self._reaching(trial.head)) and trial.head.course != mutant.parent.course
        self._mutator.influence.note(mutant.levers, had_effect=had_effect)
        if trial.is_cut_short:
            mutant.parent.merit /= 2

    def _breed(self) -> list[Mutant]:
        mutants = []
        spent = 0.0
        # Small at first, so that every function of a large change gets a turn.
        self._batch = min(2 * self._batch, MOST_BATCH)
        for parent in self._corpus.parents(self._batch):
            mutant = self._mutator.mutate(parent, self._corpus.entries)
            if hash(mutant.seed) in self._bred:
                self._fruitless += 1
                continue
            self._bred.add(hash(mutant.seed))
            mutants.append(mutant)
            spent += parent.cost
            if spent > BATCH_COST:
                break
        return mutants

    def _digest(
        self, trials: list[Trial], descriptions: list[Description], deadline: float
    ) -> None:
        suspects = []
        for trial, description in zip(trials, descriptions):
            if not self._reaching(trial.head):
                continue
            self.tally.add(trial)
            if trial.base.is_void or trial.head.is_void:
                continue
            if not trial.is_cut_short:
                self._consider(trial, description)
            if trial.is_misfire and not (self._is_about_types and trial.has_sound_side):
                continue
            self.is_reached = True
            lead = self.leads.suspect(trial)
            if lead:
                suspects.append(lead)

        causes = len(self.leads.by_cause)
        self.leads.check(suspects, deadline + CHECK_OVERTIME)
        if len(self.leads.by_cause) > causes:
            self._fruitless = 0

    def _consider(self, trial: Trial, description: Description) -> None:
        is_new = self._corpus.take_features(trial)
        is_seed = trial.head.description is not None
        is_leaner = self._corpus.take_length(trial)
        if is_new:
            self._fruitless = 0
        if is_new or is_seed or is_leaner:
            self._corpus.add(
                entry_of(trial, description, self._reaching(trial.head)),
                is_new=is_new or is_leaner,
                runs_change=bool(hunks_run(self.targets, trial, len(trial.seed.program))),
                fails=bool(trial.head.failures),
            )

    def _reaching(self, run: Run) -> list[int]:
        """The statements that ran the function."""
        number = self.target.number
        return [at for at, probes in run.probes.items() if number in map(function_of, probes)]
