"""The work, apart from the command line, so that it is easy to test and to reuse."""

from __future__ import annotations

import re
from collections import Counter

WORD = re.compile(r"\w+(?:'\w+)*")


def commonest_words(text: str, top: int) -> list[tuple[str, int]]:
    """Return the `top` commonest words, in lower case, each with its count."""
    return Counter(WORD.findall(text.lower())).most_common(top)
