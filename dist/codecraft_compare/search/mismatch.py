"""Finds the first thing on which two runs of a program disagree."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from codecraft_compare.core.literals import NotData, are_alike, read
from codecraft_compare.core.program import Program, parse, with_imports
from codecraft_compare.core.records import (
    ENDING,
    HANGS,
    MESSAGE,
    PRINTED,
    RAISES,
    RETURNS,
    VALUE,
    Failure,
    Run,
    Trial,
)

#: What a view may need.
IMPORTS = {"islice(": "from itertools import islice", "asyncio.run(": "import asyncio"}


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
    seed, base, head = trial
    if base.seen == head.seen or base.is_void or head.is_void:
        return
    for key, before in base.seen.items():
        index, view = key
        after = head.seen.get(key, before)
        # A docstring shows a float to its last digit.
        if before != after and (seed.promise or not agree(before, after)):
            statement = "".join(seed.program[index : index + 1])
            if view == ENDING and is_new_usage(statement, base.failures.get(index)):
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


def is_new_usage(statement: str, failure: Failure | None) -> bool:
    """The base lacks the name or the parameter, so no old caller can have written this."""
    if failure is None:
        return False
    if failure.name in ("ImportError", "ModuleNotFoundError"):
        return True
    if not failure.frames:
        return failure.is_about_type or failure.name == "NameError"
    # It was passed on, by `**kwargs` or `__getattr__`, before it was missed.
    name = "".join(re.findall(r"\w+", failure.message)[-1:])
    is_unknown = failure.name == "AttributeError" or "unexpected keyword" in failure.message
    return is_unknown and bool(name) and (f".{name}" in statement or f"{name}=" in statement)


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
        shown = (*program[:index], last)
    return with_imports(shown, tuple(text for mark, text in IMPORTS.items() if mark in view))
