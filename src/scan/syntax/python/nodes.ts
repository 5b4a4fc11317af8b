import type { Node } from 'web-tree-sitter';
import { closest } from '../../../syntax/nodes.js';

/** The function that holds the node, or else the module. */
export function scopeOf(node: Node): Node {
  return closest(node.parent, 'function_definition') ?? node.tree.rootNode;
}

/** The simple statement that holds the node. */
export function statementOf(node: Node): Node {
  return closest(node, 'expression_statement', 'return_statement', 'raise_statement') ?? node;
}

/** The call of which the node is the callee. */
export function callOf(node: Node): Node | undefined {
  return node.parent?.childForFieldName('function')?.id === node.id ? node.parent : undefined;
}

/** The value of the first argument of the call that holds the node. */
export function firstArgument(node: Node): Node | undefined {
  const values = closest(node, 'call')?.childForFieldName('arguments')?.namedChildren ?? [];
  const first = values.find((value) => value.type !== 'comment');
  return first?.type === 'keyword_argument' ? (first.lastNamedChild ?? first) : first;
}

/** Every mention of a name in a scope. */
export function usesOf(name: string, scope: Node): Node[] {
  return scope.descendantsOfType('identifier').filter((identifier) => identifier.text === name);
}

/** Inside `with pytest.raises(...)` or its like, where a fault is the point. */
export function isExpectedToRaise(node: Node): boolean {
  const block = closest(node, 'with_statement');
  if (!block) return false;
  const opening = block.namedChildren.find((child) => child.type === 'with_clause')?.text ?? '';
  if (/raises|warns/i.test(opening)) return true;
  return block.parent !== null && isExpectedToRaise(block.parent);
}
