"""Converts plain data to source text, and back."""

from __future__ import annotations

import ast
import math
from typing import AbstractSet, Callable, Collection

MAX_ITEMS = 2000
MAX_DEPTH = 12
MAX_INTEGER_BITS = 4000
SCALARS = (type(None), bool, int, float, complex, str, bytes)
CONTAINERS = (list, tuple, set, frozenset, dict)
CONSTRUCTORS: dict[str, Callable[..., object]] = {
    "float": float,
    "complex": complex,
    "set": set,
    "frozenset": frozenset,
}


class NotData(Exception):
    """The value is, or contains, an object that cannot be written as a literal."""


def reject_object(_value: object) -> str:
    raise NotData


def to_source(
    value: object, write_object: Callable[[object], str] = reject_object, depth: int = 0
) -> str:
    """Like `repr`, but valid source, and with sets in a fixed order. A subclass is an object."""
    if type(value) is float and not math.isfinite(value):
        return f"float('{value}')"
    if type(value) is complex:
        return f"complex({to_source(value.real)}, {to_source(value.imag)})"
    if type(value) is int and value.bit_length() > MAX_INTEGER_BITS:
        raise NotData
    if type(value) in SCALARS:
        return repr(value)
    if type(value) not in CONTAINERS or not isinstance(value, CONTAINERS):
        return write_object(value)
    if depth > MAX_DEPTH or len(value) > MAX_ITEMS:
        raise NotData

    def inner(item: object) -> str:
        return to_source(item, write_object, depth + 1)

    if isinstance(value, dict):
        return "{" + ", ".join(f"{inner(key)}: {inner(item)}" for key, item in value.items()) + "}"
    items = [inner(item) for item in value]
    if isinstance(value, list):
        return f"[{', '.join(items)}]"
    if isinstance(value, tuple):
        return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
    members = "{" + ", ".join(sorted(items)) + "}" if items else ""
    return members if isinstance(value, set) and members else f"{type(value).__name__}({members})"


def try_to_source(value: object) -> str | None:
    try:
        return to_source(value)
    except NotData:
        return None


def from_node(node: ast.AST | None) -> object:
    """The inverse of `to_source`. Raises `NotData` for any other expression."""
    if isinstance(node, ast.Constant) and type(node.value) in SCALARS:
        return node.value
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        number = from_node(node.operand)
        if isinstance(number, (int, float)):
            return -number
    try:
        return container_from_node(node)
    except (TypeError, ValueError) as error:
        raise NotData from error


def container_from_node(node: ast.AST | None) -> object:
    if isinstance(node, ast.List):
        return [from_node(item) for item in node.elts]
    if isinstance(node, ast.Tuple):
        return tuple(from_node(item) for item in node.elts)
    if isinstance(node, ast.Set):
        return {from_node(item) for item in node.elts}
    if isinstance(node, ast.Dict):
        return {from_node(key): from_node(item) for key, item in zip(node.keys, node.values)}
    if isinstance(node, ast.Call) and not node.keywords:
        construct = CONSTRUCTORS.get(getattr(node.func, "id", ""))
        if construct:
            return construct(*map(from_node, node.args))
    raise NotData


def from_source(text: str) -> object:
    try:
        return from_node(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise NotData from error


def ordered_items(
    collection: list[object] | tuple[object, ...] | AbstractSet[object],
) -> list[object]:
    """The items in an order that does not depend on hashes."""
    is_ordered = isinstance(collection, (list, tuple))
    return list(collection) if is_ordered else sorted(collection, key=repr)


def types_in(value: object) -> set[type]:
    """The value's own type, and those of its items or keys."""
    return {type(value), *(map(type, value) if isinstance(value, CONTAINERS) else ())}


def has_fixed_shape(collection: Collection[object]) -> bool:
    """Whether it is a short tuple or has mixed types, so that callers keep to its shape."""
    is_short_tuple = isinstance(collection, tuple) and len(collection) < 4
    return is_short_tuple or len({type(item) for item in collection}) > 1


def are_equivalent(left: object, right: object) -> bool:
    """Equal and of the same type, ignoring a dictionary's order and the rounding of floats."""
    if type(left) is not type(right):
        return False
    if isinstance(left, float) and isinstance(right, float):
        both_nan = math.isnan(left) and math.isnan(right)
        return both_nan or math.isclose(left, right, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(are_equivalent(left[k], right[k]) for k in left)
    if isinstance(left, (list, tuple)) and isinstance(right, (list, tuple)):
        return len(left) == len(right) and all(map(are_equivalent, left, right))
    return left == right
