"""Plain data as source text, and back."""

from __future__ import annotations

import ast
import math
from typing import AbstractSet, Callable, Collection

MOST_ITEMS = 2000
MOST_DEPTH = 12
MOST_INTEGER_BITS = 4000
SCALARS = (type(None), bool, int, float, complex, str, bytes)
CONTAINERS = (list, tuple, set, frozenset, dict)
CONSTRUCTORS: dict[str, Callable[..., object]] = {
    "float": float,
    "complex": complex,
    "set": set,
    "frozenset": frozenset,
}


class NotData(Exception):
    """The value is, or holds, an object that no literal can stand for."""


def refuse(_value: object) -> str:
    raise NotData


def spell(value: object, spell_object: Callable[[object], str] = refuse, depth: int = 0) -> str:
    """Like `repr`, but valid source, and with sets in a fixed order. A subclass is an object."""
    if type(value) is float and not math.isfinite(value):
        return f"float('{value}')"
    if type(value) is complex:
        return f"complex({spell(value.real)}, {spell(value.imag)})"
    if type(value) is int and value.bit_length() > MOST_INTEGER_BITS:
        raise NotData
    if type(value) in SCALARS:
        return repr(value)
    if type(value) not in CONTAINERS or not isinstance(value, CONTAINERS):
        return spell_object(value)
    if depth > MOST_DEPTH or len(value) > MOST_ITEMS:
        raise NotData

    def inner(item: object) -> str:
        return spell(item, spell_object, depth + 1)

    if isinstance(value, dict):
        return "{" + ", ".join(f"{inner(key)}: {inner(item)}" for key, item in value.items()) + "}"
    items = [inner(item) for item in value]
    if isinstance(value, list):
        return f"[{', '.join(items)}]"
    if isinstance(value, tuple):
        return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
    members = "{" + ", ".join(sorted(items)) + "}" if items else ""
    return members if isinstance(value, set) and members else f"{type(value).__name__}({members})"


def spell_data(value: object) -> str | None:
    try:
        return spell(value)
    except NotData:
        return None


def value_of(node: ast.AST | None) -> object:
    """The inverse of `spell`. Raises `NotData` for any other expression."""
    if isinstance(node, ast.Constant) and type(node.value) in SCALARS:
        return node.value
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        number = value_of(node.operand)
        if isinstance(number, (int, float)):
            return -number
    try:
        return container_of(node)
    except (TypeError, ValueError) as error:
        raise NotData from error


def container_of(node: ast.AST | None) -> object:
    if isinstance(node, ast.List):
        return [value_of(item) for item in node.elts]
    if isinstance(node, ast.Tuple):
        return tuple(value_of(item) for item in node.elts)
    if isinstance(node, ast.Set):
        return {value_of(item) for item in node.elts}
    if isinstance(node, ast.Dict):
        return {value_of(key): value_of(item) for key, item in zip(node.keys, node.values)}
    if isinstance(node, ast.Call) and not node.keywords:
        construct = CONSTRUCTORS.get(getattr(node.func, "id", ""))
        if construct:
            return construct(*map(value_of, node.args))
    raise NotData


def read(text: str) -> object:
    try:
        return value_of(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise NotData from error


def items_of(collection: list[object] | tuple[object, ...] | AbstractSet[object]) -> list[object]:
    """In an order that does not depend on hashes."""
    is_ordered = isinstance(collection, (list, tuple))
    return list(collection) if is_ordered else sorted(collection, key=repr)


def types_in(value: object) -> set[type]:
    """Its own, and those of its items or keys."""
    return {type(value), *(map(type, value) if isinstance(value, CONTAINERS) else ())}


def is_record(collection: Collection[object]) -> bool:
    """A pair, or a row of mixed types, has a shape that callers keep to."""
    is_short_tuple = isinstance(collection, tuple) and len(collection) < 4
    return is_short_tuple or len({type(item) for item in collection}) > 1


def are_alike(left: object, right: object) -> bool:
    """Equal and of one type, but for a dictionary's order and the rounding of floats."""
    if type(left) is not type(right):
        return False
    if isinstance(left, float) and isinstance(right, float):
        both_nan = math.isnan(left) and math.isnan(right)
        return both_nan or math.isclose(left, right, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(are_alike(left[k], right[k]) for k in left)
    if isinstance(left, (list, tuple)) and isinstance(right, (list, tuple)):
        return len(left) == len(right) and all(map(are_alike, left, right))
    return left == right
