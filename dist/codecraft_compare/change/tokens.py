"""Harvests the strings and numbers that the changed code looks for."""

from __future__ import annotations

import ast
import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Iterator

from codecraft_compare.change.functions import names_in, parts_of, walk_code
from codecraft_compare.change.patterns import matches_of
from codecraft_compare.change.targets import Target, Version

MOST_TOKEN = 40
MOST_PER_CONSTANT = 60
SAMPLES = 6
#: How much likelier a token is if it stands in a changed line, or in the function itself.
CHANGED, OWN = 8, 3

#: What a string's method looks for, although no literal says so.
IMPLIED = {
    **dict.fromkeys(("strip", "lstrip", "rstrip", "split", "isspace"), (" ", "\t", "\n")),
    **dict.fromkeys(("lower", "upper", "casefold", "title"), ("A", "a", "ß", "İ")),
    **dict.fromkeys(("isdigit", "isdecimal", "isnumeric"), ("1", "²", "٣", "-")),
    **dict.fromkeys(("encode", "decode", "isascii", "isalpha", "isalnum"), ("é", "_", "😀")),
    **dict.fromkeys(("escape", "unescape", "quote", "unquote"), ("&", "<", "%20", "&amp;", "+")),
    "splitlines": ("\r", "\r\n", "\x0c"),
    "expandtabs": ("\t",),
}
#: Names by which code tells types apart, or turns one into another.
TYPE_HANDLING = {
    *("isinstance", "issubclass", "type", "callable", "hasattr", "getattr", "None"),
    *("TypeError", "AttributeError", "fspath", "iter", "decode", "encode"),
    *("str", "bytes", "bytearray", "int", "float", "bool", "list", "tuple", "set", "dict"),
    *("Decimal", "Fraction", "Path", "PathLike", "Mapping", "Sequence", "Iterable"),
}


@dataclass
class Tokens:
    """Likelier ones stand several times."""

    strings: list[str] = field(default_factory=list)
    numbers: list[float] = field(default_factory=list)
    #: Attributes and parameters, which a `**kwargs` may accept as keywords.
    names: list[str] = field(default_factory=list)


def harvest(target: Target, random: Random) -> Tokens:
    tokens = Tokens()
    for version in target.versions:
        for value, weight in weighted_constants(version):
            if isinstance(value, bytes):
                value = value.decode("latin-1")
            if isinstance(value, str):
                tokens.strings += pieces_of(value, random) * weight
            elif type(value) is int or type(value) is float:
                tokens.numbers += [value] * weight
        for name in sorted(changed_names(version) & IMPLIED.keys()):
            tokens.strings += IMPLIED[name] * CHANGED
        for names, weight in (
            (names_in(version.nodes), OWN),
            (changed_names(version), 2 * CHANGED),
        ):
            tokens.names += sorted(name for name in names if name[0] != "_") * weight
    return tokens


def is_about_types(target: Target) -> bool:
    """Whether the change adds or drops the handling of a type. Tripping over one then tells."""
    if not target.base:
        return False
    before, after = (type_handling_in(version) for version in (target.base, target.head))
    return before != after


def type_handling_in(version: Version) -> Counter[str]:
    def name_of(node: ast.AST) -> str:
        is_none = isinstance(node, ast.Constant) and node.value is None
        return "None" if is_none else getattr(node, "id", "") or getattr(node, "attr", "")

    names = map(name_of, walk_code([it for function in version.nodes for it in function.body]))
    return Counter(name for name in names if name in TYPE_HANDLING)


def changed_names(version: Version) -> set[str]:
    statements = [it for it in walk_code(version.nodes) if isinstance(it, ast.stmt)]
    changed = [statement for statement in statements if statement.lineno in version.hunks]
    parts = (part for statement in changed for part in ast.iter_child_nodes(statement))
    return names_in([part for part in parts if isinstance(part, ast.expr)])


def weighted_constants(version: Version) -> Iterator[tuple[object, int]]:
    for constant, line in constants_in(version.nodes):
        yield constant, CHANGED if line in version.hunks else OWN

    module = version.module
    helpers = {name.rpartition(".")[2]: nodes for name, nodes in module.functions.items()}
    in_changed_lines = changed_names(version)
    for name in sorted(names_in(version.nodes)):
        sources: list[ast.AST] = [*module.bindings.get(name, []), *helpers.get(name, [])]
        sources += [
            it for used in sorted(names_in(sources)) for it in module.bindings.get(used, [])
        ]
        for constant, _ in list(constants_in(sources))[:MOST_PER_CONSTANT]:
            yield constant, OWN if name in in_changed_lines else 1


def constants_in(node: object, line: int = 0) -> Iterator[tuple[object, int]]:
    """Each with its statement's line. An error's message says nothing of what to pass."""
    if isinstance(node, ast.Constant):
        yield node.value, line
    elif isinstance(node, list):
        for item in node:
            yield from constants_in(item, line)
    elif isinstance(node, ast.AST) and not isinstance(node, ast.Raise):
        for _, part in parts_of(node):
            yield from constants_in(part, node.lineno if isinstance(node, ast.stmt) else line)


def pieces_of(text: str, random: Random) -> list[str]:
    pieces = [text] if len(text) <= MOST_TOKEN else text.split()[:SAMPLES]
    if not text.isalnum():
        marks = [character for character in dict.fromkeys(text) if not character.isalnum()]
        pieces += random.sample(marks, min(len(marks), 3))
    if len(text) > 2 and re.search(r"[\\[(|*+?]", text):
        pieces += matches_of(text, random, SAMPLES)
    return [piece for piece in dict.fromkeys(pieces) if piece and len(piece) <= 2 * MOST_TOKEN]
