"""Writes pytest arguments into a project's own settings, where any runner will find them."""

from __future__ import annotations

import re
import shlex
from pathlib import Path

# In the order in which pytest looks.
SECTIONS = (
    ("pytest.ini", "[pytest]"),
    ("pyproject.toml", "[tool.pytest.ini_options]"),
    ("pyproject.toml", "[tool.pytest]"),
    ("tox.ini", "[pytest]"),
    ("setup.cfg", "[tool:pytest]"),
)
ADDOPTS = re.compile(r"""^addopts[ \t]*=[ \t]*(?P<opening>\[|"{3}|'{3}|"|'|)""", re.MULTILINE)
NEXT_SECTION = re.compile(r"^\[|\Z", re.MULTILINE)


def add_pytest_arguments(root: Path, arguments: list[str]) -> None:
    for name, header in SECTIONS:
        path = root / name
        text = path.read_text(encoding="utf-8") if path.is_file() else ""
        before, found, after = f"\n{text}".partition(f"\n{header}\n")
        if found:
            section = extend_section(after, header, arguments)
            path.write_text((before + found + section)[1:], encoding="utf-8")
            return
    (root / "pytest.ini").write_text(f"[pytest]\naddopts = {shlex.join(arguments)}\n")


def extend_section(text: str, header: str, arguments: list[str]) -> str:
    """`text` runs from the section's first line to the end of the file."""
    is_toml = header.startswith("[tool.")
    items = "".join(f"'''{argument}''', " for argument in arguments)
    words = shlex.join(arguments)
    existing = ADDOPTS.search(NEXT_SECTION.split(text)[0])
    if not existing:
        return (f"addopts = [{items}]\n" if is_toml else f"addopts = {words}\n") + text
    at = existing.end() if is_toml else existing.start("opening")
    addition = items if is_toml and existing["opening"] == "[" else f"{words} "
    return text[:at] + addition + text[at:]
