"""Writes a case down as a test file that passes on one side and fails on the other."""

from __future__ import annotations

import re
import sys
from textwrap import indent

from ..core.literals import from_source
from ..core.program import END, is_with_header, parse
from ..core.records import HANGS, MESSAGE, PRINTED, VALUE, Failure, Run
from ..running.describe_exception import MAX_MESSAGE_LENGTH
from .case import Case
from .format_case import CONTEXT, common_prefix_length
from .framework_writers import INDENT, PytestWriter

MAX_ASSERTED_LENGTH = 2000


def pinned_side(case: Case) -> str:
    return "head" if case.mismatch.before == HANGS else "base"


def write_test(case: Case, writer: PytestWriter) -> str:
    pins_base = pinned_side(case) == "base"
    run, other = (case.base, case.head) if pins_base else (case.head, case.base)
    subject = "_".join(re.findall(r"[^\W_]+", case.target.name)).lower()
    claim = "behaves_as_before" if pins_base else "returns"
    body = write_body(case, run, other, writer)
    modules, definition = writer.define(f"test_{subject}_{claim}", body)

    imports = [text for text in case.program if parse(text).kind == "import"]
    imports += [text for failure in run.failures.values() for text in failure.reference.imports]
    imports += [f"import {module}" for module in modules]
    return f"{import_block(imports)}\n\n\n{definition}\n".lstrip()


def write_body(case: Case, run: Run, other: Run, writer: PytestWriter) -> str:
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
            if index == case.mismatch.statement:
                code = assertion_lines(case, run, other, writer)
            else:
                code = setup_lines(text, run.failures.get(index), writer)
            lines += indent("\n".join(code), INDENT * depth).split("\n")
            depth += is_with_header(text)
    close_empty_block()
    return "\n".join(lines).rstrip()


def setup_lines(text: str, failure: Failure | None, writer: PytestWriter) -> list[str]:
    if failure and not is_with_header(text):
        return raises_block(text, failure, writer)
    return [text, ""] if parse(text).kind == "definition" else [text]


def raises_block(text: str, failure: Failure, writer: PytestWriter, naming: str = "") -> list[str]:
    statement = f"{text}\n{INDENT}pass" if is_with_header(text) else text
    return [f"with {writer.raises}({failure.reference.source}){naming}:", indent(statement, INDENT)]


def assertion_lines(case: Case, run: Run, other: Run, writer: PytestWriter) -> list[str]:
    index, view = case.mismatch.statement, case.mismatch.view
    text, failure = case.program[index], run.failures.get(index)
    limit = writer.time_limit if HANGS in case.cause.symptom else ()
    if failure and view == MESSAGE:
        start = f"[:{MAX_MESSAGE_LENGTH}]" if len(failure.message) == MAX_MESSAGE_LENGTH else ""
        check = writer.check(f"str({writer.caught_error}){start}", "==", repr(failure.message))
        return [*raises_block(text, failure, writer, " as caught"), check]
    if failure:
        return [*limit, *raises_block(text, failure, writer)]
    if view == PRINTED and not is_with_header(text):
        has_printed = any(run.observed.get((at, PRINTED)) != "''" for at in range(index))
        return writer.check_printed(text, run.observed[index, PRINTED], has_printed=has_printed)

    expected = run.observed.get((index, VALUE))
    if expected is None or parse(text).kind != "expression":
        return [*limit, "# This must not fail.", text]
    actual = other.observed.get((index, VALUE))
    return [*limit, writer.check(*comparison_of(text, expected, actual))]


def comparison_of(call: str, expected: str, other: str | None) -> tuple[str, str, str]:
    """The two sides of the check, and the operator between them."""
    if len(expected) > MAX_ASSERTED_LENGTH:
        at = common_prefix_length(expected, other or "")
        start, end = max(0, at - CONTEXT), at + CONTEXT
        return f"repr({call})[{start}:{end}]", "==", repr(expected[start:end])
    value = from_source(expected)
    is_constant = value is None or isinstance(value, bool)
    has_nan = value != from_source(expected)
    # No `nan` equals another, and `==` cannot tell 1 from 1.0.
    if not is_constant and (has_nan or (other and value == from_source(other))):
        return f"repr({call})", "==", repr(repr(value))
    return call, "is" if is_constant else "==", expected


def import_block(imports: list[str]) -> str:
    """Groups imports as import sorters do: the standard library, pytest, then the rest."""
    library = getattr(sys, "stdlib_module_names", ())

    def group_of(text: str) -> int:
        package = text.split()[1].partition(".")[0]
        return [package in library, package == "pytest", True].index(True)

    ordered = sorted(set(imports), key=lambda text: (text.startswith("from"), text))
    groups = ["\n".join(it for it in ordered if group_of(it) == group) for group in range(3)]
    return "\n\n".join(filter(None, groups))
