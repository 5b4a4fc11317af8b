"""Makes a program as simple as it can be while it still shows its difference."""

from __future__ import annotations

import ast
import math
import re
from typing import Callable, Iterator, Sequence, TypeVar

from codecraft_compare.core.literals import NotData, is_record, items_of, spell
from codecraft_compare.core.program import (
    Program,
    free_name,
    last_name,
    parse,
    replaced,
    syntax_of,
    tidy,
    with_statement,
    without_item,
)
from codecraft_compare.seeds.slicing import Script

Item = TypeVar("Item")
MOST_INLINED = 90
LONG, FEW = 600, 6
UNBOUNDED = re.compile(r"islice\((.*), \d+\)", re.DOTALL)
WRAPPER = re.compile(r"(?<![\w.])(iter|deque|bytearray|memoryview|MappingProxyType)\(")
TIMES_ONE = re.compile(r" \* 1\b(?!\.)")


def size_of(program: Program) -> tuple[int, int, str]:
    text = "\n".join(program)
    # Among equals, `a` and `1` read as arbitrary, which they are.
    oddness = len(text) - text.count("a") - text.count("1")
    return len(text) + 8 * len(program), oddness, text


def shrink(program: Program, check: Callable[[list[Program]], list[bool]], chunk: int) -> Program:
    """`check` says which of some programs still show it, and gives no answers once time is up."""
    tried = {program}
    start = 0
    while True:
        candidates = [it for it in simplifications(program) if size_of(it) < size_of(program)]
        # Going on from where the last success was spares trying the large cuts over and over.
        order = [*range(start, len(candidates)), *range(min(start, len(candidates)))]
        waiting = [at for at in order if candidates[at] not in tried]
        # A long program is slow to run, and likely to yield to the first cuts.
        at_once = chunk if size_of(program)[0] < LONG else min(chunk, FEW)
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
        yield Script(list(program), set()).around(len(program) - 1, is_lean=is_lean)[0]
    for index in reversed(range(len(program) - 1)):
        yield without_statement(program, index)
        yield with_statement(program, index)
    for index, text in enumerate(program):
        statement = parse(text)
        for listing in statement.listings:
            for at in reversed(range(len(listing.items))):
                if not listing.shifts_without(at):
                    yield with_statement(program, index, without_item(text, listing, at))
        for simpler in simpler_statements(text):
            yield with_statement(program, index, simpler)
    for index, text in enumerate(program):
        for literal in parse(text).literals:
            # Zero and emptiness would read as the cause, so they stay only if they were there.
            for value in filter(None, simpler_values(literal.value)):
                try:
                    yield replaced(program, index, literal.span, spell(value))
                except NotData:
                    continue
    for index in range(len(program) - 1):
        yield from inlined(program, index)
    for name in sorted(name for text in program for name in parse(text).binds):
        plain = free_name(program, last_name(name))
        yield tuple(re.sub(rf"(?<![\w.'\"]){name}\b", plain, text) for text in program)


def without_statement(program: Program, index: int) -> Program:
    """Also without the later statements that need it, but for the last."""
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
    """A definition or a loop, less one decorator or one statement."""
    tree = syntax_of(text)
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
    """A variable that is used once, replaced by its value."""
    statement = parse(program[index])
    if statement.kind != "assignment":
        return
    name = min(statement.binds)
    users = [at for at in range(index + 1, len(program)) if name in parse(program[at]).reads]
    pattern = re.compile(rf"(?<![\w.'\"]){name}\b(?![='\"])")
    if len(users) != 1 or len(pattern.findall(program[users[0]])) != 1:
        return
    try:
        text = tidy(pattern.sub(lambda _: f"({statement.value})", program[users[0]]))
    except SyntaxError:
        return
    if len(text) <= MOST_INLINED:
        yield with_statement(with_statement(program, users[0], text), index)


def simpler_values(value: object) -> Iterator[object]:
    """Of the same type, so that legal input stays legal. The boldest come first."""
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
        yield from map(dict, with_fewer(list(value.items())))
        for key, item in value.items():
            yield from ({**value, key: simpler} for simpler in simpler_values(item) if simpler)
    elif isinstance(value, (list, tuple, set, frozenset)):
        items, kind = items_of(value), type(value)
        if kind is not tuple or not is_record(value):
            yield from map(kind, with_fewer(items))
        for at, item in enumerate(items[:12]):
            yield from (
                kind([*items[:at], it, *items[at + 1 :]]) for it in simpler_values(item) if it
            )


def toward_zero(number: int, divisor: int) -> int:
    return number // divisor if number > 0 else -(-number // divisor)


def with_fewer(items: Sequence[Item]) -> Iterator[list[Item]]:
    """Without all of it, either half, each quarter and so on, down to single items if few."""
    width = len(items)
    while width and len(items) // width <= 64:
        yield from ([*items[:at], *items[at + width :]] for at in range(0, len(items), width))
        width //= 2


def simpler_texts(text: str) -> Iterator[str]:
    yield "a"
    if "\n" in text:
        yield from map("".join, with_fewer(text.splitlines(keepends=True)))
    for word in list(dict.fromkeys(re.findall(r"[^\W\d]+|\d+", text)))[:24]:
        yield text.replace(word, "1" if word.isdigit() else "a")
    yield from map("".join, with_fewer(re.findall(r"\w+|\W", text)))
    yield from map("".join, with_fewer(text))
    if len(text) <= 30:
        yield from (text[:at] + text[at + 2 :] for at in range(len(text)))
        yield from (text[:at] + "a" + text[at + 1 :] for at in range(len(text)))
