"""Says what kind of difference a case is, and what is known of its input."""

from __future__ import annotations

import ast
import re
from typing import Any

from codecraft_compare.cases.reduction import Case, explains
from codecraft_compare.cases.wording import call_of, outcomes_of, pinned_side, test_of
from codecraft_compare.core.program import END, Program, syntax_of
from codecraft_compare.core.records import HANGS, MESSAGE, RETURNS
from codecraft_compare.running.names import is_private
from codecraft_compare.running.probes import function_of, line_of
from codecraft_compare.search.mismatch import Symptom
from codecraft_compare.search.mutation import ARRANGERS
from codecraft_compare.search.search import Cause

#: The head may well take long over a large number that the base ignored.
LARGE_NUMBER = re.compile(r"\d{5,}|\de\+\d|float\('")
KINDS = ("crash", "hang", "docstring", "outcome", "message")


class Verdicts:
    def __init__(self) -> None:
        #: The differences that the change's own passing tests show.
        self.asserted: list[Cause] = []
        #: The errors, and their places, that passing tests provoke.
        self.expected: set[tuple[str, tuple[str, int] | None]] = set()

    def describe_all(self, cases: list[Case]) -> list[dict[str, Any]]:
        differences = [self._describe(case) for case in cases if is_worth_showing(case)]
        # Input of a guessed type says little where legal input already shows a difference.
        settled = {
            (it["path"], it["function"])
            for it in differences
            if it["isLegal"] and it["isPublic"] and it["kind"] != "message"
        }
        shown = [
            it
            for it in differences
            if (it["path"], it["function"]) not in settled or (it["isLegal"] and it["isPublic"])
        ]
        return sorted(
            shown, key=lambda it: (not it["isLegal"], not it["isPublic"], KINDS.index(it["kind"]))
        )

    def _describe(self, case: Case) -> dict[str, Any]:
        before, after = outcomes_of(case)
        is_arranged = any(mark in text for text in case.program for mark in ARRANGERS)
        return {
            "path": case.target.path,
            "function": case.target.name,
            "line": line_for(case),
            "kind": self._kind_of(case),
            "call": call_of(case),
            "before": before,
            "after": after,
            "test": test_of(case),
            "pins": pinned_side(case),
            "isLegal": not case.seed.is_loose and not is_arranged,
            "isPublic": not any(map(is_private, names_used(case.program))),
            "isAsserted": any(self._is_shown_by(cause, case.cause) for cause in self.asserted),
        }

    def _is_shown_by(self, asserted: Cause, cause: Cause) -> bool:
        return explains(cause, asserted) or explains(asserted, cause)

    def _kind_of(self, case: Case) -> str:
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
        is_crash = failure and place and not failure.is_deliberate
        return "crash" if is_crash and (after, place) not in self.expected else "outcome"


def is_worth_showing(case: Case) -> bool:
    symptom: Symptom = case.cause.symptom
    if HANGS in symptom:
        return not LARGE_NUMBER.search("\n".join(case.program))
    failures = [run.failures.get(case.mismatch.statement) for run in (case.base, case.head)]
    # Which accident befalls input of the wrong type is of no interest.
    return not (case.seed.is_loose and all(it and not it.is_deliberate for it in failures))


def names_used(program: Program) -> list[str]:
    names: list[str] = []
    for statement in (syntax_of(text) for text in program if text != END):
        # What a test's own class does inside is its own affair.
        for node in [] if isinstance(statement, ast.ClassDef) else ast.walk(statement):
            if isinstance(node, ast.Attribute):
                names.append(node.attr)
            elif isinstance(node, ast.alias):
                names.append(node.name)
            elif isinstance(node, (ast.ImportFrom, ast.keyword)):
                names.append(getattr(node, "module", None) or getattr(node, "arg", None) or "")
    return names


def line_for(case: Case) -> int:
    """A changed line on the way to the error, or else the last that ran, or else where it raised."""
    version, number = case.target.head, case.target.number
    failure = case.head.failures.get(case.mismatch.statement)
    frames = [line for path, line in failure.frames if version.holds(path, line)] if failure else []
    probes = {probe for each in case.head.probes.values() for probe in each}
    ran = sorted({line_of(probe) for probe in probes if function_of(probe) == number})
    changed = [line for line in (*ran, *frames) if line in version.hunks]
    return (changed or frames or ran or [version.nodes[-1].lineno])[-1]
