"""Writes a case down for people: as a call with two outcomes, and as a pytest file."""

from __future__ import annotations

import os
import re
import sys
import textwrap
from contextlib import suppress

from codecraft_compare.cases.reduction import Case
from codecraft_compare.core.literals import NotData, read
from codecraft_compare.core.program import END, FIXTURES, is_header, parse
from codecraft_compare.core.records import ENDING, HANGS, MESSAGE, PRINTED, VALUE, Run

MOST_SHOWN = 160
MOST_ASSERTED = 2000
CONTEXT = 30
INDENT = "    "
DEADLINE = (
    'signal.signal(signal.SIGALRM, lambda *_: pytest.fail("Still running after 2 seconds."))',
    "request.addfinalizer(lambda: signal.alarm(0))",
    "signal.alarm(2)",
)


def call_of(case: Case) -> str:
    statements = [text for text in case.program if parse(text).kind not in ("import", "end")]
    return re.sub(r":; ", ": ", "; ".join(re.sub(r"\s*\n\s*", " ", text) for text in statements))


def outcomes_of(case: Case) -> tuple[str, str]:
    """Long ones are cut to the part where they differ."""
    before, after = (outcome_of(case, run) for run in (case.base, case.head))
    is_long = max(len(before), len(after)) > MOST_SHOWN
    start = max(0, len(os.path.commonprefix([before, after])) - CONTEXT) if is_long else 0

    def cut(text: str) -> str:
        shown = text[start : start + MOST_SHOWN]
        return ("…" if start else "") + shown + ("…" if len(text) > start + MOST_SHOWN else "")

    return cut(before), cut(after)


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
    with suppress(KeyError, NotData):
        return run.seen.get((last, VALUE)) or str(read(run.seen[last, f"repr({VALUE})"]))
    return "returns"


def pinned_side(case: Case) -> str:
    return "head" if case.mismatch.before == HANGS else "base"


def test_of(case: Case) -> str:
    run, other = (case.base, case.head) if pinned_side(case) == "base" else (case.head, case.base)
    imports = [text for text in case.program if parse(text).kind == "import"]
    body: list[str] = []
    depth = 0
    for index, text in enumerate(case.program):
        if text == END:
            body += [INDENT * depth + "pass"] if body and body[-1].endswith(":") else []
            depth = max(0, depth - 1)
        elif text not in imports:
            lines = statement_lines(case, index, run, other)
            body += textwrap.indent("\n".join(lines), INDENT * depth).split("\n")
            depth += is_header(text)
    imports += [it for failure in run.failures.values() for it in failure.spelling.imports]

    code = "\n".join(body)
    fixtures = [
        name for name in (*FIXTURES, "capsys", "request") if re.search(rf"\b{name}\b", code)
    ]
    is_hang = HANGS in case.cause.symptom
    fixtures = [name for name in fixtures if name != "request" or is_hang]
    imports += ["import pytest"] if "pytest." in code else []
    imports += ["import signal"] if is_hang else []
    name = re.sub(r"\W+|_+", "_", case.target.name).strip("_").lower()
    promise = "returns" if pinned_side(case) == "head" else "behaves_as_before"
    header = f"def test_{re.sub('_+', '_', name)}_{promise}({', '.join(fixtures)}):"
    return f"{import_block(imports)}\n\n\n{header}\n{textwrap.indent(code, INDENT)}\n".lstrip()


def statement_lines(case: Case, index: int, run: Run, other: Run) -> list[str]:
    text = case.program[index]
    is_last = index == case.mismatch.statement
    opening = list(DEADLINE) if is_last and HANGS in case.cause.symptom else []
    failure = run.failures.get(index)
    if is_header(text):
        return [*opening, text, *([INDENT + "pass"] if is_last else [])]
    if failure and is_last and case.mismatch.view == MESSAGE:
        raises = f"with pytest.raises({failure.spelling.source}) as caught:"
        check = f"assert str(caught.value).startswith({failure.message!r})"
        exact = f"assert str(caught.value) == {failure.message!r}"
        return [
            raises,
            textwrap.indent(text, INDENT),
            check if len(failure.message) >= 300 else exact,
        ]
    if failure:
        raises = f"with pytest.raises({failure.spelling.source}):"
        return [*opening, raises, textwrap.indent(text, INDENT)]
    if not is_last:
        return [text, *([""] if parse(text).kind == "definition" else [])]
    if case.mismatch.view == PRINTED:
        check = f"assert capsys.readouterr().out == {run.seen[index, PRINTED]}"
        return [
            *(["capsys.readouterr()"] if len(run.probes) > 1 or has_printed(run, index) else []),
            text,
            check,
        ]
    return [*opening, assertion(text, run.seen.get((index, VALUE)), other.seen.get((index, VALUE)))]


def has_printed(run: Run, last: int) -> bool:
    return any(run.seen.get((index, PRINTED), "''") != "''" for index in range(last))


def assertion(text: str, expected: str | None, other: str | None) -> str:
    if expected is None or parse(text).kind != "expression":
        return f"{text}  # Must not fail."
    operand = (
        f"({text})"
        if re.search(r" (?:[=!<>]=?|in|is|if|and|or) |^not ", text) and not is_call(text)
        else text
    )
    if len(expected) > MOST_ASSERTED:
        at = len(os.path.commonprefix([expected, other or ""]))
        start, end = max(0, at - CONTEXT), at + CONTEXT
        return f"assert repr({text})[{start}:{end}] == {expected[start:end]!r}"
    if expected in ("None", "True", "False"):
        return f"assert {operand} is {expected}"
    value = read(expected)
    # `==` cannot tell 1 from 1.0, and no `nan` equals another.
    if value != read(expected) or (other is not None and value == read(other)):
        return f"assert repr({text}) == {repr(value)!r}"
    return f"assert {operand} == {expected}"


def is_call(text: str) -> bool:
    listings = parse(text).listings
    return any(
        it.callee and text.startswith(it.callee) and it.closing == len(text) - 1 for it in listings
    )


def import_block(imports: list[str]) -> str:
    """The standard library's, then the others, as import sorters arrange them."""
    library = getattr(sys, "stdlib_module_names", ())

    def group(text: str) -> int:
        package = text.split()[1].partition(".")[0]
        return 0 if package in library else 1 if package == "pytest" else 2

    ordered = sorted(set(imports), key=lambda text: (text.startswith("from"), text))
    groups = ["\n".join(text for text in ordered if group(text) == number) for number in range(3)]
    return "\n\n".join(filter(None, groups))
