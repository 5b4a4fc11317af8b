"""Writes a case down as a pytest file that passes on one side and fails on the other."""

from __future__ import annotations

import ast
import re
import sys
from textwrap import indent

from ..core.literals import from_source
from ..core.program import END, FIXTURES, is_with_header, parse
from ..core.records import HANGS, MESSAGE, PRINTED, VALUE, Failure, Run
from ..running.describe_exception import MAX_MESSAGE_LENGTH
from .case import Case
from .format_case import CONTEXT, common_prefix_length

MAX_ASSERTED_LENGTH = 2000
INDENT = "    "
TIME_LIMIT = (
    'signal.signal(signal.SIGALRM, lambda *_: pytest.fail("Still running after 2 seconds."))',
    "request.addfinalizer(lambda: signal.alarm(0))",
    "signal.alarm(2)",
)


def pinned_side(case: Case) -> str:
    return "head" if case.mismatch.before == HANGS else "base"


def write_test(case: Case) -> str:
    pins_base = pinned_side(case) == "base"
    run, other = (case.base, case.head) if pins_base else (case.head, case.base)
    body = write_body(case, run, other)
    is_timed = HANGS in case.cause.symptom

    imports = [text for text in case.program if parse(text).kind == "import"]
    imports += [text for failure in run.failures.values() for text in failure.reference.imports]
    imports += ["import pytest"] if "pytest." in body else []
    imports += ["import signal"] if is_timed else []
    fixtures = [name for name in (*FIXTURES, "capsys") if re.search(rf"\b{name}\b", body)]
    fixtures += ["request"] if is_timed else []

    subject = "_".join(re.findall(r"[^\W_]+", case.target.name)).lower()
    claim = "behaves_as_before" if pins_base else "returns"
    header = f"def test_{subject}_{claim}({', '.join(fixtures)}):"
    return f"{import_block(imports)}\n\n\n{header}\n{indent(body, INDENT)}\n".lstrip()


def write_body(case: Case, run: Run, other: Run) -> str:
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
            code = assertion_lines(case, run, other) if is_last else setup_lines(text, index, run)
            lines += indent("\n".join(code), INDENT * depth).split("\n")
            depth += is_with_header(text)
    close_empty_block()
    return "\n".join(lines).rstrip()


def setup_lines(text: str, index: int, run: Run) -> list[str]:
    if index in run.failures and not is_with_header(text):
        return raises_block(text, run.failures[index])
    return [text, ""] if parse(text).kind == "definition" else [text]


def raises_block(text: str, failure: Failure, naming: str = "") -> list[str]:
    statement = f"{text}\n{INDENT}pass" if is_with_header(text) else text
    return [f"with pytest.raises({failure.reference.source}){naming}:", indent(statement, INDENT)]


def assertion_lines(case: Case, run: Run, other: Run) -> list[str]:
    index, view = case.mismatch.statement, case.mismatch.view
    text, failure = case.program[index], run.failures.get(index)
    limit = TIME_LIMIT if HANGS in case.cause.symptom else ()
    if failure and view == MESSAGE:
        start = f"[:{MAX_MESSAGE_LENGTH}]" if len(failure.message) == MAX_MESSAGE_LENGTH else ""
        check = f"assert str(caught.value){start} == {failure.message!r}"
        return [*raises_block(text, failure, " as caught"), check]
    if failure:
        return [*limit, *raises_block(text, failure)]
    if view == PRINTED and not is_with_header(text):
        has_printed = any(run.observed.get((at, PRINTED)) != "''" for at in range(index))
        check = f"assert capsys.readouterr().out == {run.observed[index, PRINTED]}"
        return [*(["capsys.readouterr()"] if has_printed else []), text, check]

    expected = run.observed.get((index, VALUE))
    if expected is None or parse(text).kind != "expression":
        return [*limit, "# This must not fail.", text]
    actual = other.observed.get((index, VALUE))
    return [*limit, f"assert {write_comparison(text, expected, actual)}"]


def write_comparison(call: str, expected: str, other: str | None) -> str:
    if len(expected) > MAX_ASSERTED_LENGTH:
        at = common_prefix_length(expected, other or "")
        start, end = max(0, at - CONTEXT), at + CONTEXT
        return f"repr({call})[{start}:{end}] == {expected[start:end]!r}"
    value = from_source(expected)
    is_constant = value is None or isinstance(value, bool)
    has_nan = value != from_source(expected)
    # No `nan` equals another, and `==` cannot tell 1 from 1.0.
    if not is_constant and (has_nan or (other and value == from_source(other))):
        return f"repr({call}) == {repr(value)!r}"
    return ast.unparse(ast.parse(f"({call}) {'is' if is_constant else '=='} {expected}"))


def import_block(imports: list[str]) -> str:
    """Groups imports as import sorters do: the standard library, pytest, then the rest."""
    library = getattr(sys, "stdlib_module_names", ())

    def group_of(text: str) -> int:
        package = text.split()[1].partition(".")[0]
        return [package in library, package == "pytest", True].index(True)

    ordered = sorted(set(imports), key=lambda text: (text.startswith("from"), text))
    groups = ["\n".join(it for it in ordered if group_of(it) == group) for group in range(3)]
    return "\n\n".join(filter(None, groups))
