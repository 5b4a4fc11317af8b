"""Finds the targets of the comparison: the functions whose behaviour the change may affect."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Iterator, NamedTuple

from ..core.records import ProbedFunction
from ..core.request import ChangedFile, Request
from .changed_names import changed_names, restructured_classes
from .changed_statements import Statement, changed_statements, overlap, statements_of
from .definitions import Function, Module, code_key, first_line

MAX_CONSTANT_READERS = 20


@dataclass
class FunctionVersion:
    module: Module
    nodes: list[Function]
    #: By the first line of a statement, the numbers of the change's hunks that touch it.
    hunks: dict[int, set[int]]
    #: The statements that were edited, or that mention a changed constant or import.
    changed: list[Statement]

    @cached_property
    def probed_lines(self) -> frozenset[int]:
        return frozenset(statement.probed_line for statement in self.changed)

    def holds(self, path: str, line: int) -> bool:
        spans = (range(first_line(node), (node.end_lineno or 0) + 1) for node in self.nodes)
        return path == self.module.path and any(line in span for span in spans)


@dataclass
class Target:
    number: int
    name: str
    head: FunctionVersion
    #: Absent for a new method that replaces an inherited one.
    base: FunctionVersion | None
    #: False if its own code neither changed nor moved, and it only mentions something that did.
    is_edited: bool
    #: The variables and types that its changed statements read on input that the base accepts.
    accepted_types: set[tuple[str, str]] = field(default_factory=set)

    @property
    def path(self) -> str:
        return self.head.module.path

    @property
    def own_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def versions(self) -> list[FunctionVersion]:
        return [self.head, self.base] if self.base else [self.head]

    @property
    def hunks(self) -> set[int]:
        return {it for each in self.versions for hunks in each.hunks.values() for it in hunks}


class FunctionPair(NamedTuple):
    name: str
    head: Module
    base: Module | None


def probed_functions(side: str, targets: list[Target]) -> list[ProbedFunction]:
    versions = [(target, target.head if side == "head" else target.base) for target in targets]
    return [
        ProbedFunction(target.number, version.module.path, target.name, frozenset(version.hunks))
        for target, version in versions
        if version
    ]


def find_targets(request: Request, base_root: Path) -> list[Target]:
    pairs = {
        file.path: (Module(base_root, file.base_path), Module(request.root, file.path))
        for file in request.files
    }
    removed = [(Module(base_root, path), Module(base_root, None)) for path in request.removed]
    # These functions left their file, and may have moved to another.
    moved_out = {
        name: base
        for base, head in (*pairs.values(), *removed)
        for name in base.functions.keys() - head.functions.keys()
    }

    found: list[FunctionPair] = []
    constants: dict[str, str] = {}
    names_by_path: dict[str, set[str]] = {}
    for base, head in pairs.values():
        changed = names_by_path[head.path] = changed_names(base, head)
        found += changed_functions(base, head, changed, moved_out)
        own = [
            name for name in changed if not (head if name in head.bindings else base).imports(name)
        ]
        constants.update(dict.fromkeys(own, Path(head.path.replace("/__init__", "")).stem))
    found += list(constant_readers(constants, request, pairs))[:MAX_CONSTANT_READERS]

    only = request.only
    wanted = [it for it in dict.fromkeys(found) if only is None or (it.head.path, it.name) in only]
    wanted = [it for it in wanted if (it.head.path, it.name) not in request.searched_before]
    return [
        make_target(number, it, request.files, {*constants, *names_by_path.get(it.head.path, ())})
        for number, it in enumerate(wanted)
    ]


def changed_functions(
    base: Module, head: Module, changed: set[str], moved_out: dict[str, Module]
) -> Iterator[FunctionPair]:
    restructured = restructured_classes(base, head)
    for name, nodes in head.functions.items():
        if name in base.functions:
            is_edited = head.text_of(name) != base.text_of(name)
            is_changed = is_edited and code_key(nodes) != code_key(base.functions[name])
            is_in_class = not restructured.isdisjoint(name.split(".")[:-1])
            if is_changed or is_in_class or (changed and changed & head.mentions[name]):
                yield FunctionPair(name, head, base)
        elif name in moved_out:
            yield FunctionPair(name, head, moved_out[name])
        elif may_override(name, base):
            yield FunctionPair(name, head, None)


def may_override(name: str, base: Module) -> bool:
    """A new method of an old class changes what old callers get, if it hides an inherited one."""
    *owners, method = name.split(".")
    owner = base.classes.get(owners[-1]) if owners else None
    return owner is not None and (bool(owner.bases) or method.startswith("__"))


def constant_readers(
    constants: dict[str, str], request: Request, pairs: dict[str, tuple[Module, Module]]
) -> Iterator[FunctionPair]:
    """Functions that mention a changed constant, in a file that also names its module."""
    for path in request.sources if constants else []:
        file = request.root / path
        text = file.read_text("utf-8", "replace") if file.is_file() else ""
        names = {name for name, stem in constants.items() if name in text and stem in text}
        if names:
            base, head = pairs.get(path) or (Module(request.root, path),) * 2
            shared = [name for name in head.functions if name in base.functions]
            yield from (FunctionPair(it, head, base) for it in shared if names & head.mentions[it])


def make_target(
    number: int, pair: FunctionPair, files: list[ChangedFile], names: set[str]
) -> Target:
    name, head, base = pair
    hunks = list(enumerate((file, hunk) for file in files for hunk in file.hunks))
    after = {at: hunk.head for at, (file, hunk) in hunks if file.path == head.path}
    new = statements_of(head.functions[name])
    if base is None:
        return Target(number, name, make_version(head, name, after, new), None, is_edited=True)

    before = {at: hunk.base for at, (file, hunk) in hunks if file.base_path == base.path}
    pairs = [(before.get(at, range(0)), after.get(at, range(0))) for at in {*before, *after}]
    old, new = changed_statements(statements_of(base.functions[name]), new, pairs, names)
    has_moved = base.path != head.path and before.keys() != after.keys()
    is_edited = has_moved or code_key(base.functions[name]) != code_key(head.functions[name])
    versions = make_version(head, name, after, new), make_version(base, name, before, old)
    return Target(number, name, *versions, is_edited=is_edited)


def make_version(
    module: Module, name: str, ranges: dict[int, range], changed: list[Statement]
) -> FunctionVersion:
    nodes = module.functions[name]
    hunks: dict[int, set[int]] = {}
    for node in (each for function in nodes for each in ast.walk(function)):
        if isinstance(node, ast.stmt):
            # Only the header of a compound statement counts as its own lines.
            body = getattr(node, "body", None)
            end = max(node.lineno, body[0].lineno - 1 if body else node.end_lineno or 0)
            own = range(node.lineno, end + 1)
            touching = {at for at, lines in ranges.items() if overlap(own, lines)}
            if touching:
                hunks.setdefault(node.lineno, set()).update(touching)
    return FunctionVersion(module, nodes, hunks, changed)
