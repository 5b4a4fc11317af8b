"""Finds the first thing on which two runs of a program disagree."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from codecraft_compare.core.literals import NotData, are_alike, read
from codecraft_compare.core.program import Program, parse, tidy, with_imports
from codecraft_compare.core.records import (
    ENDING,
    HANGS,
    MESSAGE,
    PRINTED,
    RAISES,
    RETURNS,
    VALUE,
    Run,
    Trial,
)


class Mismatch(NamedTuple):
    statement: int
    view: str
    before: str
    after: str

    @property
    def outcomes(self) -> tuple[str, str]:
        return self.before, self.after

    @property
    def is_plain(self) -> bool:
        """It is the statement's own ending, value or output, and not a part of some object."""
        return self.view in (ENDING, MESSAGE, PRINTED, VALUE)


class Symptom(NamedTuple):
    """What two mismatches share if they may have one cause."""

    before: str
    after: str
    #: Where the head raised.
    place: tuple[str, int] | None = None


def mismatches(trial: Trial) -> Iterator[Mismatch]:
    """Only what both sides have is compared: a new attribute changes nothing for old callers."""
    _, base, head = trial
    if base.seen == head.seen or base.is_void or head.is_void:
        return
    for key, before in base.seen.items():
        index, view = key
        after = head.seen.get(key, before)
        if before != after and not agree(before, after):
            if view == ENDING and is_new_usage(base, index):
                return
            yield Mismatch(index, view, before, after)
        # After two different errors, or an error and a result, nothing is comparable.
        if view == ENDING and before != after:
            return


def agree(before: str, after: str) -> bool:
    if not any(mark in before for mark in ".{e") or before[:1] in "'\"":
        return False
    try:
        return are_alike(read(before), read(after))
    except NotData:
        return False


def is_new_usage(base: Run, index: int) -> bool:
    """The base lacks the name or the parameter, so no old caller can have written this."""
    failure = base.failures.get(index)
    if failure is None:
        return False
    is_unknown_keyword = failure.name == "TypeError" and "unexpected keyword" in failure.message
    is_missing = failure.name in ("TypeError", "AttributeError", "NameError") and not failure.frames
    return (
        is_unknown_keyword or is_missing or failure.name in ("ImportError", "ModuleNotFoundError")
    )


def symptom_of(mismatch: Mismatch, head: Run) -> Symptom:
    if mismatch.view == MESSAGE:
        return Symptom(MESSAGE, MESSAGE)

    def ending(text: str) -> str:
        return text if text == HANGS or text.startswith(RAISES) else RETURNS

    failure = head.failures.get(mismatch.statement)
    place = failure.frames[-1] if failure and failure.frames and mismatch.view == ENDING else None
    return Symptom(ending(mismatch.before), ending(mismatch.after), place)


def ending_in(program: Program, mismatch: Mismatch) -> Program:
    """The program cut off at the mismatch, with a last statement that shows it directly."""
    index, view = mismatch.statement, mismatch.view
    if index == len(program):
        shown = (*program, view) if not mismatch.is_plain else program
    else:
        statement = parse(program[index])
        last = statement.value if statement.kind in ("expression", "assignment") else program[index]
        last = last if mismatch.is_plain else view.replace(VALUE, f"({last})", 1)
        shown = (*program[:index], tidy(last))
    return with_imports(shown, ("from itertools import islice",) if "islice(" in view else ())
