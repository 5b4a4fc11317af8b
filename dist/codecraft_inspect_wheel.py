"""Lists a wheel's entry entry_points, and the source modules that it needs but leaves out.

Usage: codecraft_inspect_wheel.py RESULT_FILE WHEEL SOURCE_FOLDER
"""

from __future__ import annotations

import ast
import configparser
import importlib.util
import json
import re
import sys
import zipfile
from pathlib import Path
from typing import Iterator

AUXILIARY = re.compile(r"(^|\.)(_?tests?|test_\w+|\w+_test|conftest|docs?|examples?|setup)(\.|$)")
MODULE_FILE = re.compile(r"(?:[^/]+\.data/\w+lib/)?([\w/]+?)(?:/__init__)?\.(?:py|(?:[\w-]+\.)?so)")
SOURCE_ROOTS = ("", "src", "lib")
OPTIONAL_BLOCK = re.compile(r"TYPE_CHECKING|__main__")


def modules_of(wheel: zipfile.ZipFile) -> dict[str, str]:
    """Each module's name, and its file in the wheel."""
    matches = filter(None, map(MODULE_FILE.fullmatch, wheel.namelist()))
    return {match[1].replace("/", "."): match[0] for match in matches}


def top_level_names(modules: dict[str, str]) -> set[str]:
    """The top-level names other than tests, docs and examples, or all if there are no others."""
    packages = {name.split(".")[0] for name in modules}
    return {name for name in packages if not AUXILIARY.search(name)} or packages


def is_auxiliary(module: str, packages: set[str]) -> bool:
    top, _, rest = module.partition(".")
    return top not in packages or bool(AUXILIARY.search(rest))


def commands_of(wheel: zipfile.ZipFile) -> list[str]:
    entry_points = configparser.ConfigParser(delimiters=["="], interpolation=None)
    entry_points.optionxform = str  # type: ignore[assignment, method-assign]
    for name in wheel.namelist():
        if name.endswith(".dist-info/entry_points.txt"):
            entry_points.read_string(wheel.read(name).decode())
    return (
        entry_points.options("console_scripts")
        if entry_points.has_section("console_scripts")
        else []
    )


def imports_in(node: ast.AST, package: str) -> Iterator[str]:
    """Every imported name that may be a module, except in optional imports."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = package.rsplit(".", node.level - 1)[0] if node.level else ""
        module = ".".join(filter(None, [base, node.module]))
        yield from [module, *(f"{module}.{alias.name}" for alias in node.names)]
    elif not is_optional(node):
        for child in ast.iter_child_nodes(node):
            yield from imports_in(child, package)


def is_optional(node: ast.AST) -> bool:
    if isinstance(node, ast.Try):
        return any(re.search("ImportError|ModuleNotFound", ast.dump(it)) for it in node.handlers)
    return isinstance(node, ast.If) and bool(OPTIONAL_BLOCK.search(ast.dump(node.test)))


def read_imports(code: bytes, package: str) -> set[str]:
    try:
        return set(imports_in(ast.parse(code), package))
    except (SyntaxError, ValueError, RecursionError):
        return set()


def source_of(module: str, source: Path) -> Path | None:
    if not re.fullmatch(r"\w+(\.\w+)*", module):
        return None
    stem = module.replace(".", "/")
    names = [Path(root, stem + end) for root in SOURCE_ROOTS for end in (".py", "/__init__.py")]
    return next((name for name in names if (source / name).is_file()), None)


def find_left_out(wheel: zipfile.ZipFile, source: Path) -> list[dict[str, str]]:
    """The source's modules that the wheel lacks, although its code or the tests import them."""
    modules = modules_of(wheel)
    packages = top_level_names(modules)
    importers: dict[str, str] = {}
    for test in sorted(source.rglob("test_*.py")):
        imported = read_imports(test.read_bytes(), "")
        own = (
            it for it in imported if it.split(".")[0] in packages and not is_auxiliary(it, packages)
        )
        importers.update(dict.fromkeys(own, str(test.relative_to(source))))
    for name, file in modules.items():
        if file.endswith(".py") and not is_auxiliary(name, packages):
            package = name if file.endswith("__init__.py") else name.rpartition(".")[0]
            importers.update(dict.fromkeys(read_imports(wheel.read(file), package), name))

    def is_missing(name: str) -> bool:
        top = name.split(".")[0]
        is_foreign = top not in packages and importlib.util.find_spec(top) is not None
        return name not in modules and not is_foreign

    found = ((name, source_of(name, source)) for name in sorted(importers))
    return [
        {"path": str(path), "importer": importers[it]}
        for it, path in found
        if path and is_missing(it)
    ]


def describe(wheel: zipfile.ZipFile, source: Path) -> dict[str, object]:
    packages = top_level_names(modules_of(wheel))
    modules = [name for name in modules_of(wheel) if not is_auxiliary(name, packages)]
    return {
        "modules": [it for it in modules if not any(it.startswith(f"{up}.") for up in modules)],
        "commands": commands_of(wheel),
        "leftOut": find_left_out(wheel, source),
    }


if __name__ == "__main__":
    with zipfile.ZipFile(sys.argv[2]) as archive, open(sys.argv[1], "w", encoding="utf-8") as out:
        json.dump(describe(archive, Path(sys.argv[3])), out)
