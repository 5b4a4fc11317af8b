"""Finds the observations on which two runs of a program disagree."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from ..core.literals import NotData, are_equivalent, from_source
from ..core.program import Program, parse, with_imports
from ..core.records import (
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

#: The imports that a view's expression may need.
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
        """Whether it is in the statement's own ending, value or output, and not in a part."""
        return self.view in (ENDING, MESSAGE, PRINTED, VALUE)


class Symptom(NamedTuple):
    """What two mismatches share if they may have one cause."""

    before: str
    after: str
    #: Where the head raised.
    place: tuple[str, int] | None = None


def mismatches(trial: Trial) -> Iterator[Mismatch]:
    """Compares only what both sides have, since a new attribute changes nothing for old callers."""
    seed, base, head = trial
    if base.observed == head.observed or base.is_invalid or head.is_invalid:
        return
    for key, before in base.observed.items():
        index, view = key
        after = head.observed.get(key, before)
        # A docstring shows a float to its last digit, so an example gets no tolerance.
        if before != after and (seed.doctest_output or not are_equivalent_texts(before, after)):
            statement = "".join(seed.program[index : index + 1])
            if view == ENDING and is_new_usage(statement, base.failures.get(index)):
                return
            yield Mismatch(index, view, before, after)
        # After two different errors, or an error and a result, nothing is comparable.
        if view == ENDING and before != after:
            return


def are_equivalent_texts(before: str, after: str) -> bool:
    if not any(mark in before for mark in ".{e") or before[:1] in "'\"":
        return False
    try:
        return are_equivalent(from_source(before), from_source(after))
    except NotData:
        return False


def is_new_usage(statement: str, failure: Failure | None) -> bool:
    """Whether the base lacks the name or the parameter, so that no old caller can have used it."""
    if failure is None:
        return False
    if failure.name in ("ImportError", "ModuleNotFoundError"):
        return True
    if not failure.frames:
        return failure.is_type_error or failure.name == "NameError"
    # The name may have been passed on, by `**kwargs` or `__getattr__`, before it failed.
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


def cut_at_mismatch(program: Program, mismatch: Mismatch) -> Program:
    """Cuts the program off at the mismatch, with a last statement that shows it directly."""
    index, view = mismatch.statement, mismatch.view
    if index == len(program):
        shortened = (*program, view) if not mismatch.is_plain else program
    else:
        statement = parse(program[index])
        last = statement.value if statement.kind in ("expression", "assignment") else program[index]
        last = last if mismatch.is_plain else view.replace(VALUE, f"({last})", 1)
        shortened = (*program[:index], last)
    return with_imports(shortened, tuple(text for mark, text in IMPORTS.items() if mark in view))
