"""Prepares a file of variants, which are edited as text and so may not all be valid Python."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pytest

VARIANT_HEADER = re.compile(r"(\s*)(async )?def test_variant_\d+\(.*:$")


def empty_invalid_variants(path: Path) -> None:
    """One syntax error would keep every variant of the file from running."""
    text = path.read_text("utf-8")
    lines = text.split("\n")
    headers = [at for at, line in enumerate(lines) if VARIANT_HEADER.match(line)]
    while headers:
        error_line = find_syntax_error("\n".join(lines))
        earlier = [at for at in headers if at < error_line]
        if not earlier:
            break
        headers.remove(earlier[-1])
        empty_body(lines, earlier[-1])
    if "\n".join(lines) != text:
        path.write_text("\n".join(lines), "utf-8")


def find_syntax_error(text: str) -> int:
    """Its line, or 0 if there is none."""
    try:
        compile(text, "variants", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error.lineno or 0
    return 0


def empty_body(lines: list[str], header: int) -> None:
    """Keeps the number of lines."""
    body_indent = re.split(r"\S", lines[header])[0] + " "
    lines[header] += " pass"
    for at in range(header + 1, len(lines)):
        if lines[at].strip() and not lines[at].startswith(body_indent):
            return
        lines[at] = ""


def first_cases(items: list[pytest.Item]) -> list[pytest.Item]:
    """A variant keeps the parameters that are not literals, and one case of them is enough."""
    by_function = {it.nodeid.partition("[")[0]: it for it in reversed(items)}
    return list(by_function.values())
