"""What a fork had to load or compile, which its worker can do once for all later forks.

A late import or a large pattern can take longer than a mutant is given, and so pass for a hang.
"""

from __future__ import annotations

import re
import sys
from contextlib import suppress
from typing import Iterable, Tuple, cast

from codecraft_compare.core.records import Pattern, Run

#: Python itself keeps no more.
MOST_PATTERNS = 500


class Novelties:
    """Made at the start of a fork."""

    def __init__(self) -> None:
        self._modules = set(sys.modules)
        self._patterns = compiled_patterns()

    def note(self, run: Run) -> None:
        if len(sys.modules) != len(self._modules):
            run.imported = [name for name in list(sys.modules) if name not in self._modules]
            self._modules = set(sys.modules)
        # Only a seed's, since a mutant's are seldom seen again.
        if run.description:
            run.compiled = list(compiled_patterns() - self._patterns)
            self._patterns.update(run.compiled)


def compiled_patterns() -> set[Pattern]:
    keys = cast(Iterable[Tuple[type, str, int]], list(getattr(re, "_cache", ())))
    return {(text, int(flags)) for kind, text, flags in keys if kind in (str, bytes)}


def compile_patterns(patterns: list[Pattern]) -> None:
    for text, flags in patterns[: max(MOST_PATTERNS - len(compiled_patterns()), 0)]:
        with suppress(Exception):
            re.compile(text, flags)
