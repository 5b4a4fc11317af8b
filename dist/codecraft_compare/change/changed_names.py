"""Finds the names outside any function whose meaning a change has altered."""

from __future__ import annotations

import ast

from .definitions import Module, code_key, fields_of, names_in


def changed_names(base: Module, head: Module) -> set[str]:
    """Constants, imports, fields and classes that changed or went, and names derived from one."""
    changed = {name for name in base.bindings.keys() - head.bindings.keys() if "." not in name}
    changed |= base.own_attributes - head.own_attributes
    changed |= restructured_classes(base, head)
    for name, old, new in shared_classes(base, head):
        before, after = set(fields_of(old)), set(fields_of(new))
        # A new field may hide an inherited one, and a lost one breaks those who pass it.
        changed |= (before ^ after) | ({name} if before - after else set())
    for name, sources in head.bindings.items():
        is_edited = name in base.bindings and code_key(base.bindings[name]) != code_key(sources)
        if is_edited or (changed and changed & names_in(sources)):
            changed.add(name.rpartition(".")[2])
    return changed


def restructured_classes(base: Module, head: Module) -> set[str]:
    """The classes with other bases, decorators or order of fields. Any method may be affected."""

    def structure(own: ast.ClassDef, other: ast.ClassDef) -> object:
        shared = [name for name in fields_of(own) if name in fields_of(other)]
        return code_key([own.bases, own.keywords, own.decorator_list]), shared

    pairs = shared_classes(base, head)
    return {name for name, old, new in pairs if structure(old, new) != structure(new, old)}


def shared_classes(base: Module, head: Module) -> list[tuple[str, ast.ClassDef, ast.ClassDef]]:
    return [(it, base.classes[it], new) for it, new in head.classes.items() if it in base.classes]
