"""Takes the tests that reveal a bug out of a project."""

from __future__ import annotations

import ast
import re
from pathlib import Path
from typing import Iterator

from definitions import EditError, Function, find_functions, indentation, span, split_lines

# The format of the CommonMark specification. A suite makes `test_<heading>_<number>` of each.
EXAMPLE_OR_HEADING = re.compile(
    r"^`{32} example\n.*?^`{32}$\n*|^#{1,6} *(?P<heading>[^\n]*)$", re.MULTILINE | re.DOTALL
)


def remove_tests(root: Path, test_ids: list[str]) -> None:
    """Removes each test's whole function, with all its parameters, or else its example."""
    elsewhere: list[tuple[Path, list[str]]] = []
    removed: set[str] = set()
    for test_id in sorted({test_id.partition("[")[0] for test_id in test_ids}):
        file, *names = test_id.split("::")
        path = root / file
        if not path.is_file():
            raise EditError(f"The archive has no {file}.")
        source = path.read_bytes().decode()
        if find_functions(ast.parse(source), ".".join(names)):
            path.write_bytes(remove_function(source, ".".join(names)).encode())
            removed.add(names[-1])
        else:
            elsewhere.append((path, names))

    examples: dict[Path, set[str]] = {}
    for path, names in elsewhere:
        # A class that inherits a test has lost it with its parent.
        if names[-1] not in removed:
            examples.setdefault(find_fixture(path, names), set()).add(names[-1])
    # All at once, since removing an example renumbers those after it.
    for path, tests in examples.items():
        path.write_bytes(remove_examples(path.read_bytes().decode(), tests).encode())


def remove_function(source: str, name: str) -> str:
    tree = ast.parse(source)
    lines = split_lines(source)
    for function in reversed(find_functions(tree, name)):
        start, stop = span(function).start, span(function).stop
        # A comment above a test tends to describe the bug.
        while start > 0 and lines[start - 1].lstrip().startswith("#"):
            start -= 1
        filler = indentation(lines[function.lineno - 1]) + "pass\n"
        lines[start:stop] = [filler] if stands_alone(function, tree) else []
    return "".join(lines)


def stands_alone(function: Function, tree: ast.Module) -> bool:
    """Whether a class or another block would be left with no statement."""
    blocks = (value for node in ast.walk(tree) for _, value in ast.iter_fields(node))
    return any(block == [function] and block is not tree.body for block in blocks)


def find_fixture(test_file: Path, names: list[str]) -> Path:
    """The file of examples that a test was generated from."""
    candidates = [
        path
        for path in sorted(test_file.parent.rglob("*.txt"))
        if names[-1] in dict(named_examples(path.read_bytes().decode(errors="replace")))
    ]
    if len(candidates) > 1:
        # Headings repeat among files, and a generated class is named after its own.
        candidates = [path for path in candidates if letters(path.stem) in letters(names[0])]
    if len(candidates) != 1:
        raise EditError(f"No function or single example defines {'::'.join(names)}.")
    return candidates[0]


def remove_examples(text: str, tests: set[str]) -> str:
    for name, example in reversed(list(named_examples(text))):
        if name in tests:
            text = text[: example.start()] + text[example.end() :]
    return text


def named_examples(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    section, count = "", 0
    for match in EXAMPLE_OR_HEADING.finditer(text):
        if match["heading"] is None:
            count += 1
            yield f"test_{section}_{count:03}", match
        else:
            section, count = match["heading"].lower().replace(" ", "_"), 0


def letters(name: str) -> str:
    return re.sub(r"[^a-z]", "", name.lower())
