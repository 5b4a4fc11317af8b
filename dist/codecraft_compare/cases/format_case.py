"""Formats a case as one line of calls and its two outcomes."""

from __future__ import annotations

import re

from ..core.program import parse
from ..core.records import ENDING, HANGS, PRINTED, RETURNS, VALUE, Run
from ..running.observe_values import ADDRESS
from .case import Case

MAX_OUTCOME_LENGTH = 160
CONTEXT = 30


def format_call(case: Case) -> str:
    statements = [text for text in case.program if parse(text).kind not in ("import", "end")]
    lines = [line.strip() for text in statements for line in text.split("\n") if line.strip()]
    return re.sub(r":; ", ": ", "; ".join(lines))


def format_outcomes(case: Case) -> tuple[str, str]:
    """The base's outcome and the head's. Long ones are cut to the part where they differ."""
    before, after = (format_outcome(case, run) for run in (case.base, case.head))
    is_long = max(len(before), len(after)) > MAX_OUTCOME_LENGTH
    start = max(0, common_prefix_length(before, after) - CONTEXT) if is_long else 0
    end = start + MAX_OUTCOME_LENGTH

    def cut(text: str) -> str:
        return ("…" if start else "") + text[start:end] + ("…" if len(text) > end else "")

    return cut(before), cut(after)


def common_prefix_length(left: str, right: str) -> int:
    differing = (at for at, pair in enumerate(zip(left, right)) if pair[0] != pair[1])
    return next(differing, min(len(left), len(right)))


def format_outcome(case: Case, run: Run) -> str:
    last = case.mismatch.statement
    failure = run.failures.get(last)
    if failure:
        message = " ".join(failure.message.split())
        return f"raises {failure.name}: {message}" if message else f"raises {failure.name}"
    if run.observed.get((last, ENDING)) == HANGS:
        return HANGS
    if case.mismatch.view == PRINTED:
        return f"prints {run.observed[last, PRINTED]}"
    if parse(case.program[last]).kind == "expression":
        text = run.reprs.get(last, RETURNS)
        return run.observed.get((last, VALUE)) or (RETURNS if ADDRESS.search(text) else text)
    return RETURNS
