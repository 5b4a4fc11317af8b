"""Tells a check that has become looser from code that has learned to take another type."""

from __future__ import annotations

from ..change.changed_functions import Target
from ..core.records import ENDING, RETURNS, VALUE, Trial
from .mismatch import Mismatch


def is_newly_accepted(trial: Trial, mismatch: Mismatch) -> bool:
    """Whether the base refuses the input, with its own error or `False`, and the head does not."""
    if mismatch.view == VALUE:
        return mismatch.outcomes == ("False", "True")
    failure = trial.base.failures.get(mismatch.statement)
    is_refused = failure is not None and failure.is_raised
    return mismatch.view == ENDING and is_refused and mismatch.after == RETURNS


def note_accepted_types(target: Target, trial: Trial) -> None:
    seed, base, head = trial
    values = (text for (_, view), text in base.observed.items() if view == VALUE)
    if not seed.is_guessed and not base.failures and "False" not in values:
        read = base.read_types | head.read_types
        target.accepted_types.update(it[1:] for it in read if it[0] == target.number)


def has_new_type(targets: list[Target], trial: Trial) -> bool:
    """Whether a changed statement read a type with which the base has accepted no input."""
    read = trial.base.read_types | trial.head.read_types
    return any((name, kind) not in targets[at].accepted_types for at, name, kind in read)
