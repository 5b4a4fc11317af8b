"""Reads a live function's signature, and generates values that its annotations allow."""

from __future__ import annotations

import collections.abc as abc
import enum
import inspect
import sys
import types
import typing

from ..core.literals import try_to_source
from ..core.records import Example, Parameter, Signature
from ..core.sampling import interleave
from .import_names import ImportNames

MAX_DEPTH = 4
MAX_EXAMPLES = 8

ANYTHING = ("1", "'a'", "b'a'", "[1]", "2.5", "None")
PLAIN: dict[object, tuple[str, ...]] = {
    type(None): ("None",),
    bool: ("True", "False"),
    int: ("3", "10", "0"),
    float: ("2.5", "10.0", "0.0"),
    str: ("'a b'", "'1'", "''"),
    bytes: ("b'a b'", "b''"),
    object: ANYTHING,
    typing.Any: ANYTHING,
}
#: By class name, arguments for its constructor.
STDLIB_ARGUMENTS = {
    "datetime.datetime": "2020, 1, 31, 12, 30",
    "datetime.date": "2020, 1, 31",
    "datetime.time": "12, 30",
    "datetime.timedelta": "days=1, seconds=30",
    "decimal.Decimal": "'2.50'",
    "fractions.Fraction": "1, 3",
    "pathlib.Path": "'a/b.txt'",
    "pathlib.PurePath": "'a/b.txt'",
}
TEXT, BINARY = (str, "StringIO('a b')"), (bytes, "BytesIO(b'a b')")
STREAMS: dict[object, list[tuple[type, str]]] = {
    typing.IO: [TEXT, BINARY],
    typing.TextIO: [TEXT],
    typing.BinaryIO: [BINARY],
}
LISTS = (list, abc.Sequence, abc.MutableSequence, abc.Iterable, abc.Collection)
SETS = (set, abc.Set, abc.MutableSet)
TEMPLATES: dict[object, str] = {
    tuple: "({}, {})",
    frozenset: "frozenset({{{}, {}}})",
    abc.Iterator: "iter([{}, {}])",
}
DICTS = (dict, abc.Mapping, abc.MutableMapping)


class AnnotationScope(typing.Dict[str, object]):
    """Also resolves names that a module imports only for the type checker."""

    def __missing__(self, name: str) -> object:
        for module in (sys.modules["builtins"], typing, abc):
            if hasattr(module, name):
                return getattr(module, name)
        return sys.modules.get(name, inspect.Parameter.empty)


def combine(template: str, *parts: Example) -> Example:
    imports = tuple(text for part in parts for text in part.imports)
    certainty = max((part.certainty for part in parts), default="")
    return Example(template.format(*(part.source for part in parts)), imports, certainty)


class SignatureReader:
    def __init__(self, names: ImportNames) -> None:
        self._names = names

    def signature_of(self, function: object, depth: int = 0) -> Signature | None:
        if not callable(function):
            return None
        try:
            declared = list(inspect.signature(function).parameters.values())
        except Exception:
            # There is no signature or, from Python 3.14 on, an annotation cannot be evaluated.
            return None
        module = sys.modules.get(getattr(function, "__module__", ""))
        scope = AnnotationScope(vars(module) if module else {})
        named = [it for it in declared if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
        parameters = tuple(self._parameter(each, scope, depth) for each in named)
        variadic = [
            self._parameter(it, scope, depth) for it in declared if it.kind is it.VAR_POSITIONAL
        ]
        return Signature(parameters, any(it.kind is it.VAR_KEYWORD for it in declared), *variadic)

    def _parameter(
        self, declared: inspect.Parameter, scope: AnnotationScope, depth: int
    ) -> Parameter:
        is_required = declared.default is declared.empty
        examples = []
        if is_required or depth == 0:
            examples = self._allowed_by(declared.annotation, scope, depth)
        is_typed = bool(examples) and [it.source for it in examples] != list(ANYTHING)
        if Parameter(declared.name).has_format:
            examples = [it._replace(certainty=it.certainty or "guess") for it in examples]
        default = None if is_required else try_to_source(declared.default)
        if default:
            examples.append(Example(default))
        return Parameter(
            declared.name,
            is_positional=declared.kind is not declared.KEYWORD_ONLY,
            is_keyword=declared.kind is not declared.POSITIONAL_ONLY,
            is_required=is_required,
            examples=tuple(dict.fromkeys(examples)),
            is_typed=is_typed,
        )

    def _allowed_by(self, annotation: object, scope: AnnotationScope, depth: int) -> list[Example]:
        if depth > MAX_DEPTH or annotation is inspect.Parameter.empty:
            return []
        try:
            return self._read(annotation, scope, depth)[:MAX_EXAMPLES]
        except Exception:
            # An annotation may be any expression, so evaluating it may raise anything.
            return []

    def _read(self, annotation: object, scope: AnnotationScope, depth: int) -> list[Example]:
        annotation = getattr(annotation, "__forward_arg__", annotation)
        if isinstance(annotation, str):
            return self._read_text(annotation, scope, depth)
        annotation = getattr(annotation, "__supertype__", annotation)
        if annotation is None or isinstance(annotation, typing.TypeVar):
            annotation = type(None) if annotation is None else annotation.__bound__ or int
        origin = typing.get_origin(annotation) or annotation
        arguments = typing.get_args(annotation)

        if origin is typing.Literal:
            return [Example(it, certainty="exact") for it in map(try_to_source, arguments) if it]
        if origin in (typing.Union, getattr(types, "UnionType", typing.Union)):
            return interleave(self._allowed_by(each, scope, depth) for each in arguments)
        if origin is getattr(typing, "Annotated", None):
            return self._allowed_by(arguments[0], scope, depth)
        if origin in STREAMS:
            kinds = [it for it in STREAMS[origin] if it[0] in arguments] or STREAMS[origin]
            return [Example(f"io.{source}", ("import io",)) for _, source in kinds]
        if origin in PLAIN:
            return [Example(source) for source in PLAIN[origin]]
        if origin in (*LISTS, *SETS, *DICTS, tuple, frozenset, abc.Iterator):
            inner = [self._allowed_by(each, scope, depth + 1) for each in arguments]
            return containers(origin, inner, is_open_ended=... in arguments)
        return self._instances(origin, scope, depth) if isinstance(origin, type) else []

    def _read_text(self, text: str, scope: AnnotationScope, depth: int) -> list[Example]:
        try:
            return self._allowed_by(eval(text, {}, scope), scope, depth + 1)
        except TypeError:
            # Before Python 3.10, `int | None` can be written but not evaluated.
            alternatives = text.split("|") if "|" in text else []
            return interleave(self._allowed_by(it.strip(), scope, depth) for it in alternatives)

    def _instances(self, kind: type, scope: AnnotationScope, depth: int) -> list[Example]:
        if issubclass(kind, dict) and hasattr(kind, "__total__"):
            return self._typed_dictionary(kind, scope, depth)
        name = self._names.find(kind)
        if name is None:
            return []
        if issubclass(kind, enum.Enum):
            return [combine(f"{{}}.{member}", name) for member in kind.__members__]
        known = STDLIB_ARGUMENTS.get(f"{kind.__module__.partition('.')[0]}.{kind.__name__}")
        if known:
            return [combine(f"{{}}({known})", name)]
        can_construct = self._names.path_of(kind.__module__) and not inspect.isabstract(kind)
        signature = self.signature_of(kind, depth + 1) if can_construct else None
        required = [it for it in signature.parameters if it.is_required] if signature else []
        if signature is None or not all(it.examples for it in required):
            return []
        slots = ", ".join("{}" if it.is_positional else f"{it.name}={{}}" for it in required)
        return [combine(f"{{}}({slots})", name, *(it.examples[0] for it in required))]

    def _typed_dictionary(self, kind: type, scope: AnnotationScope, depth: int) -> list[Example]:
        fields = {
            key: self._allowed_by(it, scope, depth + 1) for key, it in kind.__annotations__.items()
        }
        if not all(fields.values()):
            return []
        slots = ", ".join(f"{key!r}: {{}}" for key in fields)
        return [combine("{{" + slots + "}}", *(examples[0] for examples in fields.values()))]


def containers(origin: object, inner: list[list[Example]], *, is_open_ended: bool) -> list[Example]:
    if origin is tuple and inner and not is_open_ended:
        slots = "{}, " * len(inner)
        return [combine(f"({slots})", *(each[0] for each in inner))] if all(inner) else []
    items = inner[0] if inner else [Example("1", certainty="guess"), Example("2")]
    if origin in DICTS:
        keys, values = inner if inner else ([Example("'a'")], items)
        filled = [combine("{{{}: {}}}", keys[0], values[0])] if keys and values else []
        return [*filled, Example("{}")]
    if not items:
        return [Example("[]")] if origin in LISTS else []
    template = TEMPLATES.get(origin, "{{{}, {}}}" if origin in SETS else "[{}, {}]")
    empty = [Example("[]")] if origin in LISTS else []
    return [combine(template, items[0], items[1 % len(items)]), *empty]
