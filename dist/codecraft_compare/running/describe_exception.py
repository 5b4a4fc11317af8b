"""Describes an exception, and tells one that was raised on purpose from a crash."""

from __future__ import annotations

from opcode import opname
from types import FrameType, TracebackType
from typing import Iterator

from ..core.records import Example, Failure
from .import_hook import path_in
from .import_names import ImportNames, is_private

PROGRAM_FILE = "<program>"
MAX_MESSAGE_LENGTH = 300
MAX_FRAMES = 40


def describe_failure(error: BaseException, root: str, names: ImportNames) -> Failure:
    steps = list(walk_traceback(error.__traceback__))
    own = [step for step in steps if path_in(root, filename_of(step))]
    is_raised = bool(own) and (
        filename_of(steps[-1]) == PROGRAM_FILE
        or not isinstance(error, Exception)
        or names.path_of(type(error).__module__) is not None
        or is_at_raise(own[-1])
    )
    frames = [
        (path_in(root, filename_of(step)) or "", step.tb_lineno or 0) for step in own[-MAX_FRAMES:]
    ]
    return Failure(
        name=type(error).__name__,
        message=message_of(error),
        reference=reference_to(type(error), names),
        frames=tuple(frames),
        is_raised=is_raised,
        is_documented=any(is_documented(error, step.tb_frame) for step in own[:1] + own[-1:]),
        classes=tuple(kind.__name__ for kind in type(error).__mro__),
    )


def message_of(error: BaseException) -> str:
    try:
        return str(error)[:MAX_MESSAGE_LENGTH]
    except Exception:
        return ""


def reference_to(kind: type, names: ImportNames) -> Example:
    """The class itself or, if a test cannot import it, the nearest base class that it can."""
    found = (names.find(each) for each in kind.__mro__ if not is_private(each.__name__))
    return next(each for each in found if each)


def walk_traceback(step: TracebackType | None) -> Iterator[TracebackType]:
    while step:
        yield step
        step = step.tb_next


def filename_of(step: TracebackType) -> str:
    return step.tb_frame.f_code.co_filename


def is_at_raise(step: TracebackType) -> bool:
    """Also true for a failed `assert`, which ends in the same instruction."""
    return opname[step.tb_frame.f_code.co_code[step.tb_lasti]] == "RAISE_VARARGS"


def is_documented(error: BaseException, frame: FrameType) -> bool:
    """Whether the function's docstring, which is its first constant, names the error."""
    docstring = next(iter(frame.f_code.co_consts), None)
    return isinstance(docstring, str) and type(error).__name__ in docstring
