"""Makes the changed functions report the path taken through them. Other code runs at full speed."""

from __future__ import annotations

import ast
import builtins
import sys
from functools import partial
from typing import Mapping

from ..change.definitions import FUNCTIONS, Function, functions_in, is_docstring
from ..core.records import ProbedFunction
from .import_hook import Rewrite, rewrite_on_import

# A probe is one integer that packs a marker, a function's number, a line and a branch.
LINE_SHIFT = 6
FUNCTION_SHIFT = 28
MARK_SHIFT = 48
MARK = 0x2C3
MAX_ENTRIES = 12
MAX_VALUE_READS = 4
MAX_NAMES = 8


def is_probe(constant: object) -> bool:
    return type(constant) is int and constant >> MARK_SHIFT == MARK


def function_of(probe: int) -> int:
    return (probe & ((1 << MARK_SHIFT) - 1)) >> FUNCTION_SHIFT


def line_of(probe: int) -> int:
    return (probe & ((1 << FUNCTION_SHIFT) - 1)) >> LINE_SHIFT


class Probes:
    """Collects what the probes report. It must be created before the project is imported."""

    def __init__(self, root: str, probed: list[ProbedFunction]) -> None:
        self.probed = probed
        self.passed: list[int] = []
        #: A function's number and its arguments, for the first few calls.
        self.entries: list[tuple[int, dict[str, object]]] = []
        #: A probe and the values that its statement read, for the first few times that it is hit.
        self.value_reads: list[tuple[int, dict[str, object]]] = []
        self._times_read: dict[int, int] = {}
        vars(builtins).update(
            __probe__=self.passed.append, __entry__=self._enter, __read__=self._read
        )
        rewrite_on_import(root, self._rewrite_for)

    def _enter(self, number: int, arguments: dict[str, object]) -> None:
        if len(self.entries) < MAX_ENTRIES:
            self.entries.append((number, arguments))

    def clear(self) -> None:
        for notes in (self.passed, self.entries, self.value_reads, self._times_read):
            notes.clear()

    def _read(self, probe: int, names: tuple[str, ...]) -> None:
        times = self._times_read[probe] = self._times_read.get(probe, 0) + 1
        if times <= MAX_VALUE_READS:
            variables = sys._getframe(1).f_locals
            self.value_reads.append((probe, {name: peek(variables, name) for name in names}))

    def _rewrite_for(self, path: str) -> Rewrite | None:
        probed = [each for each in self.probed if each.path == path]
        return partial(add_probes, probed) if probed else None


def peek(variables: Mapping[str, object], name: str) -> object:
    """The value of a dotted name, as far as it can be read without running any code."""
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
    """The dotted names that the statement reads, without those of its nested statements."""
    parts = [it for it in ast.iter_child_nodes(statement) if isinstance(it, ast.expr)]
    nodes = [node for part in parts for node in ast.walk(part)]
    places = [it for it in nodes if isinstance(it, (ast.Name, ast.Attribute))]
    texts = (ast.unparse(it) for it in places if isinstance(it.ctx, ast.Load))
    names = [text for text in texts if text.replace(".", "").isidentifier()]
    return tuple(dict.fromkeys(names))[:MAX_NAMES]


def add_probes(probed: list[ProbedFunction], tree: ast.Module) -> None:
    functions = functions_in(tree)
    for each in probed:
        for function in functions.get(each.name, []):
            ProbeInserter(each).probe_function(function)


def call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class ProbeInserter(ast.NodeTransformer):
    def __init__(self, probed: ProbedFunction) -> None:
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

    def _with_probe(self, node: ast.expr) -> ast.expr:
        """Wraps `x` as `probe() or x`. A probe gives `None`, so `x`'s truth is not tested twice."""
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
            node.values[1:] = map(self._with_probe, node.values[1:])
        elif isinstance(node, ast.IfExp):
            node.body, node.orelse = self._with_probe(node.body), self._with_probe(node.orelse)
        elif isinstance(node, (ast.ListComp, ast.SetComp, ast.GeneratorExp)):
            node.elt = self._with_probe(node.elt)
        return node
