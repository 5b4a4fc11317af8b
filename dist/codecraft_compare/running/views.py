"""Looks at a value as a test could: through public names, by expressions that give plain data.

Private state is left alone, since a change to it alone is no change of behaviour.
"""

from __future__ import annotations

import inspect
import io
import re
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Iterable, Mapping, Sized
from functools import partial
from itertools import islice
from operator import getitem
from types import BuiltinFunctionType, CoroutineType, FunctionType, MethodType, ModuleType
from typing import Callable, Coroutine, Deque, Iterator, Tuple

from codecraft_compare.core.literals import CONTAINERS, NotData, spell, spell_data
from codecraft_compare.core.records import RAISES
from codecraft_compare.running.loading import file_of
from codecraft_compare.running.names import Names
from codecraft_compare.running.surface import Surface, is_public, surface_of

Getter = Callable[[], object]
#: Expressions, and how to work out each.
Aspects = Iterator[Tuple[str, Getter]]
#: Each with its depth. Most are never asked for, so they are not listed beforehand.
Waiting = Deque[Tuple[Aspects, int]]

MOST_DEPTH = 3
MOST_CHILDREN = 10
MOST_ITEMS = 100
LARGE = 2000
#: Stands for the names of types that a caller has no business knowing.
UNNAMED = "<unnamed>"
ADDRESS = re.compile(
    r"0x[0-9a-fA-F]{9,}|\b(?:7[ef]|5[56]|ff|aa)[0-9a-f]{9}0\b|\b(?:9\d|1[2-4]\d|28\d)\d{12}\b"
)
PICKLE = r"b'\x80\x0"
CODE = (type, ModuleType, FunctionType, BuiltinFunctionType, MethodType)


class Viewer:
    def __init__(self, names: Names, own_folder: str) -> None:
        self._names = names
        self._own_folder = own_folder
        #: The view that is being worked out, which is to blame if the time runs out.
        self.in_progress: str | None = None
        self._surfaces: dict[type, Surface] = {}

    def views(self, value: object, expression: str, most: int) -> Iterator[tuple[str, str]]:
        """Expressions and what they give, shallowest first. None gives an address or our path."""
        itself: Aspects = iter([(expression, lambda: value)])
        waiting: Waiting = deque([(itself, 0)])
        for view, get, depth in islice(drain(waiting), most):
            self.in_progress = view if depth else None
            part, text = attempt(get)
            self.in_progress = None
            if text is not None and self.is_portable(text):
                yield view, text
            if depth == 0 or (text is None and depth == 1):
                yield f"type({view}).__name__", type_name(part)
            if text is None and depth < MOST_DEPTH and not isinstance(part, CODE):
                waiting.append((self._aspects(part, view), depth + 1))

    def is_portable(self, text: str) -> bool:
        is_private = text.startswith(PICKLE)
        return not is_private and self._own_folder not in text and not ADDRESS.search(text)

    def surface_of(self, kind: type) -> Surface:
        if kind not in self._surfaces:
            self._surfaces[kind] = surface_of(kind, self._names)
        return self._surfaces[kind]

    def _aspects(self, value: object, it: str) -> Aspects:
        kind = type(value)
        if isinstance(value, (io.StringIO, io.BytesIO)):
            yield f"{it}.getvalue()", value.getvalue
            return
        if isinstance(value, CoroutineType):
            yield f"asyncio.run({it})", partial(run_coroutine, value)
            return
        if isinstance(value, io.IOBase):
            return

        is_small = size_of(value) <= LARGE
        if is_small:
            if overrides(kind, "__str__"):
                yield f"str({it})", partial(str, value)
            if has_own_repr(kind):
                yield f"repr({it})", partial(repr, value)
        surface = self.surface_of(kind)
        yield from (
            (f"{it}.{name}()", partial(ask, value, name)) for name in surface.renderers if is_small
        )
        yield from contents_of(value, it)
        own = getattr(value, "__dict__", ()) if surface.classes or is_installed(kind) else ()
        for name in dict.fromkeys([*filter(is_public, own), *surface.attributes]):
            yield f"{it}.{name}", partial(getattr, value, name)
        yield from (
            (f"{it}.{name}()", partial(ask, value, name)) for name in surface.queries if is_small
        )


def drain(waiting: Waiting) -> Iterator[tuple[str, Getter, int]]:
    while waiting:
        aspects, depth = waiting.popleft()
        for view, get in aspects:
            yield view, get, depth


def is_installed(kind: type) -> bool:
    """Another package's object, such as a test client's response, holds what the project did."""
    return "site-packages" in str(file_of(sys.modules.get(kind.__module__)))


def run_coroutine(coroutine: Coroutine[object, object, object]) -> object:
    # Imported late, since it takes longer to load than the rest of a worker.
    import asyncio

    return asyncio.run(coroutine)


def ask(value: object, method: str) -> object:
    return getattr(value, method)()


def attempt(get: Getter) -> tuple[object, str | None]:
    """A value, and its text if it is plain data or an error."""
    try:
        value = get()
    except MemoryError:
        raise
    except Exception as error:
        return None, RAISES + type(error).__name__
    try:
        return value, spell(value, spell_lookalike)
    except (NotData, RecursionError):
        return value, None


def plain_class_of(value: object) -> type | None:
    """To a caller, a `Counter` is as good as a dictionary, and a named tuple as a tuple."""
    if type(value) in (Counter, OrderedDict, defaultdict):
        return dict
    return tuple if isinstance(value, tuple) and hasattr(type(value), "_fields") else None


def spell_lookalike(value: object) -> str:
    plain = plain_class_of(value)
    if plain is None:
        raise NotData
    return spell(plain(value), spell_lookalike, depth=1)


def type_name(value: object) -> str:
    name = (plain_class_of(value) or type(value)).__name__
    is_unnamed = name.startswith("_") or hasattr(type(value), "__next__") or callable(value)
    return UNNAMED if is_unnamed else repr(name)


def contents_of(value: object, it: str) -> Aspects:
    if isinstance(value, Sized):
        yield f"len({it})", partial(len, value)
    if isinstance(value, (list, tuple, dict)) and (
        type(value) in CONTAINERS or plain_class_of(value)
    ):
        keys = value if isinstance(value, dict) else range(len(value))
        for key in islice(keys, MOST_CHILDREN):
            if spell_data(key):
                yield f"{it}[{spell_data(key)}]", partial(getitem, value, key)
    elif isinstance(value, Mapping) and size_of(value) <= LARGE:
        yield f"dict({it})", partial(dict, value)
    elif isinstance(value, Iterable) and not isinstance(value, (str, set, frozenset)):
        yield f"list(islice({it}, {MOST_ITEMS}))", lambda: list(islice(value, MOST_ITEMS))
    elif isinstance(value, (set, frozenset)) and size_of(value) <= LARGE:
        yield f"set({it})", partial(set, value)


def has_own_repr(kind: type) -> bool:
    """A container's or a dataclass's lists its parts, which are better looked at one by one."""
    code = getattr(inspect.unwrap(kind.__repr__), "__code__", None)
    is_generated = code is not None and code.co_filename.startswith("<")
    is_listing = kind in CONTAINERS or is_generated or hasattr(kind, "_fields")
    return overrides(kind, "__repr__") and not is_listing and not hasattr(kind, "__next__")


def overrides(kind: type, method: str) -> bool:
    return getattr(kind, method) is not getattr(object, method)


def size_of(value: object) -> int:
    try:
        return len(value) if isinstance(value, Sized) else 0
    except Exception:
        return 0
