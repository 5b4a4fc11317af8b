"""Rewrites test code so that whatever it does to an object goes through the journal."""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

JOURNAL = "__journal__"
#: These look at their caller's frame.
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


def hook(method: str, *arguments: Any, keywords: list[ast.keyword] | None = None) -> ast.Call:
    nodes = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments]
    function = ast.Attribute(ast.Name(JOURNAL, ast.Load()), method, ast.Load())
    return ast.Call(function, nodes, keywords or [])


class Operands:
    """Turns `a[i] + 1` into the template `_0 + _1` and its operands."""

    def __init__(self, instrumenter: Instrumenter) -> None:
        self._instrumenter = instrumenter
        self.nodes: list[ast.expr] = []

    def take(self, node: Any) -> Any:
        if node is None:
            return None
        if isinstance(node, ast.Slice):
            return ast.Slice(self.take(node.lower), self.take(node.upper), self.take(node.step))
        if isinstance(node, ast.Tuple) and any(isinstance(it, ast.Slice) for it in node.elts):
            return ast.Tuple([self.take(item) for item in node.elts], ast.Load())
        self.nodes.append(self._instrumenter.visit(node))
        return ast.Name(f"_{len(self.nodes) - 1}", ast.Load())

    def place(self, node: ast.Attribute | ast.Subscript) -> str:
        owner = self.take(node.value)
        if isinstance(node, ast.Attribute):
            return ast.unparse(ast.Attribute(owner, node.attr, ast.Load()))
        return ast.unparse(ast.Subscript(owner, self.take(node.slice), ast.Load()))


def is_place(node: ast.AST) -> bool:
    is_attribute = isinstance(node, ast.Attribute) and not is_mangled(node.attr)
    return is_attribute or isinstance(node, ast.Subscript)


class Instrumenter(ast.NodeTransformer):
    def __init__(self, definitions: list[Definition]) -> None:
        self._definitions = definitions
        self._is_in_class = False

    def visit(self, node: ast.AST) -> Any:
        # A pattern only looks like an expression, and the others need not be evaluated.
        if type(node).__name__.startswith("MatchV") or isinstance(node, (ast.arg, ast.JoinedStr)):
            return node
        if type(node).__name__ in ("MatchClass", "MatchMapping"):
            return node
        result = super().visit(node)
        return result if isinstance(result, list) else ast.copy_location(result, node)

    def _define(self, node: Any) -> int:
        is_decorated = bool(getattr(node, "decorator_list", None))
        name, source = getattr(node, "name", ""), ast.unparse(node).strip()
        self._definitions.append(Definition(name, source, free_names(node), is_decorated))
        return len(self._definitions) - 1

    def _visit_definition(self, node: Any) -> list[ast.stmt]:
        is_skipped = self._is_in_class or node.name.lower().startswith("test")
        number = None if is_skipped else self._define(node)
        was_in_class, self._is_in_class = self._is_in_class, isinstance(node, ast.ClassDef)
        self.generic_visit(node)
        self._is_in_class = was_in_class
        if number is None:
            return [node]
        notice = ast.Expr(hook("define", number, ast.Name(node.name, ast.Load())))
        return [node, ast.copy_location(notice, node)]

    visit_FunctionDef = visit_AsyncFunctionDef = visit_ClassDef = _visit_definition

    def _visit_inline_definition(self, node: Any) -> ast.expr:
        return hook("define", self._define(node), self.generic_visit(node))

    visit_Lambda = visit_GeneratorExp = _visit_inline_definition

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        if isinstance(node.value, ast.Call):
            return ast.Expr(self.visit_Call(node.value, is_discarded=True))
        return ast.Expr(self.visit(node.value))

    def visit_Call(self, node: ast.Call, *, is_discarded: bool = False) -> Any:
        callee = node.func
        if isinstance(callee, ast.Name) and callee.id in FRAME_READERS:
            return node
        arguments = [self.visit(argument) for argument in node.args]
        keywords = [self.visit(keyword) for keyword in node.keywords]
        if isinstance(callee, ast.Attribute) and is_place(callee):
            owner = self.visit(callee.value)
            return hook(
                "call_method", is_discarded, owner, callee.attr, *arguments, keywords=keywords
            )
        return hook("call", is_discarded, self.visit(callee), *arguments, keywords=keywords)

    def visit_Await(self, node: ast.Await) -> ast.expr:
        return ast.Await(hook("wait_for", self.visit(node.value)))

    def _visit_place(self, node: Any) -> Any:
        if not is_place(node) or not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        operands = Operands(self)
        return hook("evaluate", operands.place(node), *operands.nodes)

    visit_Attribute = visit_Subscript = _visit_place

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        operands = Operands(self)
        shape = ast.BinOp(operands.take(node.left), node.op, operands.take(node.right))
        return hook("evaluate", ast.unparse(shape), *operands.nodes)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        operands = Operands(self)
        shape = ast.UnaryOp(node.op, operands.take(node.operand))
        return hook("evaluate", ast.unparse(shape), *operands.nodes)

    def visit_Compare(self, node: ast.Compare) -> Any:
        if len(node.ops) > 1 or isinstance(node.ops[0], (ast.Is, ast.IsNot)):
            return self.generic_visit(node)
        operands = Operands(self)
        shape = ast.Compare(
            operands.take(node.left), node.ops, [operands.take(node.comparators[0])]
        )
        return hook("evaluate", ast.unparse(shape), *operands.nodes)

    def visit_Assign(self, node: ast.Assign) -> Any:
        target: Any = node.targets[0]
        if len(node.targets) > 1 or not is_place(target):
            return self.generic_visit(node)
        operands = Operands(self)
        template = f"{operands.place(target)} = {operands.take(node.value).id}"
        return ast.Expr(hook("execute", template, *operands.nodes))

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        node.value = node.value and self.visit(node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        operands = Operands(self)
        operator = ast.unparse(ast.BinOp(ast.Constant(0), node.op, ast.Constant(0))).strip("0 ")
        if isinstance(node.target, ast.Name):
            current = ast.Name(node.target.id, ast.Load())
            return ast.Assign(
                [node.target], hook("update", operator, current, self.visit(node.value))
            )
        if not is_place(node.target):
            return node
        template = f"{operands.place(node.target)} {operator}= {operands.take(node.value).id}"
        return ast.Expr(hook("execute", template, *operands.nodes))

    def visit_Delete(self, node: ast.Delete) -> ast.stmt:
        target: Any = node.targets[0]
        if len(node.targets) > 1 or not is_place(target):
            return node
        operands = Operands(self)
        return ast.Expr(hook("execute", f"del {operands.place(target)}", *operands.nodes))

    def visit_With(self, node: ast.With) -> ast.stmt:
        self.generic_visit(node)
        for item in node.items:
            item.context_expr = hook("enter", item.context_expr)
        return node

    def visit_For(self, node: ast.For) -> ast.stmt:
        self.generic_visit(node)
        node.iter = hook("iterate", node.iter)
        return node
