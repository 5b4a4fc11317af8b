import type { Node } from 'web-tree-sitter';
import type { NodeFinder } from '../../node-index.js';
import { fieldText, linesOfNode } from '../../nodes.js';
import { aliasOf } from '../module-facts.js';
import { bind, type Scope, scopeAt, scopesUpFrom } from '../scopes.js';
import { isClassScope, nameSetBy, referenceOf } from './references.js';

const ASSIGNMENTS = [
  'assignment',
  'augmented_assignment',
  'for_statement',
  'for_in_clause',
  'as_pattern_target',
  'named_expression',
];
/** Any name in one of these may be bound by it, and not only in its own scope. */
const WIDE_BINDERS = ['global_statement', 'nonlocal_statement', 'case_pattern'];
const TYPE_ALIASES = ['type_alias_statement'];
export const BINDERS = [...ASSIGNMENTS, ...WIDE_BINDERS, ...TYPE_ALIASES];

/** Binds every assigned name in its scope. Returns the attributes that are set on other objects. */
export function bindAssignments(top: Scope, find: NodeFinder): Set<string> {
  const root = top.node;
  const patched = find(ASSIGNMENTS).flatMap((node) => {
    const target = node.childForFieldName('left') ?? node.firstNamedChild ?? node;
    return bindTarget(target, node, scopeAt(top, node));
  });
  for (const node of find(TYPE_ALIASES)) {
    bind(scopeAt(top, node), /^type\s+(\w+)/.exec(node.text)?.[1] ?? '', node);
  }
  for (const node of find(WIDE_BINDERS)) {
    for (const { text } of node.descendantsOfType('identifier')) {
      for (const scope of scopesUpFrom(scopeAt(top, node))) bind(scope, text, node);
    }
  }
  const calls = root.text.includes('setattr(') ? root.descendantsOfType('call') : [];
  return new Set([...patched, ...calls.flatMap((call) => nameSetBy(call) ?? [])]);
}

function bindTarget(target: Node, statement: Node, scope: Scope): string[] {
  if (target.type === 'subscript') return [];
  if (target.type === 'attribute') {
    const name = fieldText(target, 'attribute');
    const isOwn = /^(self|cls)$/.test(fieldText(target, 'object'));
    const owner = isOwn && scopesUpFrom(scope).find(isClassScope);
    if (owner) bind(owner, name, statement);
    return owner ? [] : [name];
  }
  if (target.type === 'identifier') {
    bind(scope, target.text, statement, () => {
      const isPlain = statement.type === 'assignment' && statement.firstChild?.id === target.id;
      const value = isPlain ? statement.childForFieldName('right') : null;
      return aliasOf(referenceOf(value, scope), linesOfNode(statement));
    });
  }
  return target.namedChildren.flatMap((part) => bindTarget(part, statement, scope));
}
