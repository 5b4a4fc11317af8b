"""Makes a program as simple as it can be while it still shows its difference."""

from __future__ import annotations

import ast
import math
import re
from typing import Callable, Iterator, Sequence, TypeVar

from ..core.literals import NotData, has_fixed_shape, ordered_items, to_source
from ..core.program import (
    Program,
    last_name,
    normalize,
    parse,
    parse_node,
    unused_name,
    with_span,
    with_statement,
    without_item,
)
from ..seeds.slice_script import Script

Item = TypeVar("Item")
MAX_INLINED_LENGTH = 90
LONG_PROGRAM, SMALL_BATCH = 600, 6
UNBOUNDED = re.compile(r"islice\((.*), \d+\)", re.DOTALL)
WRAPPER = re.compile(r"(?<![\w.])(iter|deque|bytearray|memoryview|MappingProxyType)\(")
TIMES_ONE = re.compile(r" \* 1\b(?!\.)")


def size_of(program: Program) -> tuple[int, int, str]:
    text = "\n".join(program)
    # At equal length, prefer `a` and `1`, which a reader takes for arbitrary values.
    oddness = len(text) - text.count("a") - text.count("1")
    return len(text) + 8 * len(program), oddness, text


def shrink(
    program: Program, check: Callable[[list[Program]], list[bool]], batch_size: int
) -> Program:
    """`check` says which programs still show the difference, and returns `[]` once time is up."""
    tried = {program}
    start = 0
    while True:
        candidates = [it for it in simplifications(program) if size_of(it) < size_of(program)]
        # Resuming at the last success avoids trying the large cuts over and over.
        order = [*range(start, len(candidates)), *range(min(start, len(candidates)))]
        waiting = [at for at in order if candidates[at] not in tried]
        # A long program gets small batches: it is slow, and the first cuts are likely to work.
        at_once = batch_size if size_of(program)[0] < LONG_PROGRAM else min(batch_size, SMALL_BATCH)
        while waiting:
            verdicts = check([candidates[at] for at in waiting[:at_once]])
            if not verdicts:
                return program
            done, waiting = waiting[: len(verdicts)], waiting[len(verdicts) :]
            tried.update(candidates[at] for at, holds in zip(done, verdicts) if not holds)
            if any(verdicts):
                start = done[verdicts.index(True)]
                program = candidates[start]
                break
        else:
            return program


def simplifications(program: Program) -> Iterator[Program]:
    for is_lean in (True, False):
        yield Script(list(program), set()).slice_around(len(program) - 1, is_lean=is_lean)[0]
    for index in reversed(range(len(program) - 1)):
        yield without_statement(program, index)
        yield with_statement(program, index)
    for index, text in enumerate(program):
        statement = parse(text)
        for item_list in statement.item_lists:
            for at in reversed(range(len(item_list.items))):
                if not item_list.shifts_without(at):
                    yield with_statement(program, index, without_item(text, item_list, at))
        for simpler in simpler_statements(text):
            yield with_statement(program, index, simpler)
    for index, text in enumerate(program):
        for literal in parse(text).literals:
            # Zero or an empty value would read as the cause, so shrinking never introduces one.
            for value in filter(None, simpler_values(literal.value)):
                try:
                    yield with_span(program, index, literal.span, to_source(value))
                except NotData:
                    continue
    for index in range(len(program) - 1):
        yield from inlined(program, index)
    for name in sorted(name for text in program for name in parse(text).binds):
        plain = unused_name(program, last_name(name))
        yield tuple(re.sub(rf"(?<![\w.'\"]){name}\b", plain, text) for text in program)


def without_statement(program: Program, index: int) -> Program:
    """Also drops the later statements that depend on it, except the last statement."""
    lost = set(parse(program[index]).binds)
    kept = list(program[:index])
    for text in program[index + 1 : -1]:
        if parse(text).reads & lost:
            lost |= parse(text).binds
        else:
            kept.append(text)
    return (*kept, program[-1])


def simpler_statements(text: str) -> Iterator[str]:
    statement = parse(text)
    if statement.kind == "import":
        # The package may export the name itself.
        yield re.sub(r"^from (\w+)\.\S+", r"from \1", text)
        yield re.sub(r"^from (\S+)\.\w+ ", r"from \1 ", text)
    elif statement.kind == "assignment":
        yield statement.value
    elif statement.kind == "with":
        yield re.sub(r" as \w+:$", ":", text)
    elif statement.kind in ("definition", "other"):
        yield from with_fewer_parts(text)
    yield UNBOUNDED.sub(r"\1", text)
    yield TIMES_ONE.sub("", text)
    yield WRAPPER.sub("(", text, count=1)


def with_fewer_parts(text: str) -> Iterator[str]:
    """Variants of a definition or a loop, each without one decorator or one statement."""
    tree = parse_node(text)
    if isinstance(tree, ast.For):
        yield ast.unparse(tree.body[0])
    for node in [each for each in ast.walk(tree) if isinstance(each, ast.stmt)]:
        for name, filler in (("decorator_list", []), ("body", [ast.Pass()])):
            parts = getattr(node, name, [])
            for at in range(len(parts)):
                setattr(node, name, [*parts[:at], *parts[at + 1 :]] or filler)
                yield ast.unparse(tree).strip()
                setattr(node, name, parts)


def inlined(program: Program, index: int) -> Iterator[Program]:
    """Replaces a variable that is used once by its value."""
    statement = parse(program[index])
    if statement.kind != "assignment":
        return
    name = min(statement.binds)
    users = [at for at in range(index + 1, len(program)) if name in parse(program[at]).reads]
    pattern = re.compile(rf"(?<![\w.'\"]){name}\b(?![='\"])")
    if len(users) != 1 or len(pattern.findall(program[users[0]])) != 1:
        return
    try:
        text = normalize(pattern.sub(lambda _: f"({statement.value})", program[users[0]]))
    except SyntaxError:
        return
    if len(text) <= MAX_INLINED_LENGTH:
        yield with_statement(with_statement(program, users[0], text), index)


def simpler_values(value: object) -> Iterator[object]:
    """Simpler values of the same type, so that legal input stays legal. Largest cuts first."""
    if type(value) is int:
        yield from (1, 2, -1, abs(value), toward_zero(value, 10), toward_zero(value, 2))
        yield from (round(value, -3), round(value, -1), value - (value > 0))
    elif type(value) is float and math.isfinite(value):
        yield from (1.0, 0.5, 1.5, math.copysign(1.5, value), abs(value))
        yield from (float(f"{value:.{digits}g}") for digits in range(1, 7))
        yield from (float(f"{value * factor:.12g}") for factor in (1e-3, 1e3, 0.1))
    elif isinstance(value, str):
        yield from simpler_texts(value)
    elif isinstance(value, bytes):
        yield from (text.encode("latin-1") for text in simpler_texts(value.decode("latin-1")))
    elif isinstance(value, dict):
        yield from map(dict, without_chunks(list(value.items())))
        for key, item in value.items():
            yield from ({**value, key: simpler} for simpler in simpler_values(item) if simpler)
    elif isinstance(value, (list, tuple, set, frozenset)):
        items, kind = ordered_items(value), type(value)
        if kind is not tuple or not has_fixed_shape(value):
            yield from map(kind, without_chunks(items))
        for at, item in enumerate(items[:12]):
            yield from (
                kind([*items[:at], it, *items[at + 1 :]]) for it in simpler_values(item) if it
            )


def toward_zero(number: int, divisor: int) -> int:
    return number // divisor if number > 0 else -(-number // divisor)


def without_chunks(items: Sequence[Item]) -> Iterator[list[Item]]:
    """Removes all items, then each half, each quarter and so on, down to single items if few."""
    width = len(items)
    while width and len(items) // width <= 64:
        yield from ([*items[:at], *items[at + width :]] for at in range(0, len(items), width))
        width //= 2


def simpler_texts(text: str) -> Iterator[str]:
    yield "a"
    if "\n" in text:
        yield from map("".join, without_chunks(text.splitlines(keepends=True)))
    for word in list(dict.fromkeys(re.findall(r"[^\W\d]+|\d+", text)))[:24]:
        yield text.replace(word, "1" if word.isdigit() else "a")
    yield from map("".join, without_chunks(re.findall(r"\w+|\W", text)))
    yield from map("".join, without_chunks(text))
    if len(text) <= 30:
        yield from (text[:at] + text[at + 2 :] for at in range(len(text)))
        yield from (text[:at] + "a" + text[at + 1 :] for at in range(len(text)))
