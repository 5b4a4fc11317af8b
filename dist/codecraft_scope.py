"""Names a request's values by the test's own expressions, since ids and tokens differ each run."""

from __future__ import annotations

import ast
import inspect
import json
import re
import textwrap
import uuid
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from types import CodeType, FrameType
from typing import NamedTuple

from codecraft_frameworks import Fields, Untyped

#: These enclose an expression in a string. `request-values.ts` has the same two.
CODE_START, CODE_END = "\ue000", "\ue001"
MAX_DEPTH = 4
MAX_ENTRIES = 3000
MAX_ITEMS = 3
MAX_IDS = 40
#: Longer text is prose, whose words equal an id only by chance.
MAX_WORDS = 2
#: A shorter string could equal another value by chance.
MIN_TOKEN_LENGTH = 6
ID_NAME = re.compile(r"^(id|pk|uuid|slug|code|key|username|email)$|_(id|pk|uuid|slug)$")
RANDOM_ID = re.compile(r"(?=.*\d)[\w.:-]{12,}")
OPAQUE_MODULES = (
    "builtins",
    "unittest",
    "_pytest",
    "mock",
    "sqlalchemy",
    "logging",
    "django.test",
    "flask.ctx",
)


class Entry(NamedTuple):
    code: str
    value: Untyped
    #: The attribute or key that holds the value, and the class that has it.
    name: str
    owner: str


def marked(code: str) -> str:
    return f"{CODE_START}{code}{CODE_END}"


def is_scalar(value: object) -> bool:
    return isinstance(value, (str, int, uuid.UUID)) and not isinstance(value, bool)


@lru_cache(maxsize=None)
def parse_function(code: CodeType) -> tuple[str, ast.AST]:
    lines, first = inspect.getsourcelines(code)
    # Blank lines keep the line numbers, and the `if` allows a method's indent.
    source = "\n" * (first - 2) + "if 1:\n" + textwrap.indent("".join(lines), " ")
    return source, ast.parse(source)


def nodes_around(tree: ast.AST, line: int) -> Iterator[ast.AST]:
    for node in ast.walk(tree):
        if getattr(node, "lineno", line + 1) <= line <= getattr(node, "end_lineno", 0):
            yield node


def members_of(entry: Entry) -> Iterator[Entry]:
    """Reads only what is stored, because a property could query the database."""
    code, value = entry.code, entry.value
    kind = type(value)
    if issubclass(kind, dict):
        for key, member in list(value.items()):
            if isinstance(key, str):
                yield Entry(f"{code}[{key!r}]", member, key, entry.owner)
    elif issubclass(kind, (list, tuple)):
        for at, member in enumerate(value[:MAX_ITEMS]):
            yield Entry(f"{code}[{at}]", member, entry.name, entry.owner)
    elif hasattr(kind, "status_code"):
        with suppress(Exception):
            access = "json()" if callable(value.json) else "json"
            body = value.json() if callable(value.json) else value.json
            yield Entry(f"{code}.{access}", body, "", entry.name)
    elif not (callable(value) and code != "self") and not kind.__module__.startswith(
        OPAQUE_MODULES
    ):
        for name in stored_names(value, of_class=code == "self"):
            with suppress(Exception):
                yield Entry(f"{code}.{name}", getattr(value, name), name, kind.__name__)


def stored_names(value: object, *, of_class: bool) -> list[str]:
    names: list[str] = []
    with suppress(Exception):
        names += object.__getattribute__(value, "__dict__")
    for cls in type(value).__mro__ if of_class else ():
        if not cls.__module__.startswith(OPAQUE_MODULES):
            names += [name for name, it in vars(cls).items() if not isinstance(it, property)]
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


class Scope:
    """What a test can name at the statement that it is running."""

    def __init__(self, frame: FrameType, method: str, arguments: Mapping[str, object]) -> None:
        self._source, tree = parse_function(frame.f_code)
        around = list(nodes_around(tree, frame.f_lineno))
        # A variant makes one request, outside of any loop.
        looped = {
            name.id
            for loop in around
            if isinstance(loop, (ast.For, ast.AsyncFor, ast.While))
            for name in ast.walk(loop)
            if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)
        }
        named = {**self._read_globals(frame), **frame.f_locals}
        roots = [
            Entry(name, value, name, "")
            for name, value in named.items()
            if name.isidentifier() and name not in looped
        ]
        self.entries = self._walk([*roots, *self._read_calls(around, method, arguments, looped)])
        self.used: list[Entry] = []
        self._scalars: dict[str, list[Entry]] = {}
        for entry in self.entries:
            if is_scalar(entry.value):
                self._scalars.setdefault(str(entry.value), []).append(entry)

    @staticmethod
    def _read_globals(frame: FrameType) -> dict[str, object]:
        names = [*frame.f_code.co_names, "client"]
        return {name: frame.f_globals[name] for name in names if name in frame.f_globals}

    def _read_calls(
        self, around: list[ast.AST], method: str, arguments: Mapping[str, object], looped: set[str]
    ) -> Iterator[Entry]:
        """An argument such as `headers=token_of(user)` has a value that no variable holds."""
        for call in around:
            if not isinstance(call, ast.Call) or getattr(call.func, "attr", "") != method:
                continue
            for keyword in call.keywords:
                code = ast.get_source_segment(self._source, keyword.value) or ""
                value = arguments.get(keyword.arg) if keyword.arg else dict(arguments)
                is_header = keyword.arg is None or "header" in keyword.arg
                if is_header and code.endswith(")") and looped.isdisjoint(re.split(r"\W", code)):
                    yield Entry(" ".join(code.split()), value, "", "")

    @staticmethod
    def _walk(roots: list[Entry]) -> list[Entry]:
        entries: list[Entry] = []
        seen: set[int] = set()
        waiting = deque((root, 0) for root in roots)
        while waiting and len(entries) < MAX_ENTRIES:
            entry, depth = waiting.popleft()
            entries.append(entry)
            if depth < MAX_DEPTH and id(entry.value) not in seen:
                seen.add(id(entry.value))
                waiting.extend((member, depth + 1) for member in members_of(entry))
        return entries

    def name_of(self, value: object) -> str | None:
        return next((entry.code for entry in self.entries if entry.value is value), None)

    def _find(self, text: str, context: str) -> Entry | None:
        """`context` is the value's key, or the part of the path before it."""
        found = self._scalars.get(text, []) if text else []
        if text.isdigit() or len(text) < MIN_TOKEN_LENGTH:
            found = [it for it in found if ID_NAME.search(it.name)]
        elif f'"{text}"' in self._source or f"'{text}'" in self._source:
            return None
        best = max(
            found,
            key=lambda it: (it.code in self._source, it.owner.lower() in context.lower()),
            default=None,
        )
        self.used += [best] if best else []
        return best

    def name_text(self, text: str, context: str = "") -> str:
        """Names the whole text or else its words, such as the token in `Bearer token`."""
        whole = self._find(text, context)
        if whole:
            return marked(whole.code if isinstance(whole.value, str) else f"str({whole.code})")
        words = text.split(" ")
        return " ".join(self._name_parts(words, context)) if len(words) <= MAX_WORDS else text

    def name_path(self, path: str) -> str:
        """Names each segment, so that variants can edit it, unless an id would stay unnamed."""
        segments = self._name_parts(path.split("/"), "")
        has_unnamed = any(CODE_START not in it and RANDOM_ID.fullmatch(it) for it in segments)
        whole = self._find(path, "") if has_unnamed else None
        return marked(whole.code) if whole else "/".join(segments)

    def _name_parts(self, parts: list[str], context: str) -> list[str]:
        found = [self._find(it, before) for before, it in zip([context, *parts], parts)]
        return [marked(it.code) if it else part for it, part in zip(found, parts)]

    def name_values(self, value: Untyped, key: str = "") -> object:
        """The value as JSON."""
        if isinstance(value, Mapping):
            return {str(name): self.name_values(it, str(name)) for name, it in value.items()}
        if isinstance(value, (list, tuple)):
            return [self.name_values(it, key) for it in value]
        if is_scalar(value) and isinstance(value, int):
            found = self._find(str(value), key)
            # A small number is an id only if its key says so.
            is_id = found and (ID_NAME.search(key) or found.owner.lower() in key.lower())
            return marked(found.code) if found and is_id and found.value == value else value
        with suppress(TypeError, ValueError):
            if not isinstance(value, str):
                return json.loads(json.dumps(value, allow_nan=False))
        return self.name_text(value.decode() if isinstance(value, bytes) else str(value), key)

    def list_ids(self) -> list[Fields]:
        """The values that a path could take, and the others of each kind that the request uses."""
        kinds = {(it.owner, it.name) for it in self.used if it.owner}
        ids: dict[tuple[str, str, str], Entry] = {}
        for it in [*self.used, *self.entries]:
            if is_scalar(it.value) and (ID_NAME.search(it.name) or (it.owner, it.name) in kinds):
                ids.setdefault((it.owner, it.name, str(it.value)), it)
        ordered = sorted(ids.values(), key=lambda it: (it.owner, it.name) not in kinds)
        return [
            {"code": it.code, "name": it.name, "owner": it.owner, "type": type_of_id(it.value)}
            for it in ordered[:MAX_IDS]
        ]


def type_of_id(value: object) -> str:
    if str(value).isdigit():
        return "number"
    return "uuid" if re.fullmatch(r"[\da-f-]{36}", str(value)) else "text"
