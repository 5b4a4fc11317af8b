"""Writes a case down as a call with two outcomes."""

from __future__ import annotations

import re

from codecraft_compare.cases.case import Case
from codecraft_compare.core.program import parse
from codecraft_compare.core.records import ENDING, HANGS, PRINTED, RETURNS, VALUE, Run
from codecraft_compare.running.views import ADDRESS

MOST_SHOWN = 160
CONTEXT = 30


def call_of(case: Case) -> str:
    statements = [text for text in case.program if parse(text).kind not in ("import", "end")]
    lines = [line.strip() for text in statements for line in text.split("\n") if line.strip()]
    return re.sub(r":; ", ": ", "; ".join(lines))


def outcomes_of(case: Case) -> tuple[str, str]:
    """Long ones are cut to the part where they differ."""
    before, after = (outcome_of(case, run) for run in (case.base, case.head))
    is_long = max(len(before), len(after)) > MOST_SHOWN
    start = max(0, parting_of(before, after) - CONTEXT) if is_long else 0
    end = start + MOST_SHOWN

    def cut(text: str) -> str:
        return ("…" if start else "") + text[start:end] + ("…" if len(text) > end else "")

    return cut(before), cut(after)


def parting_of(left: str, right: str) -> int:
    """How much the two have in common at their start."""
    differing = (at for at, pair in enumerate(zip(left, right)) if pair[0] != pair[1])
    return next(differing, min(len(left), len(right)))


def without_addresses(shown: str) -> str:
    return RETURNS if ADDRESS.search(shown) else shown


def outcome_of(case: Case, run: Run) -> str:
    last = case.mismatch.statement
    failure = run.failures.get(last)
    if failure:
        message = " ".join(failure.message.split())
        return f"raises {failure.name}: {message}" if message else f"raises {failure.name}"
    if run.seen.get((last, ENDING)) == HANGS:
        return HANGS
    if case.mismatch.view == PRINTED:
        return f"prints {run.seen[last, PRINTED]}"
    if parse(case.program[last]).kind == "expression":
        return run.seen.get((last, VALUE)) or without_addresses(run.shown.get(last, RETURNS))
    return RETURNS
