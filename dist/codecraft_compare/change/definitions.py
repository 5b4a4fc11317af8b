"""Finds the functions and the constants in a file's syntax tree."""

from __future__ import annotations

import ast
from functools import cached_property
from pathlib import Path
from typing import Iterator, Union

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Module:
    """One version of a file. One that is absent, or does not parse, is empty."""

    def __init__(self, root: Path, path: str | None) -> None:
        self.path = path or ""
        self.tree = (parse_file(root / path) if path else None) or ast.Module([], [])
        self.functions = functions_in(self.tree)
        self.bindings = bindings_in(self.tree)
        self._lines = (root / self.path).read_bytes().splitlines() if self.functions else []

    @cached_property
    def mentions(self) -> dict[str, set[str]]:
        return {name: names_in(nodes) for name, nodes in self.functions.items()}

    @cached_property
    def classes(self) -> dict[str, ast.ClassDef]:
        return {it.name: it for it in ast.walk(self.tree) if isinstance(it, ast.ClassDef)}

    @cached_property
    def own_attributes(self) -> set[str]:
        """The attributes that its methods set on `self`."""
        attributes = (it for it in ast.walk(self.tree) if isinstance(it, ast.Attribute))
        stored = (it for it in attributes if isinstance(it.ctx, ast.Store))
        return {it.attr for it in stored if getattr(it.value, "id", "") == "self"}

    def imports(self, name: str) -> bool:
        return any(isinstance(it, ast.alias) for it in self.bindings.get(name, [])[:1])

    def text_of(self, name: str) -> list[list[bytes]]:
        return [self._lines[first_line(it) - 1 : it.end_lineno] for it in self.functions[name]]


def parse_file(file: Path) -> ast.Module | None:
    try:
        return ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def members_of(node: ast.AST, prefix: str = "") -> Iterator[tuple[str, ast.stmt]]:
    """Each statement outside any function, with the classes around it, such as `Cart.`."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ClassDef):
            yield from members_of(child, f"{prefix}{child.name}.")
        elif hasattr(child, "body") and not isinstance(child, (*FUNCTIONS, ast.expr)):
            yield from members_of(child, prefix)
        elif isinstance(child, ast.stmt):
            yield prefix, child


def functions_in(tree: ast.AST) -> dict[str, list[Function]]:
    """Groups functions by name, since overloads, setters and platform variants share one."""
    functions: dict[str, list[Function]] = {}
    for prefix, node in members_of(tree):
        if isinstance(node, FUNCTIONS):
            functions.setdefault(prefix + node.name, []).append(node)
    return functions


def bindings_in(tree: ast.AST) -> dict[str, list[ast.AST]]:
    """The nodes that set each constant and import, by a name such as `RATE` or `Cart.rate`."""
    bindings: dict[str, list[ast.AST]] = {}
    for prefix, node in members_of(tree):
        for name, source in bound_by(node):
            bindings.setdefault(prefix + name, []).append(source)
    return bindings


def fields_of(owner: ast.ClassDef) -> list[str]:
    """In order, since a dataclass or a named tuple takes its arguments in that order."""
    annotated = [it.target for it in owner.body if isinstance(it, ast.AnnAssign)]
    assigned = [name for it in owner.body if isinstance(it, ast.Assign) for name in it.targets]
    return [it.id for it in (*annotated, *assigned) if isinstance(it, ast.Name)]


def bound_by(node: ast.stmt) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        for alias in node.names:
            origin = ast.alias(f"{getattr(node, 'module', '')}.{alias.name}", None)
            yield alias.asname or alias.name, origin
    elif isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)) and node.value:
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            for name in ast.walk(target):
                if isinstance(name, ast.Name):
                    yield name.id, node.value


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def code_fields(node: ast.AST) -> Iterator[tuple[str, object]]:
    """A node's fields, without annotations and docstrings, which do not affect behaviour."""
    for name, value in ast.iter_fields(node):
        if name in ("annotation", "returns", "type_comment", "kind"):
            continue
        if isinstance(value, list):
            value = [item for item in value if not is_docstring(item)]
        yield name, value


def code_key(node: object) -> object:
    """A value that is equal for code differing only in layout, comments, docstrings or types."""
    if isinstance(node, list):
        return [code_key(item) for item in node]
    if not isinstance(node, ast.AST):
        return repr(node)
    return type(node), [code_key(value) for _, value in code_fields(node)]


def walk_code(node: object) -> Iterator[ast.AST]:
    if isinstance(node, list):
        for item in node:
            yield from walk_code(item)
    elif isinstance(node, ast.AST):
        yield node
        for _, value in code_fields(node):
            yield from walk_code(value)


def names_in(node: object) -> set[str]:
    names = (getattr(each, "id", None) or getattr(each, "attr", "") for each in walk_code(node))
    return set(names) - {""}


def first_line(function: Function) -> int:
    return min([function.lineno, *(decorator.lineno for decorator in function.decorator_list)])
