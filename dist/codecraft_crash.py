"""Runs as `sitecustomize`, and records the exception that ends a script."""

from __future__ import annotations

import builtins
import json
import os
import sys
import traceback
from types import TracebackType

# The variable is removed, so that the script's child processes record nothing.
_RECORD_PATH = os.environ.pop("CODECRAFT_CRASH", None)


def _candidate_names(error: BaseException, trace: TracebackType | None) -> list[str]:
    """The names that a misspelt variable or attribute could have meant."""
    if isinstance(error, AttributeError):
        return dir(error.obj) if getattr(error, "name", None) else []
    if not isinstance(error, NameError) or trace is None:
        return []
    frame, _ = list(traceback.walk_tb(trace))[-1]
    return [*frame.f_locals, *frame.f_globals, *dir(builtins)]


def _describe(error: BaseException, trace: TracebackType | None) -> dict[str, object]:
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(trace)]
    message = str(error)
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno or 1))
        message = error.msg
    return {
        "type": type(error).__name__,
        "message": message[:1000],
        "frames": [{"path": os.path.abspath(path), "line": line} for path, line in frames],
        "names": _candidate_names(error, trace),
    }


def _record(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    try:
        with open(str(_RECORD_PATH), "w", encoding="utf-8") as file:
            json.dump(_describe(error, trace), file)
    except Exception:
        pass  # A failure to record must not hide the script's own error.
    sys.__excepthook__(kind, error, trace)


if _RECORD_PATH:
    sys.excepthook = _record
