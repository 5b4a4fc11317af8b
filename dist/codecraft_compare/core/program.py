"""An input is a program: a few statements, as text, that call the project.

Text can be edited, shrunk, sent to another process and pasted into a test. So that statements stay
a flat list, a `with` block is its header, its statements, and then `END`.
"""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, Tuple, Union

from .literals import NotData, from_node

Program = Tuple[str, ...]
Positioned = Union[ast.expr, ast.keyword]
END = ""
#: Used as the callee of a key or an index.
SUBSCRIPT = "[]"
FIXTURES = ("tmp_path", "monkeypatch")
MOCK_SETUP = re.compile(
    r"\bmonkeypatch\.|(?<![\w.])(mock\.)?patch(\.\w+)?\(|Mock\(|\bfreeze_time\("
)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Span(NamedTuple):
    start: int
    end: int


class Literal(NamedTuple):
    """A whole literal, never part of a larger one. With a `callee`, it is that call's argument."""

    span: Span
    value: object
    callee: str = ""
    parameter: str | int = ""


class ItemList(NamedTuple):
    """A call's arguments, or the items of a list or dictionary that holds more than plain data."""

    items: tuple[Span, ...]
    closing: int
    callee: str = ""
    #: For each item, its keyword or its position.
    parameters: tuple[str | int, ...] = ()

    def shifts_without(self, at: int) -> bool:
        """Whether removing this argument would move a later one to another parameter."""
        return any(isinstance(each, int) for each in self.parameters[at + 1 :])


@dataclass
class Statement:
    #: `import`, `definition`, `assignment`, `expression`, `with`, `end`, `other` or `invalid`.
    kind: str
    reads: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    literals: list[Literal] = field(default_factory=list)
    item_lists: list[ItemList] = field(default_factory=list)
    #: The source of an expression, or of an assignment's right side.
    value: str = ""


def is_with_header(text: str) -> bool:
    return text.startswith("with ") and text.endswith(":")


def is_mock_setup(text: str) -> bool:
    """Whether the statement sets up a mock, whose arguments are not inputs of the project."""
    return MOCK_SETUP.search(text) is not None


def parse_node(text: str) -> ast.stmt:
    (node,) = ast.parse(f"{text} pass" if is_with_header(text) else text).body
    return node


def normalize(text: str) -> str:
    """Formats a statement in one standard way, without needless brackets."""
    if text == END:
        return text
    tidied = ast.unparse(parse_node(text))
    return tidied.rpartition("\n")[0] if is_with_header(text) else tidied


def replace_span(text: str, span: Span, new: str) -> str:
    return text[: span.start] + new + text[span.end :]


def with_statement(program: Program, index: int, *statements: str) -> Program:
    return (*program[:index], *statements, *program[index + 1 :])


def with_span(program: Program, index: int, span: Span, source: str) -> Program:
    return with_statement(program, index, replace_span(program[index], span, source))


def with_imports(program: Program, imports: tuple[str, ...]) -> Program:
    return (*(text for text in dict.fromkeys(imports) if text not in program), *program)


def without_item(text: str, item_list: ItemList, at: int) -> str:
    items = item_list.items
    if at + 1 < len(items):
        return replace_span(text, Span(items[at].start, items[at + 1].start), "")
    return replace_span(text, Span(items[at - 1].end if at else items[at].start, items[at].end), "")


def with_item(text: str, item_list: ItemList, item: str) -> str:
    separator = ", " if item_list.items else ""
    return replace_span(text, Span(item_list.closing, item_list.closing), separator + item)


def unused_name(program: Program, wanted: str) -> str:
    taken = {name for text in program for name in parse(text).binds | parse(text).reads}
    names = (wanted if number == 1 else f"{wanted}_{number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


def last_name(callee: str) -> str:
    """The name without its receiver, since `a.add` and `b.add` likely take the same arguments."""
    return re.sub(r"_\d+$", "", callee.rpartition(".")[2])


@lru_cache(maxsize=20_000)
def parse(text: str) -> Statement:
    if text == END:
        return Statement("end")
    try:
        return StatementParser(text).read(parse_node(text))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Statement("invalid")


def kind_of(node: ast.stmt) -> str:
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return "import"
    if isinstance(node, DEFINITIONS):
        return "definition"
    if isinstance(node, ast.Assign) and [type(each) for each in node.targets] == [ast.Name]:
        return "assignment"
    return "expression" if isinstance(node, ast.Expr) else "other"


class StatementParser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._lines = text.split("\n")
        self._statement = Statement("other")

    def read(self, node: ast.stmt) -> Statement:
        statement = self._statement
        statement.kind = "with" if is_with_header(self._text) else kind_of(node)
        self._visit(node)
        if isinstance(node, DEFINITIONS):
            statement.binds = {node.name}
        if isinstance(node, (ast.Expr, ast.Assign)):
            statement.value = self._text[slice(*self._span(node.value))]
        return statement

    def _offset(self, line: int, byte: int) -> int:
        before = sum(len(text) + 1 for text in self._lines[: line - 1])
        text = self._lines[line - 1]
        return before + (byte if text.isascii() else len(text.encode()[:byte].decode()))

    def _span(self, first: Positioned, last: Positioned | None = None) -> Span:
        last = last or first
        start = self._offset(first.lineno, first.col_offset)
        return Span(start, self._offset(last.end_lineno or 0, last.end_col_offset or 0))

    def _visit(self, node: ast.AST, callee: str = "", parameter: str | int = "") -> None:
        statement = self._statement
        if isinstance(node, ast.Name):
            (statement.reads if isinstance(node.ctx, ast.Load) else statement.binds).add(node.id)
        elif isinstance(node, ast.alias):
            statement.binds.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.JoinedStr):
            statement.reads |= {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
        elif not self._take_literal(node, callee, parameter):
            self._visit_parts(node)

    def _take_literal(self, node: ast.AST, callee: str, parameter: str | int) -> bool:
        if not isinstance(node, ast.expr):
            return False
        try:
            value = from_node(node)
        except NotData:
            return False
        self._statement.literals.append(Literal(self._span(node), value, callee, parameter))
        return True

    def _visit_parts(self, node: ast.AST) -> None:
        if isinstance(node, ast.Call):
            self._visit_call(node)
            return
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            self._statement.reads.add(node.target.id)
        elif isinstance(node, ast.List):
            self._add_item_list(node, [self._span(item) for item in node.elts])
        elif isinstance(node, ast.Dict) and all(node.keys):
            pairs = zip(filter(None, node.keys), node.values)
            self._add_item_list(node, [self._span(key, value) for key, value in pairs])
        for child in ast.iter_child_nodes(node):
            is_key = isinstance(node, ast.Subscript) and child is node.slice
            self._visit(child, SUBSCRIPT if is_key else "")

    def _add_item_list(self, node: ast.expr, items: list[Span]) -> None:
        self._statement.item_lists.append(ItemList(tuple(items), self._span(node).end - 1))

    def _visit_call(self, node: ast.Call) -> None:
        callee = self._text[slice(*self._span(node.func))]
        parameters: list[str | int] = [*range(len(node.args))]
        parameters += [keyword.arg or "**" for keyword in node.keywords]
        items = (*map(self._span, node.args), *map(self._span, node.keywords))
        closing = self._span(node).end - 1
        self._statement.item_lists.append(ItemList(items, closing, callee, tuple(parameters)))
        self._visit(node.func)
        values = [*node.args, *(keyword.value for keyword in node.keywords)]
        for parameter, value in zip(parameters, values):
            self._visit(value, callee, parameter)
