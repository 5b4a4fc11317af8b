"""The arguments that the project is known to accept, gathered from its tests and its own calls."""

from __future__ import annotations

import ast
import builtins
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TypeVar, cast

from ..change.definitions import parse_file
from ..core.literals import NotData, from_node, from_source, to_source
from ..core.program import Program, Span, last_name, parse
from ..core.records import Example, Signature, Trial

Kind = TypeVar("Kind")
MAX_PER_KEY = 400
MAX_CALLING_FILES = 30


def parameter_name(parameter: str | int, signature: Signature | None) -> str | int:
    """Maps a position to its name, so that positional and keyword arguments share a pool."""
    positional = [it.name for it in signature.parameters if it.is_positional] if signature else []
    is_known = isinstance(parameter, int) and parameter < len(positional)
    return positional[int(parameter)] if is_known else parameter


class ArgumentPool:
    def __init__(self) -> None:
        self._arguments: dict[tuple[str, str | int], dict[str, object]] = {}
        self._objects: dict[tuple[str, str | int], dict[Example, None]] = {}
        self._values: dict[type, dict[str, object]] = {}

    def arguments_of(self, callee: str, parameter: str | int) -> list[object]:
        return list(self._arguments.get((last_name(callee), parameter), {}).values())

    def objects_of(self, callee: str, parameter: str | int) -> list[Example]:
        """Arguments that are not plain data, and need nothing but imports."""
        return list(self._objects.get((last_name(callee), parameter), ()))

    def keywords_of(self, callee: str) -> list[str]:
        name = last_name(callee)
        return [
            str(it)
            for owner, it in {**self._arguments, **self._objects}
            if owner == name and str(it).isidentifier()
        ]

    def values_by_name(self, parameter: str) -> list[object]:
        """The values that any function was given for a parameter of this name."""
        return self.arguments_of("", parameter)

    def values_of(self, kind: type[Kind]) -> list[Kind]:
        return cast("list[Kind]", list(self._values.get(kind, {}).values()))

    def learn(self, trial: Trial) -> None:
        """Skips the arguments of a statement that raised, which may be wrong on purpose."""
        program, run = trial.seed.program, trial.head
        info = run.info
        signatures = info.signatures if info else {}
        for index, text in enumerate(program):
            for literal in parse(text).literals:
                self._add_value(literal.value)
                if literal.callee and index not in run.failures:
                    name = parameter_name(literal.parameter, signatures.get(literal.callee))
                    self._add(literal.callee, name, literal.value)
        if not run.failures:
            self._learn_objects(program, signatures)
        for function, parameter, source in info.arguments if info else []:
            with suppress(NotData):
                if not run.failures:
                    self._add(function, parameter, from_source(source))

    def _learn_objects(self, program: Program, signatures: dict[str, Signature]) -> None:
        for text in program:
            for item_list in parse(text).item_lists:
                for span, parameter in zip(item_list.items, item_list.parameters):
                    example = standalone_example(argument_at(text, span, parameter), program)
                    if example:
                        name = parameter_name(parameter, signatures.get(item_list.callee))
                        key = (last_name(item_list.callee), name)
                        self._objects.setdefault(key, {})[example] = None

    def learn_from_callers(self, names: set[str], root: Path, sources: list[str]) -> None:
        mention = re.compile(rf"(?<!def )\b({'|'.join(map(re.escape, sorted(names)))})\(".encode())
        files = (root / path for path in sources if (root / path).is_file())
        calling = (file for file in files if mention.search(file.read_bytes()))
        for tree in filter(None, map(parse_file, islice(calling, MAX_CALLING_FILES))):
            nodes = list(ast.walk(tree))
            variables = single_assignments(nodes)
            for call in (node for node in nodes if isinstance(node, ast.Call)):
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
                if name in names:
                    self._add_call(name, call, variables)

    def _add_call(self, name: str, call: ast.Call, variables: dict[str, ast.expr]) -> None:
        keywords = [(keyword.arg, keyword.value) for keyword in call.keywords if keyword.arg]
        arguments: list[tuple[str | int, ast.expr]] = [*enumerate(call.args), *keywords]
        for parameter, node in arguments:
            with suppress(NotData):
                self._add(name, parameter, from_node(variables.get(getattr(node, "id", ""), node)))

    def _add(self, callee: str, parameter: str | int, value: object) -> None:
        for name in (last_name(callee), ""):
            add_if_room(self._arguments.setdefault((name, parameter), {}), value)

    def _add_value(self, value: object) -> None:
        add_if_room(self._values.setdefault(type(value), {}), value)
        if isinstance(value, (list, tuple, dict)):
            for item in list(value.values() if isinstance(value, dict) else value)[:10]:
                self._add_value(item)


def single_assignments(nodes: list[ast.AST]) -> dict[str, ast.expr]:
    """The values of the variables that a file sets only once."""
    stores = Counter(
        it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)
    )
    stores.update(it.arg for it in nodes if isinstance(it, ast.arg))
    assignments = [(it.targets[0], it.value) for it in nodes if isinstance(it, ast.Assign)]
    return {
        it.id: value for it, value in assignments if isinstance(it, ast.Name) and stores[it.id] == 1
    }


def argument_at(text: str, span: Span, parameter: str | int) -> str:
    item = text[slice(*span)]
    return item if isinstance(parameter, int) else item.partition("=")[2]


def standalone_example(source: str, program: Program) -> Example | None:
    """The source of an object or of a variable's value, if it needs nothing but imports."""
    definitions = {name: text for text in program for name in parse(text).binds}
    if source in definitions and parse(definitions[source]).kind == "assignment":
        source = parse(definitions[source]).value
    statement = parse(source)
    imports = tuple(definitions[name] for name in sorted(statement.reads) if name in definitions)
    are_known = all(name in definitions or hasattr(builtins, name) for name in statement.reads)
    is_alone = are_known and all(parse(text).kind == "import" for text in imports)
    is_object = statement.kind == "expression" and statement.reads
    return Example(source, imports) if is_object and is_alone else None


def add_if_room(values: dict[str, object], value: object) -> None:
    with suppress(NotData):
        if len(values) < MAX_PER_KEY:
            values.setdefault(to_source(value), value)
