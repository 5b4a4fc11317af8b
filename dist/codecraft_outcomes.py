"""Describes a response, a value or an error in a form that two runs can be compared by."""

from __future__ import annotations

import json
import linecache
import math
import re
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from codecraft_frameworks import Fields, Untyped

MAX_BODY_LENGTH = 60_000
MAX_VALUE_LENGTH = 2000
MAX_FRAMES = 20
RAISING_LINE = re.compile(r"\s*(raise|assert)\b")
#: The names of the errors with which libraries refuse an input.
REFUSAL = re.compile(r"Validation|Integrity|HTTP|Http|Denied|APIException|UsageError|Exit")


def describe_response(response: Untyped) -> Fields:
    headers: Untyped = getattr(response, "headers", response)
    # A client that follows redirects keeps the first ones, of which a refusal may be one.
    first = next(iter(getattr(response, "history", None) or ()), None)
    chain = getattr(response, "redirect_chain", None)
    location = chain[0][0] if chain else (first.headers if first else headers).get("Location")
    described = {"status": response.status_code, "location": location}
    content_type = headers.get("Content-Type", "")
    # Reading a stream could wait forever, and would leave nothing for the test.
    if getattr(response, "streaming", False) or "event-stream" in content_type:
        return described
    with suppress(Exception):
        data = response.content if hasattr(response, "content") else response.get_data()
        text = data.decode()
        if "json" in content_type and len(text) <= MAX_BODY_LENGTH:
            return {**described, "json": json.loads(text, parse_constant=str)}
        return {**described, "text": text[:MAX_BODY_LENGTH]}
    return described


def is_plain(value: object) -> bool:
    if type(value) is list:
        return all(map(is_plain, value))
    if type(value) is dict:
        return all(type(key) is str and is_plain(member) for key, member in value.items())
    if type(value) is float:
        return math.isfinite(value)
    return value is None or type(value) in (bool, int, str)


def describe_value(value: object) -> Fields:
    """A value that JSON cannot hold is compared by its `repr`."""
    with suppress(Exception):
        if len(repr(value)) <= MAX_VALUE_LENGTH:
            return {"json": value} if is_plain(value) else {"text": repr(value)}
    return {}


def describe_error(error: BaseException, root: Path) -> Fields:
    while getattr(error, "exceptions", None):
        error = getattr(error, "exceptions")[0]  # noqa: B009
    steps = traceback.walk_tb(error.__traceback__)
    frames = [(frame.f_code.co_filename, line) for frame, line in steps]
    own = [(Path(file), line) for file, line in frames if root in Path(file).parents]
    is_raised = bool(own) and RAISING_LINE.match(linecache.getline(str(own[-1][0]), own[-1][1]))
    classes = [cls.__name__ for cls in type(error).__mro__[:-2]]
    is_refusal = any(map(REFUSAL.search, classes))
    message = ""
    with suppress(Exception):
        message = str(error).strip().partition("\n")[0][:MAX_VALUE_LENGTH]
    return {
        "error": {
            "classes": classes,
            "message": message,
            "frames": [
                {"path": str(file.relative_to(root)), "line": line}
                for file, line in own[-MAX_FRAMES:]
            ],
            "isDeliberate": bool(is_raised) or is_refusal or is_defined_in(root, type(error)),
            "isBuiltin": type(error).__module__ == "builtins",
        }
    }


def is_defined_in(root: Path, cls: type) -> bool:
    """Django makes a `DoesNotExist` for each model, which only claims to be in its module."""
    module = sys.modules.get(cls.__module__)
    file = Path(getattr(module, "__file__", None) or "/")
    return root in file.parents and getattr(module, cls.__name__, None) is cls
