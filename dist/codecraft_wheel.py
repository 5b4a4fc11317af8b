"""Reads a wheel beside its source: what can be started, and which needed modules it lacks.

Usage: codecraft_wheel.py RESULT_FILE WHEEL SOURCE_FOLDER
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

ASIDE = re.compile(r"(^|\.)(_?tests?|test_\w+|\w+_test|conftest|docs?|examples?|setup)(\.|$)")
MODULE_FILE = re.compile(r"(?:[^/]+\.data/\w+lib/)?([\w/]+?)(?:/__init__)?\.(?:py|(?:[\w-]+\.)?so)")
SOURCE_ROOTS = ("", "src", "lib")
OPTIONAL_BLOCK = re.compile(r"TYPE_CHECKING|__main__")


def modules_of(wheel: zipfile.ZipFile) -> dict[str, str]:
    """Each module's name, and its file in the wheel."""
    matches = filter(None, map(MODULE_FILE.fullmatch, wheel.namelist()))
    return {match[1].replace("/", "."): match[0] for match in matches}


def tops_of(modules: dict[str, str]) -> set[str]:
    """The top-level names that are the package itself. Its only one is, whatever it is called."""
    tops = {name.split(".")[0] for name in modules}
    return {name for name in tops if not ASIDE.search(name)} or tops


def is_aside(module: str, tops: set[str]) -> bool:
    top, _, rest = module.partition(".")
    return top not in tops or bool(ASIDE.search(rest))


def commands_of(wheel: zipfile.ZipFile) -> list[str]:
    points = configparser.ConfigParser(delimiters=["="], interpolation=None)
    points.optionxform = str  # type: ignore[assignment, method-assign]
    for name in wheel.namelist():
        if name.endswith(".dist-info/entry_points.txt"):
            points.read_string(wheel.read(name).decode())
    return points.options("console_scripts") if points.has_section("console_scripts") else []


def imports_in(node: ast.AST, package: str) -> Iterator[str]:
    """Every name that may be a module, except where the code can do without it."""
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


def left_out(wheel: zipfile.ZipFile, source: Path) -> list[dict[str, str]]:
    """The source's modules that the wheel lacks, although its code or the tests import them."""
    modules = modules_of(wheel)
    tops = tops_of(modules)
    users: dict[str, str] = {}
    for test in sorted(source.rglob("test_*.py")):
        imported = read_imports(test.read_bytes(), "")
        own = (it for it in imported if it.split(".")[0] in tops and not is_aside(it, tops))
        users.update(dict.fromkeys(own, str(test.relative_to(source))))
    for name, file in modules.items():
        if file.endswith(".py") and not is_aside(name, tops):
            package = name if file.endswith("__init__.py") else name.rpartition(".")[0]
            users.update(dict.fromkeys(read_imports(wheel.read(file), package), name))

    def is_lacking(name: str) -> bool:
        top = name.split(".")[0]
        is_foreign = top not in tops and importlib.util.find_spec(top) is not None
        return name not in modules and not is_foreign

    found = ((name, source_of(name, source)) for name in sorted(users))
    return [{"path": str(path), "user": users[it]} for it, path in found if path and is_lacking(it)]


def describe(wheel: zipfile.ZipFile, source: Path) -> dict[str, object]:
    tops = tops_of(modules_of(wheel))
    modules = [name for name in modules_of(wheel) if not is_aside(name, tops)]
    return {
        "modules": [it for it in modules if not any(it.startswith(f"{up}.") for up in modules)],
        "commands": commands_of(wheel),
        "leftOut": left_out(wheel, source),
    }


if __name__ == "__main__":
    with zipfile.ZipFile(sys.argv[2]) as archive, open(sys.argv[1], "w", encoding="utf-8") as out:
        json.dump(describe(archive, Path(sys.argv[3])), out)
