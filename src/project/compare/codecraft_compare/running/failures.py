"""Describes an exception, and tells one that was raised on purpose from a crash."""

from __future__ import annotations

import ast
import traceback
from functools import lru_cache
from pathlib import Path
from types import FrameType

from codecraft_compare.change.functions import parse_file
from codecraft_compare.core.records import Example, Failure
from codecraft_compare.running.loading import path_in
from codecraft_compare.running.names import Names, is_private

PROGRAM_FILE = "<program>"
MOST_MESSAGE = 300
MOST_FRAMES = 40


def describe_failure(error: BaseException, root: str, names: Names) -> Failure:
    steps = list(traceback.walk_tb(error.__traceback__))
    own = [
        (frame, path, line)
        for frame, line in steps
        if (path := path_in(root, frame.f_code.co_filename))
    ]
    is_deliberate = bool(own) and (
        steps[-1][0].f_code.co_filename == PROGRAM_FILE
        or not isinstance(error, Exception)
        or names.path_of(type(error).__module__) is not None
        or own[-1][2] in raising_lines(own[-1][0].f_code.co_filename)
        or any(is_documented(error, frame) for frame, _, _ in (own[0], own[-1]))
    )
    return Failure(
        name=type(error).__name__,
        message=message_of(error),
        spelling=spelling_of(type(error), names),
        frames=tuple((path, line) for _, path, line in own[-MOST_FRAMES:]),
        is_deliberate=is_deliberate,
    )


def message_of(error: BaseException) -> str:
    try:
        return str(error)[:MOST_MESSAGE]
    except Exception:
        return ""


def spelling_of(kind: type, names: Names) -> Example:
    """The class itself or, if a test cannot import that, the nearest that it can."""
    found = (names.find(each) for each in kind.__mro__ if not is_private(each.__name__))
    return next(each for each in found if each)


@lru_cache(maxsize=None)
def syntax_of_file(file: str) -> ast.Module:
    return parse_file(Path(file)) or ast.Module([], [])


@lru_cache(maxsize=None)
def raising_lines(file: str) -> frozenset[int]:
    nodes = (n for n in ast.walk(syntax_of_file(file)) if isinstance(n, (ast.Raise, ast.Assert)))
    return frozenset(line for n in nodes for line in range(n.lineno, (n.end_lineno or 0) + 1))


def is_documented(error: BaseException, frame: FrameType) -> bool:
    """Whether the function's docstring, which is its first constant, names the error."""
    docstring = next(iter(frame.f_code.co_consts), None)
    return isinstance(docstring, str) and type(error).__name__ in docstring
