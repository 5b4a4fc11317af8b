"""Remembers where each object of a test came from, so that source text can make it again."""

from __future__ import annotations

import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path
from typing import Callable, Union

from codecraft_reset import project_in

from ..core.literals import CONTAINERS, SCALARS, NotData, to_source, try_to_source
from ..running.import_names import ImportNames
from .instrument_tests import Definition

MAX_SOURCE_LENGTH = 8000
MAX_CHILDREN = 20


@dataclass
class Source:
    """Text in which a placeholder stands for each earlier step's result."""

    text: str = ""
    imports: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)

    def include(self, other: Source) -> str:
        self.imports += other.imports
        self.steps += other.steps
        return other.text

    def extended(self, suffix: str) -> Source:
        return Source(self.text + suffix, self.imports, self.steps)


@dataclass(eq=False)
class Step:
    """One statement of a future program."""

    source: Source
    number: int = field(default_factory=count().__next__)
    #: The class name from which its result's variable is named.
    hint: str = "value"
    #: The name that it binds by itself, as a definition does.
    binds: str = ""
    is_header: bool = False
    #: It was run for its side effect, which a later step may rely on.
    is_effect: bool = False
    probes: frozenset[int] = frozenset()
    #: What was done to its result before any test began, as when a module registers a plugin.
    setup_steps: list[Step] = field(default_factory=list)

    @property
    def placeholder(self) -> str:
        return f"__step{self.number}__"

    def result(self) -> Source:
        return Source(self.binds or self.placeholder, [], [self])


Origin = Union[Source, Callable[[], Source]]


class ObjectOrigins:
    def __init__(self, root: str, names: ImportNames) -> None:
        self._root = str(project_in(Path(root)))
        self._names = names
        self._temporary = tempfile.gettempdir()
        # The object is kept alive, so that its id is not used again.
        self._known: dict[object, tuple[object, Origin]] = {}
        self._bindings: dict[tuple[str, str], Step] = {}

    def _key(self, value: object) -> object:
        # A temporary path means nothing in another run, so it is tracked like an object.
        return value if type(value) is str and value.startswith(self._temporary) else id(value)

    def knows(self, value: object) -> bool:
        return self._key(value) in self._known

    def is_data(self, value: object) -> bool:
        return self._key(value) is not value and try_to_source(value) is not None

    def remember(self, value: object, origin: Origin) -> None:
        if self.knows(value) or self.is_data(value):
            return
        self._known[self._key(value)] = (value, origin)
        if isinstance(origin, Source) and (
            type(value) is list or type(value) is dict or isinstance(value, tuple)
        ):
            children = value.items() if isinstance(value, dict) else enumerate(value)
            for key, child in islice(children, MAX_CHILDREN):
                if try_to_source(key):
                    self.remember(child, origin.extended(f"[{try_to_source(key)}]"))

    def checkpoint(self) -> Callable[[], None]:
        """Returns a function that forgets whatever is remembered from now on."""
        size = len(self._known)

        def forget() -> None:
            while len(self._known) > size:
                self._known.popitem()
            self._bindings.clear()

        return forget

    def source_for(self, value: object, into: Source) -> str:
        """Raises `NotData` for an object of unknown origin."""
        if self.knows(value):
            return self._object_source(value, into)
        text = to_source(value, lambda each: self._object_source(each, into))
        if len(text) > MAX_SOURCE_LENGTH:
            raise NotData
        # Paths can be relative, since programs, like tests, run in the project's root.
        return text.replace(self._root + os.sep, "")

    def _object_source(self, value: object, into: Source) -> str:
        key = self._key(value)
        if key in self._known:
            origin = self._known[key][1]
            if callable(origin):
                # The entry is removed meanwhile, in case the definition mentions itself.
                del self._known[key]
                origin = origin()
                self._known[key] = (value, origin)
            return into.include(origin)
        if type(value) in (range, slice):
            return repr(value)
        if value is Ellipsis:
            return "..."
        found = None if type(value) in (*SCALARS, *CONTAINERS) else self._names.find(value)
        if found is None:
            raise NotData
        into.imports += found.imports
        return found.source

    def repeat(self, definition: Definition, scope: Callable[[str], object]) -> Source:
        """The definition's own text, after statements that give its free names their values."""
        source = Source(definition.source)
        for name in definition.free_names:
            with suppress(KeyError, NotData):
                self._bind(name, scope(name), source)
        if definition.name:
            return Step(source, binds=definition.name).result()
        return Source(f"({source.text})", source.imports, source.steps)

    def _bind(self, name: str, value: object, into: Source) -> None:
        binding = Source()
        text = self.source_for(value, binding)
        if text == name:
            into.include(binding)
            return
        binding.text = f"{name} = {text}"
        into.steps.append(self._bindings.setdefault((name, text), Step(binding, binds=name)))
