"""Observes a value as a test could: through public names, by expressions that give plain data.

Private state is ignored, since a change to it alone is no change of behaviour.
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
from typing import Callable, Coroutine, Deque, Iterator, Tuple, cast

from ..core.literals import CONTAINERS, NotData, to_source, try_to_source
from ..core.records import RAISES
from .import_hook import file_of
from .import_names import ImportNames
from .public_members import PublicMembers, find_public_members, is_public
from .web_frameworks import DatabaseRefused, lacks_setup

Getter = Callable[[], object]
#: Expressions, each with the function that evaluates it.
LazyViews = Iterator[Tuple[str, Getter]]
#: Views with their depth. They are lazy, since most are never evaluated.
ViewQueue = Deque[Tuple[LazyViews, int]]

MAX_DEPTH = 3
MAX_CHILDREN = 10
MAX_ITEMS = 100
LARGE = 2000
#: Replaces the name of a type that callers should not depend on.
UNNAMED = "<unnamed>"
ADDRESS = re.compile(
    r"0x[0-9a-fA-F]{9,}|\b(?:7[ef]|5[56]|ff|aa)[0-9a-f]{9}0\b|\b(?:9\d|1[2-4]\d|28\d)\d{12}\b"
)
PICKLE = r"b'\x80\x0"
ROUTING_METHODS = ("add_url_rule", "add_route")
CODE = (type, ModuleType, FunctionType, BuiltinFunctionType, MethodType)


class Viewer:
    def __init__(self, names: ImportNames, own_folder: str) -> None:
        self._names = names
        self._own_folder = own_folder
        #: The view that is being evaluated, which is blamed if the time runs out.
        self.in_progress: str | None = None
        self._members: dict[type, PublicMembers] = {}

    def views(self, value: object, expression: str, most: int) -> Iterator[tuple[str, str]]:
        """Yields expressions and values, shallowest first, without addresses or our own paths."""
        itself: LazyViews = iter([(expression, lambda: value)])
        waiting: ViewQueue = deque([(itself, 0)])
        for view, get, depth in islice(drain(waiting), most):
            self.in_progress = view if depth else None
            seen = try_view(get)
            self.in_progress = None
            if seen is None:
                continue
            part, text = seen
            if text is not None and self.is_portable(text):
                yield view, text
            if depth == 0 or (text is None and depth == 1):
                yield f"type({view}).__name__", type_name(part)
            if text is None and depth < MAX_DEPTH and not isinstance(part, CODE):
                waiting.append((self._child_views(part, view), depth + 1))

    def is_portable(self, text: str) -> bool:
        is_private = text.startswith(PICKLE)
        return not is_private and self._own_folder not in text and not ADDRESS.search(text)

    def public_members(self, kind: type) -> PublicMembers:
        if kind not in self._members:
            self._members[kind] = find_public_members(kind, self._names)
        return self._members[kind]

    def _child_views(self, value: object, it: str) -> LazyViews:
        kind = type(value)
        if isinstance(value, (io.StringIO, io.BytesIO)):
            yield f"{it}.getvalue()", value.getvalue
            return
        if isinstance(value, CoroutineType):
            yield f"asyncio.run({it})", partial(run_coroutine, value)
            return
        if isinstance(value, io.IOBase) or is_registry(value):
            return

        is_small = size_of(value) <= LARGE
        if is_small:
            if overrides(kind, "__str__"):
                yield f"str({it})", partial(str, value)
            if has_own_repr(kind):
                yield f"repr({it})", partial(repr, value)
        public = self.public_members(kind)
        names = public.renderers if is_small else []
        yield from ((f"{it}.{name}()", partial(call_method, value, name)) for name in names)
        yield from contents_of(value, it)
        own = getattr(value, "__dict__", ()) if public.classes or is_installed(kind) else ()
        for name in dict.fromkeys([*filter(is_public, own), *public.attributes]):
            yield f"{it}.{name}", partial(getattr, value, name)
        names = public.queries if is_small else []
        yield from ((f"{it}.{name}()", partial(call_method, value, name)) for name in names)


def drain(waiting: ViewQueue) -> Iterator[tuple[str, Getter, int]]:
    while waiting:
        children, depth = waiting.popleft()
        for view, get in children:
            yield view, get, depth


def is_installed(kind: type) -> bool:
    """Another package's object, such as a test client's response, may hold the project's result."""
    return "site-packages" in str(file_of(sys.modules.get(kind.__module__)))


def is_registry(value: object) -> bool:
    """An application or a router, or a collection of functions. Any new feature changes those."""
    kind = type(value)
    if kind in CONTAINERS or plain_class_of(value):
        members = value.values() if isinstance(value, dict) else cast("Iterable[object]", value)
        return size_of(value) > 0 and all(map(callable, islice(members, MAX_ITEMS)))
    return any(hasattr(kind, method) for method in ROUTING_METHODS)


def run_coroutine(coroutine: Coroutine[object, object, object]) -> object:
    # Imported late, since it takes longer to load than the rest of a worker.
    import asyncio

    return asyncio.run(coroutine)


def call_method(value: object, method: str) -> object:
    return getattr(value, method)()


def try_view(get: Getter) -> tuple[object, str | None] | None:
    """Returns the value, and its text if it is plain data or an error. None if it is unknown."""
    try:
        value = get()
    except MemoryError:
        raise
    except (Exception, DatabaseRefused) as error:
        return None if lacks_setup(error) else (None, RAISES + type(error).__name__)
    try:
        return value, to_source(value, subclass_to_source)
    except (NotData, RecursionError):
        return value, None


def plain_class_of(value: object) -> type | None:
    """To a caller, a `Counter` is as good as a dictionary, and a named tuple as a tuple."""
    if type(value) in (Counter, OrderedDict, defaultdict):
        return dict
    return tuple if isinstance(value, tuple) and hasattr(type(value), "_fields") else None


def subclass_to_source(value: object) -> str:
    plain = plain_class_of(value)
    if plain is None:
        raise NotData
    return to_source(plain(value), subclass_to_source, depth=1)


def type_name(value: object) -> str:
    name = (plain_class_of(value) or type(value)).__name__
    is_unnamed = name.startswith("_") or hasattr(type(value), "__next__") or callable(value)
    return UNNAMED if is_unnamed else repr(name)


def contents_of(value: object, it: str) -> LazyViews:
    if isinstance(value, Sized):
        yield f"len({it})", partial(len, value)
    if isinstance(value, (list, tuple, dict)) and (
        type(value) in CONTAINERS or plain_class_of(value)
    ):
        keys = value if isinstance(value, dict) else range(len(value))
        for key in islice(keys, MAX_CHILDREN):
            if try_to_source(key):
                yield f"{it}[{try_to_source(key)}]", partial(getitem, value, key)
    elif isinstance(value, Mapping) and size_of(value) <= LARGE:
        yield f"dict({it})", partial(dict, value)
    elif isinstance(value, Iterable) and not isinstance(value, (str, set, frozenset)):
        yield f"list(islice({it}, {MAX_ITEMS}))", lambda: list(islice(value, MAX_ITEMS))
    elif isinstance(value, (set, frozenset)) and size_of(value) <= LARGE:
        yield f"set({it})", partial(set, value)


def has_own_repr(kind: type) -> bool:
    """False for a container or a dataclass, whose parts are better observed one by one."""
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
