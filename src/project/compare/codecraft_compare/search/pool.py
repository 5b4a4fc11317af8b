"""The arguments that the project is known to accept, gathered from its tests and its own calls."""

from __future__ import annotations

import ast
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from codecraft_compare.change.functions import parse_file
from codecraft_compare.core.literals import NotData, read, spell, value_of
from codecraft_compare.core.program import Literal, last_name, parse
from codecraft_compare.core.records import Signature, Trial

Kind = TypeVar("Kind")
MOST_PER_KEY = 400
MOST_CALLING_FILES = 30


def parameter_name(parameter: str | int, signature: Signature | None) -> str | int:
    """Arguments by position and by keyword share a pool."""
    positional = [it.name for it in signature.parameters if it.is_positional] if signature else []
    is_known = isinstance(parameter, int) and parameter < len(positional)
    return positional[int(parameter)] if is_known else parameter


class Pool:
    def __init__(self) -> None:
        self._arguments: dict[tuple[str, str | int], dict[str, object]] = {}
        self._values: dict[type, dict[str, object]] = {}

    def arguments_of(self, callee: str, parameter: str | int) -> list[object]:
        return list(self._arguments.get((last_name(callee), parameter), {}).values())

    def keywords_of(self, callee: str) -> list[str]:
        name = last_name(callee)
        return [it for owner, it in self._arguments if owner == name and isinstance(it, str)]

    def namesakes_of(self, parameter: str) -> list[object]:
        """What any function was given for a parameter of this name."""
        return self.arguments_of("", parameter)

    def values_of(self, kind: type[Kind]) -> list[Kind]:
        return [it for it in self._values.get(kind, {}).values() if isinstance(it, kind)]

    def learn(self, trial: Trial) -> None:
        """A statement that raised may have been given the wrong thing on purpose."""
        program, run = trial.seed.program, trial.head
        description = run.description
        signatures = description.signatures if description else {}
        for index, text in enumerate(program):
            for literal in parse(text).literals:
                self._add_value(literal.value)
                if literal.callee and index not in run.failures:
                    self._add_literal(literal, signatures.get(literal.callee))
        for function, parameter, source in description.arguments if description else []:
            with suppress(NotData):
                if not run.failures:
                    self._add(function, parameter, read(source))

    def learn_from_callers(self, names: set[str], root: Path, sources: list[str]) -> None:
        files = (root / path for path in sources if (root / path).is_file())
        calling = [it for it in files if any(f"{n}(".encode() in it.read_bytes() for n in names)]
        for tree in filter(None, map(parse_file, calling[:MOST_CALLING_FILES])):
            for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
                if name in names:
                    self._add_call(name, call)

    def _add_call(self, name: str, call: ast.Call) -> None:
        keywords = [(keyword.arg or "", keyword.value) for keyword in call.keywords]
        arguments: list[tuple[str | int, ast.expr]] = [*enumerate(call.args), *keywords]
        for parameter, node in arguments:
            with suppress(NotData):
                self._add(name, parameter, value_of(node))

    def _add_literal(self, literal: Literal, signature: Signature | None) -> None:
        self._add(literal.callee, parameter_name(literal.parameter, signature), literal.value)

    def _add(self, callee: str, parameter: str | int, value: object) -> None:
        for name in (last_name(callee), ""):
            keep(self._arguments.setdefault((name, parameter), {}), value)

    def _add_value(self, value: object) -> None:
        keep(self._values.setdefault(type(value), {}), value)
        if isinstance(value, (list, tuple, dict)):
            for item in list(value.values() if isinstance(value, dict) else value)[:10]:
                self._add_value(item)


def keep(values: dict[str, object], value: object) -> None:
    with suppress(NotData):
        if len(values) < MOST_PER_KEY:
            values.setdefault(spell(value), value)
