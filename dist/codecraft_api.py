"""Lists the changes to a package's public API with griffe, which only parses the code.

Reads a request as JSON from stdin, and writes a list of changes as JSON.
"""

from __future__ import annotations

import ast
import gc
import json
import logging
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypedDict

# griffe is installed beside CodeCraft, and not where the types are checked.
Member = Any


class Request(TypedDict):
    griffe: str
    base: str
    head: str
    root: str
    package: str
    changed: list[str]


class Change(TypedDict, total=False):
    path: str
    name: str
    kind: str
    detail: str
    isBreaking: bool


# A new value of a constant is no change to the API, and removals are found by their names.
DETAILS = {
    "PARAMETER_MOVED": "parameter `{}` moved",
    "PARAMETER_REMOVED": "parameter `{}` was removed",
    "PARAMETER_CHANGED_KIND": "parameter `{}` is passed in another way",
    "PARAMETER_CHANGED_DEFAULT": "parameter `{}` has a new default",
    "PARAMETER_CHANGED_REQUIRED": "parameter `{}` is now required",
    "PARAMETER_ADDED_REQUIRED": "new required parameter `{}`",
    "OBJECT_CHANGED_KIND": "it is now another kind of object",
    "CLASS_REMOVED_BASE": "a base class was removed",
}
NOT_API = ("__all__", "__slots__", "tests", "conftest")


def load(folder: Path, package: str) -> Member:
    import griffe  # type: ignore[import-not-found]

    loader = griffe.GriffeLoader(search_paths=[folder], allow_inspection=False)
    module = loader.load(package, try_relative_path=False)
    loader.resolve_aliases(implicit=True, external=False)
    return module


def target_of(member: Member) -> Member:
    """What an alias stands for, or None if that is outside the package."""
    import griffe

    try:
        return member.final_target if member.is_alias else member
    except (griffe.AliasResolutionError, griffe.CyclicAliasError):
        return None


def is_type_variable(target: Member) -> bool:
    value = str(target.value) if target is not None and target.is_attribute else ""
    return value.partition("(")[0].endswith(("TypeVar", "ParamSpec"))


def public_members(package: Member) -> dict[str, Member]:
    """Every public name, shortest first."""
    found: dict[str, Member] = {}
    pending = deque([(package.name, package, [package.path])])
    while pending:
        path, parent, above = pending.popleft()
        for name, member in parent.members.items():
            target = target_of(member)
            is_root = parent.is_module and parent.is_init_module and parent.exports is None
            if is_root and member.is_alias and target is not None and not name.startswith("_"):
                # Without `__all__`, a package imports its own names in order to offer them.
                member.public = member.runtime
            if not member.is_public or name in NOT_API or is_type_variable(target):
                continue
            found[f"{path}.{name}"] = member
            has_members = target is not None and (target.is_module or target.is_class)
            if (
                has_members
                and target.path not in above
                and not (target.is_module and member.is_alias)
            ):
                pending.append((f"{path}.{name}", target, [*above, target.path]))
    return found


def definition_of(member: Member) -> Member:
    target = target_of(member)
    return member if target is None else target


def file_of(member: Member, folder: Path) -> str:
    target = target_of(member)
    file = (member.parent if target is None else target).filepath
    return Path(file[0] if isinstance(file, list) else file).relative_to(folder).as_posix()


def only_in(ours: dict[str, Member], theirs: dict[str, Member]) -> Iterator[tuple[str, Member]]:
    """Each definition once, without the members of what is itself on one side only."""
    seen = set()
    for name, member in ours.items():
        parent, _, last = name.rpartition(".")
        if name in theirs or ("." in parent and parent not in theirs):
            continue
        other = target_of(theirs[parent]) if parent in theirs else None
        if parent in theirs and (other is None or (other.is_class and last in other.all_members)):
            continue
        if definition_of(member).path not in seen:
            seen.add(definition_of(member).path)
            yield name, member


def is_inherited_from_elsewhere(member: Member) -> bool:
    """A base class of another package may still supply a method whose override is gone."""
    parent = member.parent
    if not parent.is_class:
        return False
    bases = [base for base in parent.bases if not str(base).startswith(("object", "Generic"))]
    return len(parent.resolved_bases) < len(bases) or member.name in ("__repr__", "__str__")


def describe_changes(old: Member, new: Member) -> Iterator[tuple[str, str, bool]]:
    import griffe

    for breakage in griffe.find_breaking_changes(old, new):
        kind = breakage.kind.name
        if kind in DETAILS:
            parameter = getattr(breakage.old_value or breakage.new_value, "name", "")
            detail = DETAILS[kind].format(parameter)
            yield definition_of(breakage.obj).path, detail, kind != "PARAMETER_CHANGED_DEFAULT"


def new_options(old: Member, new: Member) -> list[str]:
    if old is None or new is None or not (old.is_function and new.is_function):
        return []
    added = [it.name for it in new.parameters if it.name not in old.parameters and not it.required]
    return [f"new optional parameter `{name}`" for name in added]


def compare(request: Request) -> Iterator[Change]:
    base, head = Path(request["base"]), Path(request["head"])
    for file in (side / path for side in (base, head) for path in request["changed"]):
        # griffe leaves out a file that this Python cannot parse, and its names would seem removed.
        if file.exists():
            ast.parse(file.read_bytes(), file.name)
    old, new = (load(side / request["root"], request["package"]) for side in (base, head))
    before, after = public_members(old), public_members(new)

    for name, member in only_in(before, after):
        is_breaking = not is_inherited_from_elsewhere(member)
        yield Change(path=file_of(member, base), name=name, kind="removed", isBreaking=is_breaking)
    for name, member in only_in(after, before):
        yield Change(path=file_of(member, head), name=name, kind="added", isBreaking=False)

    described = list(dict.fromkeys(describe_changes(old, new)))
    seen = set()
    for name, member in after.items():
        path = definition_of(member).path
        if name not in before or path in seen:
            continue
        seen.add(path)
        own = [(detail, breaks) for each, detail, breaks in described if each == path]
        details = [detail for detail, _ in own]
        details += new_options(target_of(before[name]), target_of(member))
        if details:
            yield Change(
                path=file_of(member, head),
                name=name.replace(".__init__", ""),
                kind="changed",
                detail=", ".join(details),
                isBreaking=any(breaks for _, breaks in own),
            )


def main() -> None:
    request: Request = json.load(sys.stdin)
    sys.path.insert(0, request["griffe"])
    logging.disable()
    # Nearly all that griffe builds is kept, so looking for garbage only takes time.
    gc.disable()
    try:
        json.dump(list(compare(request)), sys.stdout)
    except SyntaxError as error:
        version = ".".join(map(str, sys.version_info[:2]))
        sys.exit(f"Python {version} cannot parse {error.filename}.")


if __name__ == "__main__":
    main()
