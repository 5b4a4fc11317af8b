"""Finds the import by which a user would reach a class, a function or a constant."""

from __future__ import annotations

import builtins
import sys
from types import ModuleType
from typing import Callable

from codecraft_compare.core.records import Example
from codecraft_compare.running.loading import file_of, path_in


def is_private(name: str) -> bool:
    """Whether any part of a dotted name is."""
    return any(part.startswith("_") and not part.endswith("__") for part in name.split("."))


def rank(home: tuple[str, str]) -> tuple[bool, int, str]:
    """A public name in the outermost package is the one that the documentation gives."""
    module, name = home
    return is_private(f"{module}.{name}"), module.count("."), module


class Names:
    def __init__(self, root: str, is_test: Callable[[str], bool] = lambda _path: False) -> None:
        self._root = root
        self._is_test = is_test
        self._constants: dict[int, tuple[str, str]] = {}
        self._modules_indexed = 0
        self._taken: dict[str, tuple[str, str]] = {}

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
        source, imports, _ = self._import(*self._best_home(owner, module, outermost))
        return Example(".".join([source, *inner]), imports)

    def _best_home(self, value: object, module: str, name: str) -> tuple[str, str]:
        parts = module.split(".")
        packages = [".".join(parts[:depth]) for depth in range(1, len(parts) + 1)]
        # The standard library defines `io.BytesIO` in `_io`.
        homes = [(each, name) for each in (*packages, module.lstrip("_"))]
        exported = [it for it in homes if getattr(sys.modules.get(it[0]), name, None) is value]
        best = min(exported, key=rank)
        return min(best, self._constant_home(value) or best, key=rank) if rank(best)[0] else best

    def _find_constant(self, value: object) -> Example | None:
        home = self._constant_home(value)
        return self._import(*home) if home else None

    def _constant_home(self, value: object) -> tuple[str, str] | None:
        if self._modules_indexed != len(sys.modules):
            self.index_constants()
        home = self._constants.get(id(value))
        return home if home and getattr(sys.modules.get(home[0]), home[1], None) is value else None

    def index_constants(self) -> None:
        self._modules_indexed = len(sys.modules)
        for module_name, module in list(sys.modules.items()):
            if not self.path_of(module_name) or self.is_test_module(module_name):
                continue
            for name, value in list(vars(module).items()):
                home = (module_name, name)
                self._constants[id(value)] = min(
                    self._constants.get(id(value), home), home, key=rank
                )

    def _import(self, module: str, name: str) -> Example:
        """Under another name, if its own would hide a built-in or an earlier import."""
        alias = name
        if hasattr(builtins, name) or self._taken.setdefault(name, (module, name)) != (
            module,
            name,
        ):
            alias = f"{module.replace('.', '_')}_{name}" if module else f"{name}_module"
        statement = f"from {module} import {name}" if module else f"import {name}"
        return Example(alias, (statement if alias == name else f"{statement} as {alias}",))
