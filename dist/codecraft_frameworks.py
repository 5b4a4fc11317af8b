"""Access to the project's frameworks, which may be absent or of any version."""

from __future__ import annotations

import importlib
import sys
from contextlib import suppress
from typing import Any, Dict

#: An object of a framework or of the project. We have no types for these.
Untyped = Any
#: A part of an observation, in the form that `observations.ts` reads.
Fields = Dict[str, Any]


def import_if_used(name: str) -> Untyped:
    """The module, or None if the project has not imported its package."""
    if name.partition(".")[0] in sys.modules:
        with suppress(Exception):
            return importlib.import_module(name)
    return None


def import_line(cls: type) -> str:
    return f"from {cls.__module__} import {cls.__name__}"
