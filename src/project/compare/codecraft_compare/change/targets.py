"""Works out which functions a change could have made behave differently."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator

from codecraft_compare.change.functions import (
    Function,
    bindings_in,
    essence,
    first_line,
    functions_in,
    names_in,
    parse_file,
)

MOST_READERS = 20


class Module:
    def __init__(self, tree_root: Path, path: str | None) -> None:
        self.path = path or ""
        self.tree = (parse_file(tree_root / path) if path else None) or ast.Module([], [])
        self.functions = functions_in(self.tree)
        self.bindings = bindings_in(self.tree)
        self._lines = (tree_root / self.path).read_bytes().splitlines() if self.functions else []

    def text_of(self, name: str) -> list[list[bytes]]:
        return [self._lines[first_line(it) - 1 : it.end_lineno] for it in self.functions[name]]


@dataclass
class Version:
    """One side's definition of a function."""

    module: Module
    nodes: list[Function]
    #: By the first line of a statement, the change's hunks that touch it.
    hunks: dict[int, set[int]] = field(default_factory=dict)

    def holds(self, path: str, line: int) -> bool:
        spans = (range(first_line(node), (node.end_lineno or 0) + 1) for node in self.nodes)
        return path == self.module.path and any(line in span for span in spans)


@dataclass
class Target:
    number: int
    name: str
    head: Version
    #: Absent for a new method that replaces an inherited one.
    base: Version | None

    @property
    def path(self) -> str:
        return self.head.module.path

    @property
    def own_name(self) -> str:
        return self.name.rpartition(".")[2]


def find_targets(request: dict[str, Any], head_root: Path, base_root: Path) -> list[Target]:
    files = request["files"]
    heads = [Module(head_root, file["path"]) for file in files]
    bases = [Module(base_root, file.get("basePath")) for file in files]
    removed = [Module(base_root, path) for path in request["removed"]]
    departed = departures([*zip(bases, heads), *((base, None) for base in removed)])

    found: list[tuple[str, Module, Module | None]] = []
    constants: dict[str, str] = {}
    for head, base in zip(heads, bases):
        changed = changed_bindings(base, head)
        found += changed_functions(base, head, changed, departed)
        constants.update(dict.fromkeys(own_constants(head, changed), Path(head.path).stem))
    for name, reader in readers_of(constants, head_root, request["sources"]):
        unchanged = all(reader.path != head.path for head in heads)
        known = next((pair for pair in zip(heads, bases) if pair[0].path == reader.path), None)
        head, base = (reader, reader) if unchanged or not known else known
        if name in base.functions and (name, head, base) not in found:
            found.append((name, head, base))

    only = request.get("only")
    wanted = [it for it in found if only is None or {"path": it[1].path, "function": it[0]} in only]
    return [make_target(number, *each, files) for number, each in enumerate(wanted)]


def make_target(
    number: int, name: str, head: Module, base: Module | None, files: list[dict[str, Any]]
) -> Target:
    hunks = [(file, hunk) for file in files for hunk in file["hunks"]]

    def version(module: Module, side: str, path_key: str) -> Version:
        ranges = {
            hunk_number: range(hunk[side]["line"], hunk[side]["endLine"] + 1)
            for hunk_number, (file, hunk) in enumerate(hunks)
            if file.get(path_key) == module.path
        }
        nodes = module.functions[name]
        return Version(module, nodes, hunks_by_statement(nodes, ranges))

    before = version(base, "base", "basePath") if base else None
    return Target(number, name, version(head, "head", "path"), before)


def hunks_by_statement(nodes: list[Function], ranges: dict[int, range]) -> dict[int, set[int]]:
    hunks: dict[int, set[int]] = {}
    for node in (each for function in nodes for each in ast.walk(function)):
        if not isinstance(node, ast.stmt):
            continue
        body = getattr(node, "body", None)
        end = max(node.lineno, body[0].lineno - 1) if body else node.end_lineno or node.lineno
        for number, lines in ranges.items():
            if lines and lines.start <= end and node.lineno < lines.stop:
                hunks.setdefault(node.lineno, set()).add(number)
    return hunks


def departures(pairs: list[tuple[Module, Module | None]]) -> dict[str, Module]:
    """The functions that left their file, and may have moved to another."""
    return {
        name: base
        for base, head in pairs
        for name in base.functions
        if not head or name not in head.functions
    }


def changed_bindings(base: Module, head: Module) -> set[str]:
    shared = base.bindings.keys() & head.bindings.keys()
    changed = {n for n in shared if essence(base.bindings[n]) != essence(head.bindings[n])}
    for name, sources in head.bindings.items():
        if changed and changed & names_in(sources):
            changed.add(name)
    return changed


def own_constants(head: Module, names: set[str]) -> list[str]:
    return sorted(name for name in names if not isinstance(head.bindings[name][0], ast.alias))


def changed_functions(
    base: Module, head: Module, changed: set[str], departed: dict[str, Module]
) -> Iterator[tuple[str, Module, Module | None]]:
    for name, nodes in head.functions.items():
        if name in base.functions:
            is_edited = head.text_of(name) != base.text_of(name)
            is_changed = is_edited and essence(nodes) != essence(base.functions[name])
            if is_changed or (changed and changed & names_in(nodes)):
                yield name, head, base
        elif name in departed:
            yield name, head, departed[name]
        elif may_override(name, base):
            yield name, head, None


def may_override(name: str, base: Module) -> bool:
    """A new method of an old class changes what old callers get, if it hides an inherited one."""
    *owners, method = name.split(".")
    classes = (node for node in ast.walk(base.tree) if isinstance(node, ast.ClassDef))
    owner = next((node for node in classes if [node.name] == owners[-1:]), None)
    return owner is not None and (bool(owner.bases) or method.startswith("__"))


def readers_of(
    constants: dict[str, str], root: Path, sources: list[str]
) -> list[tuple[str, Module]]:
    """Functions that mention a changed constant, in a file that also names its module."""
    readers: list[tuple[str, Module]] = []
    for path in sources if constants else []:
        text = (root / path).read_text("utf-8", "replace") if (root / path).is_file() else ""
        names = {name for name, stem in constants.items() if name in text and stem in text}
        if names:
            module = Module(root, path)
            readers += [(n, module) for n, it in module.functions.items() if names & names_in(it)]
    return readers[:MOST_READERS]
