"""Classifies each case: its kind of difference, and whether its input is legal and public."""

from __future__ import annotations

import ast
import re
from typing import Dict

from ..change.changed_functions import Target
from ..change.definitions import walk_code
from ..change.source_tokens import changes_type_handling
from ..core.program import END, Program, is_mock_setup, parse, parse_node
from ..core.records import HANGS, MESSAGE, RETURNS, Failure
from ..running.import_names import is_private
from ..running.probes import function_of, line_of
from ..search.candidates import Cause
from .asserted_behaviour import AssertedBehaviour
from .case import Case
from .format_case import format_call, format_outcomes
from .framework_writers import PytestWriter
from .write_test import pinned_side, write_test

#: A hang on a large number is not shown: the head may rightly work on what the base ignored.
LARGE_NUMBER = re.compile(r"\d{5,}|\de\+\d|float\('")
#: No caller means to pass a NUL, a vast number, `nan` or infinity.
EXTREME_VALUE = re.compile(r"\\x00|\d{19}|\de\+(1[89]|[2-9]\d)|float\('")
KINDS = ("crash", "hang", "docstring", "outcome", "message")
#: The fields are those of `Difference` in `core/records/comparison.ts`.
Difference = Dict[str, object]


def describe_cases(
    cases: list[Case], behaviour: AssertedBehaviour, asserted: set[Cause], writer: PytestWriter
) -> list[Difference]:
    differences = [
        describe(case, behaviour, asserted, writer) for case in cases if is_worth_showing(case)
    ]
    differences.sort(key=lambda it: (not is_legal_and_public(it), KINDS.index(it["kind"])))
    # A guessed type or a private name adds little where a legal, public call shows a difference.
    covered = {place_of(it) for it in differences if is_legal_and_public(it)}
    return [it for it in differences if is_legal_and_public(it) or place_of(it) not in covered]


def place_of(difference: Difference) -> tuple[object, object]:
    return difference["path"], difference["function"]


def is_legal_and_public(difference: Difference) -> bool:
    return bool(difference["isLegal"] and difference["isPublic"])


def is_worth_showing(case: Case) -> bool:
    if HANGS in case.cause.symptom:
        return not LARGE_NUMBER.search("\n".join(case.program))
    failures = [run.failures.get(case.mismatch.statement) for run in (case.base, case.head)]
    # Python itself refuses a NUL in a path, wherever the change happens to use one.
    if any(it and "embedded null" in it.message for it in failures):
        return False
    # A base that crashes on input of a guessed type matters only if the change is about types.
    on_base, on_head = (bool(it and not it.is_deliberate) for it in failures)
    is_accident = on_base and (on_head or not changes_type_handling(case.target))
    return not (case.seed.is_guessed and is_accident)


def describe(
    case: Case, behaviour: AssertedBehaviour, asserted: set[Cause], writer: PytestWriter
) -> Difference:
    before, after = format_outcomes(case)
    return dict(
        path=case.target.path,
        function=case.target.name,
        line=likeliest_line(case),
        kind=kind_of(case, behaviour),
        call=format_call(case),
        before=before,
        after=after,
        test=write_test(case, writer),
        pins=pinned_side(case),
        isLegal=is_legal(case),
        isPublic=not any(map(is_private, names_used(case.program))),
        isAsserted=case.cause in asserted,
        error=new_error_of(case),
        check=name_of_check(case),
    )


def new_error_of(case: Case) -> dict[str, object] | None:
    """What the head raised where the base returned."""
    failure = case.head.failures.get(case.mismatch.statement)
    if not failure or case.mismatch.statement in case.base.failures:
        return None
    frames = [{"path": path, "line": line} for path, line in failure.frames if line]
    return {"classes": failure.classes, "frames": frames}


def name_of_check(case: Case) -> str | None:
    """What refused an input that the head accepts: the error, or the function that was called."""
    if not case.cause.loosens_check:
        return None
    failure = case.base.failures.get(case.mismatch.statement)
    callees = [it.callee for it in parse(case.program[-1]).item_lists]
    return failure.name if failure else next(iter(callees), case.program[-1])


def is_legal(case: Case) -> bool:
    is_odd = any(is_mock_setup(text) or EXTREME_VALUE.search(text) for text in case.program)
    return not case.seed.is_guessed and not is_odd


def kind_of(case: Case, behaviour: AssertedBehaviour) -> str:
    before, after, place = case.cause.symptom
    if case.seed.doctest_output:
        return "docstring"
    if before == MESSAGE:
        return "message"
    if before != RETURNS or case.base.failures:
        return "outcome"
    if after == HANGS:
        return "hang"
    failure = case.head.failures.get(case.mismatch.statement)
    if not failure or not place or failure.is_raised or behaviour.expects(case.cause.symptom):
        return "outcome"
    return "outcome" if is_new_requirement(case.target, failure) else "crash"


def is_new_requirement(target: Target, failure: Failure) -> bool:
    """Whether the head reads a key that the base never did, so the base passed by accident."""
    if failure.name != "KeyError" or not target.base:
        return False
    before, after = (
        {repr(it.value) for it in walk_code(version.nodes) if isinstance(it, ast.Constant)}
        for version in (target.base, target.head)
    )
    return failure.message.startswith("'") and failure.message in after - before


def names_used(program: Program) -> list[str]:
    statements = (parse_node(text) for text in program if text != END)
    # Private names inside a test's own class do not make the call private.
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


def likeliest_line(case: Case) -> int:
    """A changed line in the traceback or that ran, else the line that raised or ran last."""
    version, number = case.target.head, case.target.number
    failure = case.head.failures.get(case.mismatch.statement)
    frames = [line for path, line in failure.frames if version.holds(path, line)] if failure else []
    probes = case.head.probes_until(len(case.program))
    ran = sorted({line_of(probe) for probe in probes if function_of(probe) == number})
    changed = [line for line in (*ran, *frames) if line in version.hunks]
    return (changed or frames or ran or [version.nodes[-1].lineno])[-1]
