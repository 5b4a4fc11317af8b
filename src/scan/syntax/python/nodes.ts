import type { Node } from 'web-tree-sitter';
import { argumentsOf, closest, fieldText } from '../../../syntax/nodes.js';

/** The function that contains the node, or else the module. */
export function scopeOf(node: Node): Node {
  return closest(node.parent, 'function_definition') ?? node.tree.rootNode;
}

/** The simple statement that contains the node. */
export function statementOf(node: Node): Node {
  return closest(node, 'expression_statement', 'return_statement', 'raise_statement') ?? node;
}

export function callWithCallee(node: Node): Node | undefined {
  return node.parent?.childForFieldName('function')?.id === node.id ? node.parent : undefined;
}

/** The value of the first argument of the call that contains the node. */
export function firstArgument(node: Node): Node | undefined {
  const [first] = argumentsOf(closest(node, 'call'));
  return first?.type === 'keyword_argument' ? (first.lastNamedChild ?? first) : first;
}

export function usesOf(name: string, scope: Node): Node[] {
  return scope.descendantsOfType('identifier').filter((identifier) => identifier.text === name);
}

/** Whether the node is inside `with pytest.raises(...)` or similar, where an error is intended. */
export function isExpectedToRaise(node: Node): boolean {
  const block = closest(node, 'with_statement');
  if (!block) return false;
  const opening = block.namedChildren.find((child) => child.type === 'with_clause')?.text ?? '';
  if (/raises|warns/i.test(opening)) return true;
  return block.parent !== null && isExpectedToRaise(block.parent);
}

export function decoratorsOf(definition: Node | null | undefined): string[] {
  if (definition?.parent?.type !== 'decorated_definition') return [];
  return definition.parent.namedChildren.slice(0, -1).map(({ text }) => text);
}

/** The decorator that registers a function as a web route. */
export function routeOf(definition: Node | null | undefined): string | undefined {
  const route = /^@[\w.]+\.(?:route\(|(?:get|post|put|patch|delete)\(\s*["'](?:\/|["']))/;
  return decoratorsOf(definition).find((decorator) => route.test(decorator));
}

export function keywordArgument(call: Node, name: string): Node | undefined {
  const argument = argumentsOf(call).find(
    (each) => each.type === 'keyword_argument' && fieldText(each, 'name') === name,
  );
  return argument?.childForFieldName('value') ?? undefined;
}

/** The receiver of a call: `a.b` in `a.b.c()`. */
export function receiverOf(call: Node): Node | undefined {
  return call.childForFieldName('function')?.childForFieldName('object') ?? undefined;
}

export function isAsync(definition: Node | undefined): boolean {
  return definition?.firstChild?.type === 'async';
}

/** Whether the node runs as part of a coroutine, and not in a lambda or a function inside one. */
export function isInCoroutine(node: Node): boolean {
  return isAsync(closest(node, 'function_definition', 'lambda'));
}

/** Whether the node is used only as a boolean, by an `if`, a `while`, an `assert` or a `not`. */
export function isCondition(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (/^(?:boolean_operator|parenthesized_expression)$/.test(parent.type))
    return isCondition(parent);
  if (parent.type === 'conditional_expression') return parent.namedChild(1)?.id === node.id;
  const tests = /^(?:(?:if|while|assert)_statement|(?:el)?if_clause|not_operator)$/;
  return tests.test(parent.type) && parent.firstNamedChild?.id === node.id;
}

/** A conditional's branches, without a validated one: `x if x in ALLOWED else y` gives `y`. */
export function uncheckedBranchesOf(conditional: Node): (Node | null)[] {
  const { firstNamedChild: value, lastNamedChild: otherwise } = conditional;
  const isAllowed = conditional.namedChild(1)?.text.startsWith(`${value?.text} in `);
  return isAllowed ? [otherwise] : [value, otherwise];
}
