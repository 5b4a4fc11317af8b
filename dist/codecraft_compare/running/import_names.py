"""Finds the import by which a user would reach a class, a function or a constant."""

from __future__ import annotations

import builtins
import sys
from types import ModuleType
from typing import Callable

from ..core.records import Example
from .import_hook import file_of, path_in


def is_private(name: str) -> bool:
    """Whether any part of a dotted name is private."""
    return any(part.startswith("_") and not part.endswith("__") for part in name.split("."))


def rank(location: tuple[str, str]) -> tuple[bool, int, str]:
    """Prefers a public name in the outermost package, which is what documentation gives."""
    module, name = location
    return is_private(f"{module}.{name}"), module.count("."), module


class ImportNames:
    def __init__(self, root: str, is_test: Callable[[str], bool] = lambda _path: False) -> None:
        self._root = root
        self._is_test = is_test
        self._constants: dict[int, tuple[str, str]] = {}
        self._modules_indexed = 0
        self._taken: dict[str, str] = {}

    def path_of(self, module_name: object) -> str | None:
        """The module's file, if it is the project's."""
        module = sys.modules.get(module_name) if isinstance(module_name, str) else None
        return path_in(self._root, file_of(module))

    def is_test_module(self, module_name: object) -> bool:
        path = self.path_of(module_name)
        return path is not None and self._is_test(path)

    def find(self, value: object) -> Example | None:
        if isinstance(value, ModuleType):
            name = value.__name__
            return None if self.is_test_module(name) else self._import(*name.rpartition(".")[::2])
        return self._find_defined(value) or self._find_constant(value)

    def _find_defined(self, value: object) -> Example | None:
        if not callable(value):
            return None
        module, qualified = getattr(value, "__module__", None), getattr(value, "__qualname__", None)
        if not isinstance(module, str) or not isinstance(qualified, str):
            return None
        outermost, *inner = qualified.split(".")
        owner = found = getattr(sys.modules.get(module), outermost, None)
        for name in inner:
            found = getattr(found, name, None)
        if found is not value or self.is_test_module(module):
            return None
        if module == "builtins":
            return Example(qualified)
        source, imports, _ = self._import(*self._best_location(owner, module, outermost))
        return Example(".".join([source, *inner]), imports)

    def _best_location(self, value: object, module: str, name: str) -> tuple[str, str]:
        parts = module.split(".")
        packages = [".".join(parts[:depth]) for depth in range(1, len(parts) + 1)]
        # The standard library defines `io.BytesIO` in `_io`.
        locations = [(each, name) for each in (*packages, module.lstrip("_"))]
        exported = [it for it in locations if getattr(sys.modules.get(it[0]), name, None) is value]
        best = min(exported, key=rank)
        is_hidden = rank(best)[0]
        return min(best, self._constant_location(value) or best, key=rank) if is_hidden else best

    def _find_constant(self, value: object) -> Example | None:
        location = self._constant_location(value)
        return self._import(*location) if location else None

    def _constant_location(self, value: object) -> tuple[str, str] | None:
        if self._modules_indexed != len(sys.modules):
            self.index_constants()
        found = self._constants.get(id(value))
        is_current = found and getattr(sys.modules.get(found[0]), found[1], None) is value
        return found if is_current else None

    def index_constants(self) -> None:
        self._modules_indexed = len(sys.modules)
        for module_name, module in list(sys.modules.items()):
            if not self.path_of(module_name) or self.is_test_module(module_name):
                continue
            for name, value in list(vars(module).items()):
                location = (module_name, name)
                known = self._constants.get(id(value), location)
                self._constants[id(value)] = min(known, location, key=rank)

    def _import(self, module: str, name: str) -> Example:
        """Uses an alias if the name would hide a built-in or an earlier import."""
        alias = name
        if hasattr(builtins, name) or self._taken.setdefault(name, module) != module:
            alias = f"{module.replace('.', '_')}_{name}" if module else f"{name}_module"
        statement = f"from {module} import {name}" if module else f"import {name}"
        return Example(alias, (statement if alias == name else f"{statement} as {alias}",))
