"""Makes the changed functions report the way taken through them. Other code runs at full speed."""

from __future__ import annotations

import ast
import builtins
import sys
from functools import partial
from typing import Mapping

from codecraft_compare.change.functions import FUNCTIONS, Function, functions_in, is_docstring
from codecraft_compare.core.records import Probed
from codecraft_compare.running.loading import Rewrite, rewrite_on_import

# A probe is one number: a mark, its function, its statement's line, and which branch of that it is.
LINE_SHIFT = 6
FUNCTION_SHIFT = 28
MARK_SHIFT = 48
MARK = 0x2C3
MOST_ENTRIES = 12
MOST_READINGS = 4
MOST_NAMES = 8


def is_probe(constant: object) -> bool:
    return type(constant) is int and constant >> MARK_SHIFT == MARK


def function_of(probe: int) -> int:
    return (probe & ((1 << MARK_SHIFT) - 1)) >> FUNCTION_SHIFT


def line_of(probe: int) -> int:
    return (probe & ((1 << FUNCTION_SHIFT) - 1)) >> LINE_SHIFT


class Probes:
    """Must be made before the project is imported."""

    def __init__(self, root: str, probed: list[Probed]) -> None:
        self.probed = probed
        self.passed: list[int] = []
        #: A function's number and its arguments, for the first few calls.
        self.entries: list[tuple[int, dict[str, object]]] = []
        #: A probe and what its statement read, for the first few times that it is passed.
        self.readings: list[tuple[int, dict[str, object]]] = []
        self._times_read: dict[int, int] = {}
        vars(builtins).update(
            __probe__=self.passed.append, __entry__=self._enter, __read__=self._read
        )
        rewrite_on_import(root, self._rewrite_for)

    def _enter(self, number: int, arguments: dict[str, object]) -> None:
        if len(self.entries) < MOST_ENTRIES:
            self.entries.append((number, arguments))

    def clear(self) -> None:
        for notes in (self.passed, self.entries, self.readings, self._times_read):
            notes.clear()

    def _read(self, probe: int, names: tuple[str, ...]) -> None:
        times = self._times_read[probe] = self._times_read.get(probe, 0) + 1
        if times <= MOST_READINGS:
            variables = sys._getframe(1).f_locals
            self.readings.append((probe, {name: peek(variables, name) for name in names}))

    def _rewrite_for(self, path: str) -> Rewrite | None:
        probed = [each for each in self.probed if each.path == path]
        return partial(add_probes, probed) if probed else None


def peek(variables: Mapping[str, object], name: str) -> object:
    """The value of a dotted name, as far as it can be had without running any code."""
    first, *attributes = name.split(".")
    value = variables.get(first)
    for attribute in attributes:
        try:
            state = object.__getattribute__(value, "__dict__")
        except AttributeError:
            break
        value = state.get(attribute, state.get(f"_{attribute}", value))
    return value


def names_read_by(statement: ast.stmt) -> tuple[str, ...]:
    """Dotted names, but none from the statements inside it."""
    parts = [it for it in ast.iter_child_nodes(statement) if isinstance(it, ast.expr)]
    nodes = [node for part in parts for node in ast.walk(part)]
    places = [it for it in nodes if isinstance(it, (ast.Name, ast.Attribute))]
    texts = (ast.unparse(it) for it in places if isinstance(it.ctx, ast.Load))
    names = [text for text in texts if text.replace(".", "").isidentifier()]
    return tuple(dict.fromkeys(names))[:MOST_NAMES]


def add_probes(probed: list[Probed], tree: ast.Module) -> None:
    functions = functions_in(tree)
    for each in probed:
        for function in functions.get(each.name, []):
            Prober(each).probe_function(function)


def call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class Prober(ast.NodeTransformer):
    def __init__(self, probed: Probed) -> None:
        self._number = probed.number
        self._changed_lines = probed.changed_lines
        self._line = 0
        self._branch = 0

    def probe_function(self, function: Function) -> None:
        self._line = function.lineno
        signature = function.args
        names = [it.arg for it in (*signature.posonlyargs, *signature.args, *signature.kwonlyargs)]
        values: list[ast.expr] = [ast.Name(name, ast.Load()) for name in names]
        arguments = ast.Dict([ast.Constant(name) for name in names], values)
        entry = ast.Expr(call("__entry__", ast.Constant(self._number), arguments))
        opening = [ast.copy_location(it, function) for it in (entry, ast.Expr(self._probe()))]

        start = int(is_docstring(function.body[0]))
        function.body[start:] = [*opening, *self._block(function.body[start:])]

    def _probe(self) -> ast.Call:
        branch = self._branch % (1 << LINE_SHIFT)
        self._branch += 1
        place = self._number << FUNCTION_SHIFT | self._line << LINE_SHIFT | branch
        return call("__probe__", ast.Constant(MARK << MARK_SHIFT | place))

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block: list[ast.stmt] = []
        for statement in statements:
            self._line, self._branch = statement.lineno, 0
            if not is_docstring(statement):
                block.append(ast.copy_location(ast.Expr(self._probe()), statement))
            if statement.lineno in self._changed_lines and names_read_by(statement):
                names = ast.Tuple([*map(ast.Constant, names_read_by(statement))], ast.Load())
                reading = call("__read__", self._probe().args[0], names)
                block.append(ast.copy_location(ast.Expr(reading), statement))
            block.append(self.visit(statement))
        return block

    def _marked(self, node: ast.expr) -> ast.expr:
        """A probe gives `None`, so `probe() or x` is `x`, whose truth is not asked twice."""
        return ast.copy_location(ast.BoolOp(ast.Or(), [self._probe(), node]), node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for name, value in ast.iter_fields(node):
            is_block = isinstance(value, list) and value and isinstance(value[0], ast.stmt)
            if is_block:
                setattr(node, name, self._block(value))
            elif isinstance(node, FUNCTIONS) or name == "annotation":
                continue
            elif isinstance(value, list):
                value[:] = [self.visit(it) if isinstance(it, ast.AST) else it for it in value]
            elif isinstance(value, ast.AST):
                setattr(node, name, self.visit(value))

        if isinstance(node, ast.BoolOp):
            node.values[1:] = map(self._marked, node.values[1:])
        elif isinstance(node, ast.IfExp):
            node.body, node.orelse = self._marked(node.body), self._marked(node.orelse)
        elif isinstance(node, (ast.ListComp, ast.SetComp, ast.GeneratorExp)):
            node.elt = self._marked(node.elt)
        return node
