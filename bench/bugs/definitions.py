"""Finds functions in Python source, and rewrites them while the rest of the file stays as it is."""

from __future__ import annotations

import ast
import io
from typing import Iterator, Union

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class EditError(Exception):
    """The source does not hold what the manifest says."""


def replace_function(source: str, donor: str, name: str) -> str:
    """Gives `name` the text that it has in `donor`, from its first decorator to its end."""
    targets = find_functions(ast.parse(source), name)
    donors = find_functions(ast.parse(donor), name)
    if not targets or len(targets) != len(donors):
        raise EditError(f"The releases define {name} {len(donors)} and {len(targets)} times.")
    lines, donor_lines = split_lines(source), split_lines(donor)
    # A name with several definitions, such as a property and its setter, is paired in order.
    for target, original in reversed(list(zip(targets, donors))):
        text = indent_like(lines[target.lineno - 1], original, donor_lines)
        lines[span(target)] = text
    return "".join(lines)


def disguise_function(source: str, name: str) -> str:
    """Changes the function's layout and its syntax tree, but not what it does."""
    functions = find_functions(ast.parse(source), name)
    if not functions:
        raise EditError(f"Nothing defines {name}.")
    lines = split_lines(source)
    for function in reversed(functions):
        start = 0 if ast.get_docstring(function) is None else 1
        function.body[start:start] = ast.parse("_unused = None").body
        text = ast.unparse(function)
        rewritten = ast.parse(text).body[0]
        lines[span(function)] = indent_like(
            lines[function.lineno - 1], rewritten, split_lines(text)
        )
    return "".join(lines)


def reformat(source: str) -> str:
    """Lays out the whole file anew, with the same syntax tree."""
    tree = ast.parse(source)
    text = ast.unparse(tree) + "\n"
    if ast.dump(ast.parse(text)) != ast.dump(tree):
        raise EditError("Reformatting changed the syntax tree.")
    return text


def missing_names(source: str, donor: str, name: str) -> list[str]:
    """What a function taken from `donor` uses of that file, and `source` does not define."""
    tree = ast.parse(source)
    used = {
        node.id if isinstance(node, ast.Name) else node.attr
        for function in find_functions(tree, name)
        for statement in function.body
        for node in ast.walk(statement)
        if isinstance(node, (ast.Name, ast.Attribute))
    }
    return sorted(used & (set(bound_names(ast.parse(donor))) - set(bound_names(tree))))


def bound_names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, SCOPES):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            yield node.id if isinstance(node, ast.Name) else node.attr


def find_functions(tree: ast.AST, name: str) -> list[Function]:
    """Every definition of a name such as `Cart.total`, without its `@overload` signatures."""
    return [
        node
        for node in find_definitions(tree, name.split("."))
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and not is_overload(node)
    ]


def find_definitions(scope: ast.AST, names: list[str]) -> Iterator[ast.AST]:
    if not names:
        yield scope
        return
    for child in ast.iter_child_nodes(scope):
        if not isinstance(child, SCOPES):
            yield from find_definitions(child, names)
        elif child.name == names[0]:
            yield from find_definitions(child, names[1:])


def is_overload(function: Function) -> bool:
    names = (ast.unparse(decorator) for decorator in function.decorator_list)
    return any(name.rpartition(".")[2] == "overload" for name in names)


def span(node: ast.stmt) -> slice:
    decorators = getattr(node, "decorator_list", [])
    return slice((decorators[0] if decorators else node).lineno - 1, node.end_lineno)


def split_lines(source: str) -> list[str]:
    # str.splitlines also breaks at form feeds, which Python's line numbers do not count.
    return io.StringIO(source, newline="").readlines()


def indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def indent_like(model: str, node: ast.stmt, lines: list[str]) -> list[str]:
    """The node's lines, moved to the depth of the line `model`. Strings keep their values."""
    current, wanted = indentation(lines[node.lineno - 1]), indentation(model)
    inside_strings = {
        index
        for child in ast.walk(node)
        if isinstance(child, (ast.Constant, ast.JoinedStr))
        for index in range(child.lineno, child.end_lineno or 0)
    }
    moved = [
        wanted + line[len(current) :]
        if line.strip() and line.startswith(current) and index not in inside_strings
        else line
        for index, line in list(enumerate(lines))[span(node)]
    ]
    if not moved[-1].endswith("\n"):
        moved[-1] += "\n"
    return moved
