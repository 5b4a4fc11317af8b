"""Says what kind of failure an exception is, and where it was raised."""

from __future__ import annotations

import doctest
import linecache
import traceback
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    Report = pytest.TestReport | pytest.CollectReport

MAX_FRAMES = 200
MAX_CAUSES = 10
MAX_CHARACTERS = 8000


def describe_failure(error: BaseException | None, phase: str, report: Report) -> dict[str, Any]:
    """`error` is None if a plugin failed the test with no exception, as a strict xfail does."""
    kind, message = "assertion", report.longreprtext
    frames: list[tuple[str, int]] = []
    if error is not None:
        error, frames = unwrap(error)
        kind, message = kind_of(error), message_of(error)
    if phase != "call":
        kind = "collection" if phase == "collect" else "setup"
    return {
        "kind": kind,
        "message": message[:MAX_CHARACTERS],
        "output": report_text(report),
        "frames": shorten_stack(frames),
    }


def describe_pytest_error(error: BaseException) -> dict[str, Any]:
    """Describes an error that ends pytest. It has no report, so this formats the traceback."""
    error, frames = unwrap(error)
    frames = shorten_stack(frames)
    message = message_of(error)[:MAX_CHARACTERS]
    lines = [
        f"{file}:{line}: in {name}\n    {linecache.getline(file, line or 0).strip()}"
        for file, line, name in named_frames(error)[-MAX_FRAMES:]
    ]
    output = "\n".join([*lines, *(f"E   {line}" for line in message.splitlines())])
    return {"kind": "collection", "message": message, "output": output, "frames": frames}


def named_frames(error: BaseException) -> list[tuple[str, int, str]]:
    steps = traceback.walk_tb(error.__traceback__)
    frames = [(frame.f_code.co_filename, line, frame.f_code.co_name) for frame, line in steps]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno or 1, "<module>"))
    return frames


def unwrap(error: BaseException) -> tuple[BaseException, list[tuple[str, int]]]:
    """Finds the innermost error below wrapper exceptions, and the frames of them all."""
    frames: list[tuple[str, int]] = []
    for _ in range(MAX_CAUSES):
        frames += frames_of(error)
        inner = wrapped_error(error)
        if inner is None:
            break
        error = inner
    return error, frames


def wrapped_error(error: BaseException) -> BaseException | None:
    if isinstance(error, doctest.UnexpectedException):
        return error.exc_info[1]
    # Matched by name, since these classes are private to pytest or missing from older Pythons.
    names = {base.__name__ for base in type(error).__mro__}
    if names & {"CollectError", "ConftestImportFailure", "PluginImportFailure"}:
        return error.__cause__ or error.__context__
    if names & {"BaseExceptionGroup", "MultipleDoctestFailures"}:
        members: list[BaseException] = getattr(error, "exceptions", getattr(error, "failures", []))
        return members[0] if members else None
    return None


def frames_of(error: BaseException) -> list[tuple[str, int]]:
    frames = [(file, line) for file, line, _ in named_frames(error)]
    if isinstance(error, (doctest.DocTestFailure, doctest.UnexpectedException)):
        example_line = (error.test.lineno or 0) + error.example.lineno + 1
        frames.append((error.test.filename or "", example_line))
    return frames


def shorten_stack(frames: list[tuple[str, int]]) -> list[tuple[str, int]]:
    half = MAX_FRAMES // 2
    return frames if len(frames) <= MAX_FRAMES else frames[:half] + frames[-half:]


def kind_of(error: BaseException) -> str:
    if isinstance(error, pytest.fail.Exception):
        # This is how pytest-timeout ends a test.
        return "hang" if str(error).startswith(("Timeout >", "Timeout (>")) else "assertion"
    if isinstance(error, (AssertionError, doctest.DocTestFailure)):
        return "assertion"
    if isinstance(error, ImportError):
        return "import"
    return "warning" if isinstance(error, Warning) else "exception"


def message_of(error: BaseException) -> str:
    if isinstance(error, doctest.DocTestFailure):
        source, got, want = error.example.source, error.got, error.example.want
        return " ".join(f"{source} gave {got or 'nothing'} instead of {want or 'nothing'}".split())
    if type(error).__name__ == "FixtureLookupError":
        return f"fixture {getattr(error, 'argname', '')!r} not found"
    try:
        text = str(error).strip()
    except Exception:
        text = ""
    if isinstance(error, pytest.UsageError):
        # Argparse puts its usage line before the error message.
        text = text.partition(": error: ")[2] or text
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def report_text(report: Report) -> str:
    captured = [f"--- {title} ---\n{text[-600:]}" for title, text in report.sections[-3:]]
    account = "\n".join([report.longreprtext, *captured])
    half = MAX_CHARACTERS // 2
    return account if len(account) <= MAX_CHARACTERS else f"{account[:half]}\n{account[-half:]}"
