"""Looks at a value as a test could: through public names, by expressions that give plain data.

Private state is left alone, since a change to it alone is no change of behaviour.
"""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Mapping, Sequence, Sized
from functools import cached_property, lru_cache
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, Callable, Iterator

from codecraft_compare.core.literals import spell_data
from codecraft_compare.core.records import RAISES
from codecraft_compare.running.names import Names

MOST_VIEWS = 60
MOST_DEPTH = 3
MOST_CHILDREN = 6
MOST_ITEMS = 100
LARGE = 2000
PROGRAM_MODULE = "__program__"
#: Stands for the names of types that a caller has no business knowing.
UNNAMED = "<unnamed>"
ADDRESS = re.compile(r"0x[0-9a-fA-F]{9,}|\b(?:9\d|1[2-4]\d|28\d)\d{12}\b")
CODE = (type, ModuleType, FunctionType, BuiltinFunctionType, MethodType)


class Viewer:
    def __init__(self, names: Names, own_folder: str) -> None:
        self._names = names
        self._own_folder = own_folder
        self._attributes_of = lru_cache(maxsize=None)(self._find_attributes)

    def views(self, value: object, expression: str) -> Iterator[tuple[str, str]]:
        """Each expression, and what it gives. One that gives an address or our folder is skipped."""
        for view, text in islice(self._look(value, expression, 0), MOST_VIEWS):
            if self.is_portable(text):
                yield view, text

    def is_portable(self, text: str) -> bool:
        return self._own_folder not in text and not ADDRESS.search(text)

    def project_classes(self, kind: type) -> list[type]:
        return [
            each
            for each in kind.__mro__
            if each.__module__ == PROGRAM_MODULE or self._names.path_of(each.__module__)
        ]

    def _look(self, value: Any, expression: str, depth: int) -> Iterator[tuple[str, str]]:
        text = spell_data(value)
        if text is not None:
            yield expression, text
        elif depth < MOST_DEPTH and not isinstance(value, CODE):
            for view, get in self._aspects(value, expression):
                yield from self._attempt(view, get, depth + 1)
        if text is None or depth == 0:
            name = type(value).__name__
            is_unnamed = name.startswith("_") or hasattr(type(value), "__next__") or callable(value)
            yield f"type({expression}).__name__", UNNAMED if is_unnamed else repr(name)

    def _attempt(self, view: str, get: Callable[[], Any], depth: int) -> Iterator[tuple[str, str]]:
        try:
            value = get()
        except MemoryError:
            raise
        except Exception as error:
            yield view, RAISES + type(error).__name__
        else:
            yield from self._look(value, view, depth)

    def _aspects(self, value: Any, it: str) -> Iterator[tuple[str, Callable[[], Any]]]:
        kind = type(value)
        if isinstance(value, (io.StringIO, io.BytesIO)):
            yield f"{it}.getvalue()", value.getvalue
            return
        if isinstance(value, io.IOBase):
            return

        if size_of(value) <= LARGE:
            if kind.__str__ is not object.__str__:
                yield f"str({it})", lambda: str(value)
            if kind.__repr__ is not object.__repr__ and not hasattr(kind, "__next__"):
                yield f"repr({it})", lambda: repr(value)
        yield from self._contents(value, it)
        own = [name for name in getattr(value, "__dict__", ()) if isinstance(name, str)]
        attributes = self._attributes_of(kind)
        for name in dict.fromkeys([*own, *attributes]) if attributes is not None else ():
            if name.isidentifier() and not name.startswith("_"):
                yield f"{it}.{name}", lambda name=name: getattr(value, name)  # type: ignore[misc]

    def _contents(self, value: Any, it: str) -> Iterator[tuple[str, Callable[[], Any]]]:
        if isinstance(value, Sized):
            yield f"len({it})", lambda: len(value)
        if type(value) in (list, tuple, dict):
            for key in islice(value if type(value) is dict else range(len(value)), MOST_CHILDREN):
                if spell_data(key):
                    yield f"{it}[{spell_data(key)}]", lambda key=key: value[key]  # type: ignore[misc]
        elif isinstance(value, Mapping) and size_of(value) <= LARGE:
            yield f"dict({it})", lambda: dict(value)
        elif isinstance(value, (Iterable, Sequence)) and not isinstance(
            value, (str, set, frozenset)
        ):
            yield f"list(islice({it}, {MOST_ITEMS}))", lambda: list(islice(value, MOST_ITEMS))

    def _find_attributes(self, kind: type) -> list[str] | None:
        """The properties and slots of one of the project's classes. Nothing for any other class."""
        classes = self.project_classes(kind)
        if not classes:
            return None
        return [
            name
            for each in classes
            for name, member in vars(each).items()
            if isinstance(member, (property, cached_property))
            or type(member).__name__ == "member_descriptor"
        ]


def size_of(value: Any) -> int:
    try:
        return len(value) if isinstance(value, Sized) else 0
    except Exception:
        return 0
