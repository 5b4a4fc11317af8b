"""Rewrites chosen modules as they are imported. Their files stay as they are."""

from __future__ import annotations

import ast
import os
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Callable

Rewrite = Callable[[ast.Module], None]


def rewrite_on_import(root: str, rewrite_for: Callable[[str], Rewrite | None]) -> None:
    """`rewrite_for` takes a path in the project. Rewritten code is never cached."""
    plain_get_code = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        file = loader.get_filename(name)
        path = path_in(root, file)
        rewrite = rewrite_for(path) if path else None
        if rewrite is None:
            return plain_get_code(loader, name)
        tree = ast.parse(loader.get_data(file), file)
        rewrite(tree)
        return compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]


def path_in(root: str, file: object) -> str | None:
    if not isinstance(file, str) or not file.startswith(root + os.sep):
        return None
    return os.path.normpath(file[len(root) + 1 :])


def file_of(module: object) -> object:
    # Asking for the attribute directly would load a lazy module.
    return getattr(module, "__dict__", {}).get("__file__")
