"""Says what kind of difference a case is, and what is known of its input."""

from __future__ import annotations

import ast
import re
from typing import TypedDict

from codecraft_compare.cases.case import Case
from codecraft_compare.cases.pinning import pinned_side, test_of
from codecraft_compare.cases.testimony import Testimony
from codecraft_compare.cases.wording import call_of, outcomes_of
from codecraft_compare.change.functions import walk_code
from codecraft_compare.change.targets import Target
from codecraft_compare.change.tokens import is_about_types
from codecraft_compare.core.program import END, Program, is_arranging, syntax_of
from codecraft_compare.core.records import HANGS, MESSAGE, RETURNS, Failure
from codecraft_compare.running.names import is_private
from codecraft_compare.running.probes import function_of, line_of
from codecraft_compare.search.leads import Cause

#: The head may well take long over a large number that the base ignored.
LARGE_NUMBER = re.compile(r"\d{5,}|\de\+\d|float\('")
#: No caller means to pass a NUL, a number beyond any count, or one that is no number.
OUTLANDISH = re.compile(r"\\x00|\d{19}|\de\+(1[89]|[2-9]\d)|float\('")
KINDS = ("crash", "hang", "docstring", "outcome", "message")


class Frame(TypedDict):
    path: str
    line: int


class RaisedError(TypedDict):
    classes: tuple[str, ...]
    frames: list[Frame]


class Difference(TypedDict):
    """The fields are explained in `core/comparison.ts`."""

    path: str
    function: str
    line: int
    kind: str
    call: str
    before: str
    after: str
    test: str
    pins: str
    isLegal: bool
    isPublic: bool
    isAsserted: bool
    error: RaisedError | None


def describe_cases(
    cases: list[Case], testimony: Testimony, asserted: set[Cause]
) -> list[Difference]:
    differences = [describe(case, testimony, asserted) for case in cases if is_worth_showing(case)]
    differences.sort(key=lambda it: (not is_sound(it), KINDS.index(it["kind"])))
    # A guessed type or a private name adds little where sound input already shows a difference.
    settled = {(it["path"], it["function"]) for it in differences if is_sound(it)}
    return [it for it in differences if is_sound(it) or (it["path"], it["function"]) not in settled]


def is_sound(difference: Difference) -> bool:
    return difference["isLegal"] and difference["isPublic"]


def is_worth_showing(case: Case) -> bool:
    if HANGS in case.cause.symptom:
        return not LARGE_NUMBER.search("\n".join(case.program))
    failures = [run.failures.get(case.mismatch.statement) for run in (case.base, case.head)]
    # Python itself refuses a NUL in a path, wherever the change happens to use one.
    if any(it and "embedded null" in it.message for it in failures):
        return False
    # That the base tripped over input of the wrong type tells only if the change is about types.
    on_base, on_head = (bool(it and not it.is_deliberate) for it in failures)
    is_fluke = on_base and (on_head or not is_about_types(case.target))
    return not (case.seed.is_loose and is_fluke)


def describe(case: Case, testimony: Testimony, asserted: set[Cause]) -> Difference:
    before, after = outcomes_of(case)
    return Difference(
        path=case.target.path,
        function=case.target.name,
        line=line_for(case),
        kind=kind_of(case, testimony),
        call=call_of(case),
        before=before,
        after=after,
        test=test_of(case),
        pins=pinned_side(case),
        isLegal=is_legal(case),
        isPublic=not any(map(is_private, names_used(case.program))),
        isAsserted=case.cause in asserted,
        error=new_error_of(case),
    )


def new_error_of(case: Case) -> RaisedError | None:
    """What the head raised where the base returned."""
    failure = case.head.failures.get(case.mismatch.statement)
    if not failure or case.mismatch.statement in case.base.failures:
        return None
    frames = [Frame(path=path, line=line) for path, line in failure.frames if line]
    return RaisedError(classes=failure.classes, frames=frames)


def is_legal(case: Case) -> bool:
    is_odd = any(is_arranging(text) or OUTLANDISH.search(text) for text in case.program)
    return not case.seed.is_loose and not is_odd


def kind_of(case: Case, testimony: Testimony) -> str:
    before, after, place = case.cause.symptom
    if case.seed.promise:
        return "docstring"
    if before == MESSAGE:
        return "message"
    if before != RETURNS or case.base.failures:
        return "outcome"
    if after == HANGS:
        return "hang"
    failure = case.head.failures.get(case.mismatch.statement)
    if not failure or not place or failure.is_raised or testimony.expects(case.cause.symptom):
        return "outcome"
    return "outcome" if is_new_requirement(case.target, failure) else "crash"


def is_new_requirement(target: Target, failure: Failure) -> bool:
    """The head reads a field that the base never did, so the base's tolerance was an accident."""
    if failure.name != "KeyError" or not target.base:
        return False
    before, after = (
        {repr(it.value) for it in walk_code(version.nodes) if isinstance(it, ast.Constant)}
        for version in (target.base, target.head)
    )
    return failure.message.startswith("'") and failure.message in after - before


def names_used(program: Program) -> list[str]:
    statements = (syntax_of(text) for text in program if text != END)
    # What a test's own class does inside is its own affair.
    nodes = walk_code([it for it in statements if not isinstance(it, ast.ClassDef)])
    names: list[str | None] = []
    for node in nodes:
        if isinstance(node, ast.Attribute):
            names.append(node.attr)
        elif isinstance(node, ast.alias):
            names.append(node.name)
        elif isinstance(node, ast.ImportFrom):
            names.append(node.module)
        elif isinstance(node, ast.keyword):
            names.append(node.arg)
    return [name for name in names if name]


def line_for(case: Case) -> int:
    """A changed line on the way to the error, or the last that ran, or where it raised."""
    version, number = case.target.head, case.target.number
    failure = case.head.failures.get(case.mismatch.statement)
    frames = [line for path, line in failure.frames if version.holds(path, line)] if failure else []
    probes = case.head.probes_until(len(case.program))
    ran = sorted({line_of(probe) for probe in probes if function_of(probe) == number})
    changed = [line for line in (*ran, *frames) if line in version.hunks]
    return (changed or frames or ran or [version.nodes[-1].lineno])[-1]
