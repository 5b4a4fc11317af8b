"""Lists the public members that can be read from a project's object without changing it."""

from __future__ import annotations

import keyword
import re
from functools import cached_property
from opcode import opmap
from types import FunctionType, MemberDescriptorType
from typing import NamedTuple

from .import_names import ImportNames

PROGRAM_MODULE = "__program__"
READABLE = (property, cached_property, MemberDescriptorType)
RENDERER_NAME = re.compile(r"(as|to)_|(dumps?|render|format|serialize|export|json|isoformat)(_|$)")
MUTATOR_NAME = re.compile(
    r"(pop|clear|close|read|next|reset|remove|run|start|stop|send|sort|reverse|flush|save|load"
    r"|main|wait|join|copy|add|set|update|delete|print|write|parse|exit|abort|consume|advance)"
)
STORE_OPCODES = {
    opmap[name] for name in ("STORE_ATTR", "STORE_SUBSCR", "DELETE_ATTR", "DELETE_SUBSCR")
}


class PublicMembers(NamedTuple):
    #: The project's and the program's classes in the MRO. Without any, all fields are empty.
    classes: list[type]
    attributes: list[str]
    #: Methods with no arguments that show the whole object, and others that seem only to read.
    renderers: list[str]
    queries: list[str]


def is_public(name: object) -> bool:
    is_name = isinstance(name, str) and name.isidentifier() and not keyword.iskeyword(name)
    return is_name and not str(name).startswith("_")


def find_public_members(kind: type, names: ImportNames) -> PublicMembers:
    classes = [
        each
        for each in kind.__mro__
        if each.__module__ == PROGRAM_MODULE or names.path_of(each.__module__)
    ]
    members: dict[str, object] = {}
    for each in classes:
        for name, member in vars(each).items():
            if is_public(name):
                members.setdefault(name, member)

    methods = {name: it for name, it in members.items() if isinstance(it, FunctionType)}
    plain = [name for name, method in methods.items() if needs_no_argument(method)]
    others = [it for it in plain if not RENDERER_NAME.match(it) and not MUTATOR_NAME.match(it)]
    queries = [it for it in others if STORE_OPCODES.isdisjoint(methods[it].__code__.co_code[::2])]
    return PublicMembers(
        classes,
        attributes=[name for name, member in members.items() if isinstance(member, READABLE)],
        renderers=[name for name in plain if RENDERER_NAME.match(name)],
        # Predicates go last, since a boolean says the least.
        queries=sorted(queries, key=lambda name: name.startswith(("is", "has"))),
    )


def needs_no_argument(method: FunctionType) -> bool:
    code = method.__code__
    positional = code.co_argcount - len(method.__defaults__ or ())
    return positional == 1 and code.co_kwonlyargcount == len(method.__kwdefaults__ or ())
