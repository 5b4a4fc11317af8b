"""Runs as `sitecustomize`, and records the exception that ends a script."""

from __future__ import annotations

import builtins
import json
import os
import sys
import traceback
from types import TracebackType

# Taken out, so that the script's own children record nothing.
_RECORD = os.environ.pop("CODECRAFT_CRASH", None)


def _names_near(error: BaseException, trace: TracebackType | None) -> list[str]:
    """What the failing name could have been meant as."""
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
        "names": _names_near(error, trace),
    }


def _record(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    try:
        with open(str(_RECORD), "w", encoding="utf-8") as file:
            json.dump(_describe(error, trace), file)
    except Exception:
        pass  # The script's own error matters more.
    sys.__excepthook__(kind, error, trace)


if _RECORD:
    sys.excepthook = _record
