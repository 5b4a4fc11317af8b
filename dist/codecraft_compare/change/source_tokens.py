"""Collects the strings and numbers that the changed code looks for, to use in mutations."""

from __future__ import annotations

import ast
import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Iterator

from .changed_functions import FunctionVersion, Target
from .definitions import code_fields, names_in, walk_code
from .regex_samples import sample_matches

MAX_TOKEN_LENGTH = 40
MAX_PER_CONSTANT = 60
SAMPLES = 6
#: How much likelier a token is if it appears in a changed line, or elsewhere in the function.
CHANGED_WEIGHT, OWN_WEIGHT = 8, 3

#: The characters that each string method looks for, although no literal names them.
METHOD_TOKENS = {
    **dict.fromkeys(("strip", "lstrip", "rstrip", "split", "isspace"), (" ", "\t", "\n")),
    **dict.fromkeys(("lower", "upper", "casefold", "title"), ("A", "a", "ß", "İ")),
    **dict.fromkeys(("isdigit", "isdecimal", "isnumeric"), ("1", "²", "٣", "-")),
    **dict.fromkeys(("encode", "decode", "isascii", "isalpha", "isalnum"), ("é", "_", "😀")),
    **dict.fromkeys(("escape", "unescape", "quote", "unquote"), ("&", "<", "%20", "&amp;", "+")),
    "splitlines": ("\r", "\r\n", "\x0c"),
    "expandtabs": ("\t",),
}
#: Names by which code tells types apart, or converts one to another.
TYPE_HANDLING = {
    *("isinstance", "issubclass", "type", "callable", "hasattr", "getattr", "None"),
    *("TypeError", "AttributeError", "fspath", "iter", "decode", "encode"),
    *("str", "bytes", "bytearray", "int", "float", "bool", "list", "tuple", "set", "dict"),
    *("Decimal", "Fraction", "Path", "PathLike", "Mapping", "Sequence", "Iterable"),
}


@dataclass
class Tokens:
    """A token is repeated in its list to make it likelier."""

    strings: list[str] = field(default_factory=list)
    numbers: list[float] = field(default_factory=list)
    #: Attributes and parameters, which a `**kwargs` may accept as keywords.
    names: list[str] = field(default_factory=list)


def collect_tokens(target: Target, random: Random) -> Tokens:
    tokens = Tokens()
    for version in target.versions:
        for value, weight in weighted_constants(version):
            if isinstance(value, bytes):
                value = value.decode("latin-1")
            if isinstance(value, str):
                tokens.strings += split_tokens(value, random) * weight
            elif type(value) is int or type(value) is float:
                tokens.numbers += [value] * weight
        for name in sorted(changed_names(version) & METHOD_TOKENS.keys()):
            tokens.strings += METHOD_TOKENS[name] * CHANGED_WEIGHT
        for names, weight in (
            (names_in(version.nodes), OWN_WEIGHT),
            (changed_names(version), 2 * CHANGED_WEIGHT),
        ):
            tokens.names += sorted(name for name in names if name[0] != "_") * weight
    return tokens


def changes_type_handling(target: Target) -> bool:
    """Whether the change adds or drops the handling of a type, which makes type errors relevant."""
    if not target.base:
        return False
    before, after = (type_handling_in(version) for version in (target.base, target.head))
    return before != after


def type_handling_in(version: FunctionVersion) -> Counter[str]:
    def name_of(node: ast.AST) -> str:
        is_none = isinstance(node, ast.Constant) and node.value is None
        return "None" if is_none else getattr(node, "id", "") or getattr(node, "attr", "")

    names = map(name_of, walk_code([it for function in version.nodes for it in function.body]))
    return Counter(name for name in names if name in TYPE_HANDLING)


def changed_names(version: FunctionVersion) -> set[str]:
    statements = [it for it in walk_code(version.nodes) if isinstance(it, ast.stmt)]
    changed = [statement for statement in statements if statement.lineno in version.hunks]
    parts = (part for statement in changed for part in ast.iter_child_nodes(statement))
    return names_in([part for part in parts if isinstance(part, ast.expr)])


def weighted_constants(version: FunctionVersion) -> Iterator[tuple[object, int]]:
    for constant, line in constants_in(version.nodes):
        yield constant, CHANGED_WEIGHT if line in version.hunks else OWN_WEIGHT

    module = version.module
    helpers = {name.rpartition(".")[2]: nodes for name, nodes in module.functions.items()}
    in_changed_lines = changed_names(version)
    for name in sorted(names_in(version.nodes)):
        sources: list[ast.AST] = [*module.bindings.get(name, []), *helpers.get(name, [])]
        sources += [
            it for used in sorted(names_in(sources)) for it in module.bindings.get(used, [])
        ]
        for constant, _ in list(constants_in(sources))[:MAX_PER_CONSTANT]:
            yield constant, OWN_WEIGHT if name in in_changed_lines else 1


def constants_in(node: object, line: int = 0) -> Iterator[tuple[object, int]]:
    """Each constant with its statement's line. Error messages are skipped: they are no input."""
    if isinstance(node, ast.Constant):
        yield node.value, line
    elif isinstance(node, list):
        for item in node:
            yield from constants_in(item, line)
    elif isinstance(node, ast.AST) and not isinstance(node, ast.Raise):
        for _, part in code_fields(node):
            yield from constants_in(part, node.lineno if isinstance(node, ast.stmt) else line)


def split_tokens(text: str, random: Random) -> list[str]:
    pieces = [text] if len(text) <= MAX_TOKEN_LENGTH else text.split()[:SAMPLES]
    if not text.isalnum():
        marks = [character for character in dict.fromkeys(text) if not character.isalnum()]
        pieces += random.sample(marks, min(len(marks), 3))
    if len(text) > 2 and re.search(r"[\\[(|*+?]", text):
        pieces += sample_matches(text, random, SAMPLES)
    return [it for it in dict.fromkeys(pieces) if it and len(it) <= 2 * MAX_TOKEN_LENGTH]
