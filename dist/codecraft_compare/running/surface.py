"""What can be asked of an instance of the project's classes without changing it."""

from __future__ import annotations

import keyword
import re
from functools import cached_property
from opcode import opmap
from types import FunctionType, MemberDescriptorType
from typing import NamedTuple

from codecraft_compare.running.names import Names

PROGRAM_MODULE = "__program__"
READABLE = (property, cached_property, MemberDescriptorType)
RENDERS = re.compile(r"(as|to)_|(dumps?|render|format|serialize|export|json|isoformat)(_|$)")
ACTS = re.compile(
    r"(pop|clear|close|read|next|reset|remove|run|start|stop|send|sort|reverse|flush|save|load"
    r"|main|wait|join|copy|add|set|update|delete|print|write|parse|exit|abort|consume|advance)"
)
STORES = {opmap[name] for name in ("STORE_ATTR", "STORE_SUBSCR", "DELETE_ATTR", "DELETE_SUBSCR")}


class Surface(NamedTuple):
    #: The project's, and the program's own. For any other class, all of these are empty.
    classes: list[type]
    attributes: list[str]
    #: Methods with no arguments that show the whole object, and others that seem only to read.
    renderers: list[str]
    queries: list[str]


def is_public(name: object) -> bool:
    is_name = isinstance(name, str) and name.isidentifier() and not keyword.iskeyword(name)
    return is_name and not str(name).startswith("_")


def surface_of(kind: type, names: Names) -> Surface:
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
    others = [name for name in plain if not RENDERS.match(name) and not ACTS.match(name)]
    queries = [name for name in others if STORES.isdisjoint(methods[name].__code__.co_code[::2])]
    return Surface(
        classes,
        attributes=[name for name, member in members.items() if isinstance(member, READABLE)],
        renderers=[name for name in plain if RENDERS.match(name)],
        # A yes or a no tells the least.
        queries=sorted(queries, key=lambda name: name.startswith(("is", "has"))),
    )


def needs_no_argument(method: FunctionType) -> bool:
    code = method.__code__
    positional = code.co_argcount - len(method.__defaults__ or ())
    return positional == 1 and code.co_kwonlyargcount == len(method.__kwdefaults__ or ())
