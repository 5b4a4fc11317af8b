"""Writes a case down as a pytest file that passes on one side and fails on the other."""

from __future__ import annotations

import ast
import re
import sys
from textwrap import indent

from codecraft_compare.cases.case import Case
from codecraft_compare.cases.wording import CONTEXT, parting_of
from codecraft_compare.core.literals import read
from codecraft_compare.core.program import END, FIXTURES, is_header, parse
from codecraft_compare.core.records import HANGS, MESSAGE, PRINTED, VALUE, Failure, Run
from codecraft_compare.running.failures import MOST_MESSAGE

MOST_ASSERTED = 2000
INDENT = "    "
TIME_LIMIT = (
    'signal.signal(signal.SIGALRM, lambda *_: pytest.fail("Still running after 2 seconds."))',
    "request.addfinalizer(lambda: signal.alarm(0))",
    "signal.alarm(2)",
)


def pinned_side(case: Case) -> str:
    return "head" if case.mismatch.before == HANGS else "base"


def test_of(case: Case) -> str:
    pins_base = pinned_side(case) == "base"
    run, other = (case.base, case.head) if pins_base else (case.head, case.base)
    body = body_of(case, run, other)
    is_timed = HANGS in case.cause.symptom

    imports = [text for text in case.program if parse(text).kind == "import"]
    imports += [text for failure in run.failures.values() for text in failure.spelling.imports]
    imports += ["import pytest"] if "pytest." in body else []
    imports += ["import signal"] if is_timed else []
    fixtures = [name for name in (*FIXTURES, "capsys") if re.search(rf"\b{name}\b", body)]
    fixtures += ["request"] if is_timed else []

    subject = "_".join(re.findall(r"[^\W_]+", case.target.name)).lower()
    promise = "behaves_as_before" if pins_base else "returns"
    header = f"def test_{subject}_{promise}({', '.join(fixtures)}):"
    return f"{import_block(imports)}\n\n\n{header}\n{indent(body, INDENT)}\n".lstrip()


def body_of(case: Case, run: Run, other: Run) -> str:
    lines: list[str] = []
    depth = 0

    def close_empty_block() -> None:
        if lines and lines[-1].endswith(":"):
            lines.append(INDENT * depth + "pass")

    for index, text in enumerate(case.program):
        if text == END:
            close_empty_block()
            depth = max(0, depth - 1)
        elif parse(text).kind != "import":
            is_last = index == case.mismatch.statement
            written = last_lines(case, run, other) if is_last else plain_lines(text, index, run)
            lines += indent("\n".join(written), INDENT * depth).split("\n")
            depth += is_header(text)
    close_empty_block()
    return "\n".join(lines).rstrip()


def plain_lines(text: str, index: int, run: Run) -> list[str]:
    if index in run.failures and not is_header(text):
        return raising(text, run.failures[index])
    return [text, ""] if parse(text).kind == "definition" else [text]


def raising(text: str, failure: Failure, naming: str = "") -> list[str]:
    statement = f"{text}\n{INDENT}pass" if is_header(text) else text
    return [f"with pytest.raises({failure.spelling.source}){naming}:", indent(statement, INDENT)]


def last_lines(case: Case, run: Run, other: Run) -> list[str]:
    index, view = case.mismatch.statement, case.mismatch.view
    text, failure = case.program[index], run.failures.get(index)
    limit = TIME_LIMIT if HANGS in case.cause.symptom else ()
    if failure and view == MESSAGE:
        start = f"[:{MOST_MESSAGE}]" if len(failure.message) == MOST_MESSAGE else ""
        check = f"assert str(caught.value){start} == {failure.message!r}"
        return [*raising(text, failure, " as caught"), check]
    if failure:
        return [*limit, *raising(text, failure)]
    if view == PRINTED and not is_header(text):
        has_printed = any(run.seen.get((at, PRINTED)) != "''" for at in range(index))
        check = f"assert capsys.readouterr().out == {run.seen[index, PRINTED]}"
        return [*(["capsys.readouterr()"] if has_printed else []), text, check]

    expected = run.seen.get((index, VALUE))
    if expected is None or parse(text).kind != "expression":
        return [*limit, "# This must not fail.", text]
    return [*limit, f"assert {comparison(text, expected, other.seen.get((index, VALUE)))}"]


def comparison(call: str, expected: str, other: str | None) -> str:
    if len(expected) > MOST_ASSERTED:
        at = parting_of(expected, other or "")
        start, end = max(0, at - CONTEXT), at + CONTEXT
        return f"repr({call})[{start}:{end}] == {expected[start:end]!r}"
    value = read(expected)
    is_constant = value is None or isinstance(value, bool)
    # No `nan` equals another, and `==` cannot tell 1 from 1.0.
    if not is_constant and (value != read(expected) or (other and value == read(other))):
        return f"repr({call}) == {repr(value)!r}"
    return ast.unparse(ast.parse(f"({call}) {'is' if is_constant else '=='} {expected}"))


def import_block(imports: list[str]) -> str:
    """The standard library's, pytest, and then the rest, as import sorters arrange them."""
    library = getattr(sys, "stdlib_module_names", ())

    def group_of(text: str) -> int:
        package = text.split()[1].partition(".")[0]
        return [package in library, package == "pytest", True].index(True)

    ordered = sorted(set(imports), key=lambda text: (text.startswith("from"), text))
    groups = ["\n".join(it for it in ordered if group_of(it) == group) for group in range(3)]
    return "\n\n".join(filter(None, groups))
