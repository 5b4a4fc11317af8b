"""Finds the statements that an input must run before it can say anything about a change."""

from __future__ import annotations

import ast
from typing import Iterator, NamedTuple

from .definitions import (
    FUNCTIONS,
    Function,
    code_fields,
    code_key,
    first_line,
    is_docstring,
    names_in,
)


class Statement(NamedTuple):
    """A simple statement, or the header of a compound one or of its `except` or `case`."""

    #: The line whose probe shows that it ran.
    probed_line: int
    lines: range
    #: Equal for code that differs only in layout, comments and annotations.
    code: object
    names: set[str]
    is_raise: bool


def overlap(one: range, other: range) -> bool:
    return max(one.start, other.start) < min(one.stop, other.stop)


def is_statement(node: object) -> bool:
    return isinstance(node, ast.stmt) or is_clause(node)


def is_clause(node: object) -> bool:
    # Compared by name, since `ast.match_case` exists only from Python 3.10.
    return type(node).__name__ in ("ExceptHandler", "match_case")


def is_block(value: object) -> bool:
    return isinstance(value, list) and any(map(is_statement, value))


def statement_of(node: ast.AST, nesting: tuple[str, ...]) -> Statement:
    header = [value for _, value in code_fields(node) if not is_block(value)]
    inner = [it for it in ast.iter_child_nodes(node) if is_statement(it)]
    start = first_line(node) if isinstance(node, FUNCTIONS) else line_of(node)
    end = line_of(inner[0]) - 1 if inner else getattr(node, "end_lineno", start)
    return Statement(
        probed_line=line_of(inner[0] if is_clause(node) else node),
        lines=range(start, max(start, end) + 1),
        code=(nesting, type(node), code_key(header)),
        names=names_in(header),
        is_raise=isinstance(node, (ast.Raise, ast.Assert)),
    )


def line_of(node: ast.AST) -> int:
    line: int = getattr(getattr(node, "pattern", node), "lineno", 0)
    return line


def statements_in(node: ast.AST, nesting: tuple[str, ...] = ()) -> Iterator[Statement]:
    yield statement_of(node, nesting)
    for name, value in ast.iter_fields(node):
        for child in value if is_block(value) else ():
            if not is_docstring(child):
                yield from statements_in(child, (*nesting, name))


def statements_of(functions: list[Function]) -> list[Statement]:
    return [statement for function in functions for statement in statements_in(function)]


def changed_statements(
    base: list[Statement],
    head: list[Statement],
    hunks: list[tuple[range, range]],
    changed_names: set[str],
) -> tuple[list[Statement], list[Statement]]:
    """On each side, the statements that a hunk really changes or that mention a changed name."""
    before = [it for it in base if it.names & changed_names]
    after = [it for it in head if it.names & changed_names]
    for base_lines, head_lines in hunks:
        old = [it for it in base if overlap(it.lines, base_lines)]
        new = [it for it in head if overlap(it.lines, head_lines)]
        # A hunk may also cover neighbouring statements that it only reformats.
        for end in (0, -1):
            while old and new and old[end].code == new[end].code:
                del old[end], new[end]
        before += old
        after += new
    # If no statement changed, as when only an `else:` moved, any call counts as running the change.
    return (before, after) if before or after else (base[:1], head[:1])
