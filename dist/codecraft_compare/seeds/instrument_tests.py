"""Rewrites test code so that every operation on an object goes through the step recorder."""

from __future__ import annotations

import ast
from typing import NamedTuple, Union

Accessor = Union[ast.Attribute, ast.Subscript]
Block = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef]

RECORDER_NAME = "__recorder__"
#: These functions look at their caller's frame, so calls to them are not rewritten.
FRAME_READERS = {"super", "locals", "globals", "vars", "dir", "eval", "exec", "namedtuple"}


class Definition(NamedTuple):
    """A function, class, lambda or generator of the tests, which a program can repeat as it is."""

    #: Empty for an expression.
    name: str
    source: str
    free_names: tuple[str, ...]
    is_decorated: bool


def free_names(node: ast.AST) -> tuple[str, ...]:
    parts = list(ast.walk(node))
    names = [part for part in parts if isinstance(part, ast.Name)]
    bound = {name.id for name in names if not isinstance(name.ctx, ast.Load)}
    bound |= {part.arg for part in parts if isinstance(part, ast.arg)}
    bound |= {getattr(part, "name", None) or "" for part in parts}
    return tuple(sorted({name.id for name in names} - bound))


def is_mangled(name: str) -> bool:
    return name.startswith("__") and not name.endswith("__")


def hook(
    method: str, *arguments: ast.expr | str | int, keywords: list[ast.keyword] | None = None
) -> ast.Call:
    nodes = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments]
    function = ast.Attribute(ast.Name(RECORDER_NAME, ast.Load()), method, ast.Load())
    return ast.Call(function, nodes, keywords or [])


class Operands:
    """Turns `a[i] + 1` into the template `_0 + _1` and its operands."""

    def __init__(self, instrumenter: Instrumenter) -> None:
        self._instrumenter = instrumenter
        self.nodes: list[ast.expr] = []

    def take(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Slice):
            return ast.Slice(*(it and self.take(it) for it in (node.lower, node.upper, node.step)))
        if isinstance(node, ast.Tuple) and any(isinstance(it, ast.Slice) for it in node.elts):
            return ast.Tuple([self.take(item) for item in node.elts], ast.Load())
        self.nodes.append(self._instrumenter.visit(node))
        return ast.Name(f"_{len(self.nodes) - 1}", ast.Load())

    def accessor(self, node: Accessor) -> ast.expr:
        owner = self.take(node.value)
        if isinstance(node, ast.Attribute):
            return ast.Attribute(owner, node.attr, ast.Load())
        return ast.Subscript(owner, self.take(node.slice), ast.Load())

    def evaluation(self, shape: ast.expr) -> ast.expr:
        return hook("evaluate", ast.unparse(shape), *self.nodes)

    def assignment(self, accessor: Accessor, sign: str, value: ast.expr) -> ast.stmt:
        template = f"{ast.unparse(self.accessor(accessor))} {sign} {ast.unparse(self.take(value))}"
        return ast.Expr(hook("execute", template, *self.nodes))


def single_accessor(*nodes: ast.expr) -> Accessor | None:
    """The single attribute or subscript, unless its name is mangled inside its class."""
    node = nodes[0] if len(nodes) == 1 else None
    if isinstance(node, ast.Attribute) and not is_mangled(node.attr):
        return node
    return node if isinstance(node, ast.Subscript) else None


class Instrumenter(ast.NodeTransformer):
    def __init__(self, definitions: list[Definition]) -> None:
        self._definitions = definitions
        self._is_in_class = False

    def _leave_alone(self, node: ast.AST) -> ast.AST:
        """A pattern only looks like an expression, and an annotation need not be evaluated."""
        return node

    visit_MatchValue = visit_MatchClass = visit_MatchMapping = _leave_alone
    visit_arg = visit_JoinedStr = _leave_alone

    def _define(self, node: Block | ast.expr) -> int:
        is_decorated = bool(getattr(node, "decorator_list", None))
        name, source = getattr(node, "name", ""), ast.unparse(node).strip()
        self._definitions.append(Definition(name, source, free_names(node), is_decorated))
        return len(self._definitions) - 1

    def _visit_definition(self, node: Block) -> list[ast.stmt]:
        is_skipped = self._is_in_class or node.name.lower().startswith("test")
        number = None if is_skipped else self._define(node)
        was_in_class, self._is_in_class = self._is_in_class, isinstance(node, ast.ClassDef)
        self.generic_visit(node)
        self._is_in_class = was_in_class
        if number is None:
            return [node]
        return [node, ast.Expr(hook("define", number, ast.Name(node.name, ast.Load())))]

    visit_FunctionDef = visit_AsyncFunctionDef = visit_ClassDef = _visit_definition

    def _visit_inline_definition(self, node: ast.expr) -> ast.expr:
        number = self._define(node)
        self.generic_visit(node)
        return hook("define", number, node)

    visit_Lambda = visit_GeneratorExp = _visit_inline_definition

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        if isinstance(node.value, ast.Call):
            return ast.Expr(self.visit_Call(node.value, is_discarded=True))
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call, *, is_discarded: bool = False) -> ast.expr:
        callee = node.func
        if isinstance(callee, ast.Name) and callee.id in FRAME_READERS:
            return node
        arguments = [self.visit(argument) for argument in node.args]
        keywords = [self.visit(keyword) for keyword in node.keywords]
        if isinstance(callee, ast.Attribute) and single_accessor(callee):
            method = (self.visit(callee.value), callee.attr)
            return hook("call_method", is_discarded, *method, *arguments, keywords=keywords)
        return hook("call", is_discarded, self.visit(callee), *arguments, keywords=keywords)

    def visit_Await(self, node: ast.Await) -> ast.expr:
        return ast.Await(hook("wait_for", self.visit(node.value)))

    def _visit_accessor(self, node: Accessor) -> ast.AST:
        if not single_accessor(node) or not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        operands = Operands(self)
        return operands.evaluation(operands.accessor(node))

    visit_Attribute = visit_Subscript = _visit_accessor

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        operands = Operands(self)
        left, right = operands.take(node.left), operands.take(node.right)
        return operands.evaluation(ast.BinOp(left, node.op, right))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        operands = Operands(self)
        return operands.evaluation(ast.UnaryOp(node.op, operands.take(node.operand)))

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if len(node.ops) > 1 or isinstance(node.ops[0], (ast.Is, ast.IsNot)):
            return self.generic_visit(node)
        operands = Operands(self)
        left, right = operands.take(node.left), operands.take(node.comparators[0])
        return operands.evaluation(ast.Compare(left, node.ops, [right]))

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        accessor = single_accessor(*node.targets)
        if not accessor:
            return self.generic_visit(node)
        return Operands(self).assignment(accessor, "=", node.value)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        node.value = node.value and self.visit(node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        sign = ast.unparse(ast.BinOp(ast.Constant(0), node.op, ast.Constant(0))).strip("0 ")
        if isinstance(node.target, ast.Name):
            current = ast.Name(node.target.id, ast.Load())
            return ast.Assign([node.target], hook("update", sign, current, self.visit(node.value)))
        accessor = single_accessor(node.target)
        return Operands(self).assignment(accessor, f"{sign}=", node.value) if accessor else node

    def visit_Delete(self, node: ast.Delete) -> ast.stmt:
        accessor = single_accessor(*node.targets)
        if not accessor:
            return node
        operands = Operands(self)
        template = f"del {ast.unparse(operands.accessor(accessor))}"
        return ast.Expr(hook("execute", template, *operands.nodes))

    def visit_With(self, node: ast.With) -> ast.stmt:
        self.generic_visit(node)
        for item in node.items:
            item.context_expr = hook("enter", item.context_expr)
        return node

    def visit_For(self, node: ast.For) -> ast.stmt:
        self.generic_visit(node)
        node.iter = hook("iterate", node.iter)
        return node
