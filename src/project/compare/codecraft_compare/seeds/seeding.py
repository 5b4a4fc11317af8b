"""Gathers the programs that the search starts from, and runs each on both sides."""

from __future__ import annotations

import ast
from contextlib import suppress
from pathlib import Path
from typing import Iterator

from codecraft_compare.change.functions import names_in
from codecraft_compare.change.targets import Module, Target
from codecraft_compare.core.records import Entrance, Seed
from codecraft_compare.running.names import is_private
from codecraft_compare.search.search import Search
from codecraft_compare.seeds.doctests import docstring_seeds, readme_seeds

MOST_WRITTEN_SEEDS = 400
MOST_CALLERS = 4
INVENTED = 24
#: Importing these does something.
SCRIPTS = ("setup", "conf", "noxfile", "manage", "__main__")


def module_name(path: str, root: Path, loaded: dict[str, str]) -> str | None:
    """The name by which the tests import the file or, if none does, by which they could."""
    known = [name for name, file in loaded.items() if file == path]
    if known:
        return min(known, key=len)
    parts = Path(path).with_suffix("").parts
    folders = [root.joinpath(*parts[:depth]) for depth in range(1, len(parts))]
    packages = [at for at, folder in enumerate(folders) if (folder / "__init__.py").is_file()]
    start = packages[0] if packages and parts[0] in ("src", "lib") else int(parts[0] == "src")
    names = [name for name in parts[start:] if name != "__init__"]
    is_importable = names and all(map(str.isidentifier, names)) and names[-1] not in SCRIPTS
    return ".".join(names) if is_importable else None


def written_seeds(targets: list[Target], names: dict[str, str], root: Path) -> list[Seed]:
    """The examples of the changed files and of the README. Those that name a target come first."""
    modules: dict[str, Module] = {target.path: target.head.module for target in targets}
    seeds = [it for path, name in names.items() for it in docstring_seeds(modules[path], name)]
    seeds += readme_seeds(root)
    words = {word for target in targets for word in target.name.split(".")}
    seeds.sort(key=lambda seed: not any(word in text for text in seed.program for word in words))
    return seeds[:MOST_WRITTEN_SEEDS]


def script_seeds(scripts: list[str]) -> Iterator[Seed]:
    for script in scripts:
        with suppress(SyntaxError, ValueError, RecursionError):
            yield Seed(tuple(ast.unparse(node).strip() for node in ast.parse(script).body))


def ways_in(target: Target) -> list[str]:
    """The function itself if it is public, and the public functions of its file that lead to it."""
    functions = target.head.module.functions
    found = [target.name]
    for name in found:
        own_name = name.rpartition(".")[2]
        if name == target.name or is_private(name):
            callers = [
                it for it in functions if it not in found and own_name in names_in(functions[it])
            ]
            found += callers
    return [name for name in found if not is_private(name)][: 1 + MOST_CALLERS]


def invented_seeds(search: Search, entrances: list[Entrance]) -> Iterator[Seed]:
    values = search.mutator.values
    for entrance in entrances:
        for _ in range(INVENTED):
            values.has_strayed = False
            program = search.mutator.calls.program(entrance)
            yield Seed(program, is_loose=values.has_strayed)
