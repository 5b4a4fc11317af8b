import type { Node } from 'web-tree-sitter';
import { groupBy } from '../../../core/group-by.js';
import { memoize } from '../../../core/memoize.js';
import { indexNodes } from '../../node-index.js';
import { argumentsOf, contains, fieldText, linesOfNode, withoutComments } from '../../nodes.js';
import { type CallArguments, type Reference, type Use, withSteps } from '../module-facts.js';
import { type Scope, scopeAt } from '../scopes.js';
import { importedNames, keyOf, loadedBy, referenceOf, stringValue } from './references.js';

type PossibleUse = Pick<Use, 'call' | 'isTypeOnly'> & { node: Node; reference?: Reference };

const CALLS = ['call_expression', 'new_expression'];
const MEMBERS = ['member_expression', 'nested_type_identifier'];
const IMPORTS = ['import_statement', 'export_statement'];
const EXPECTS_ERROR = /\b(throws|rejects|[tT]o\.?[tT]hrow\w*)\b/;

export function readUses(top: Scope): Use[] {
  const root = top.node;
  const find = indexNodes(root, [...CALLS, ...MEMBERS, ...IMPORTS]);
  const calls = find(CALLS);
  const guards = EXPECTS_ERROR.test(root.text) ? calls.filter(expectsError) : [];
  const all: PossibleUse[] = [
    ...find(IMPORTS).flatMap(usesOfImport),
    ...find(MEMBERS).map((node) => ({
      node,
      reference: referenceOf(node, scopeAt(top, node)),
      isTypeOnly: node.type === 'nested_type_identifier',
    })),
    ...calls.flatMap((node) => usesOfCall(node, scopeAt(top, node))),
    ...usesOfPatterns(top),
  ];
  return all.flatMap(({ node, reference, ...rest }) =>
    reference && !guards.some((guard) => contains(guard, node))
      ? [{ reference, line: linesOfNode(node).line, ...rest }]
      : [],
  );
}

function usesOfImport(statement: Node): PossibleUse[] {
  const module = stringValue(statement.childForFieldName('source'));
  const isAllTypes = /^\w+\s+type\b/.test(statement.text);
  const names = module ? namesTakenBy(statement, module) : importedNames(statement);
  if (module && names.length === 0) return [{ node: statement, reference: { module, steps: [] } }];
  return names.map(({ node, target }) => ({
    node,
    reference: target,
    isTypeOnly: isAllTypes || /^type\s/.test(node.text),
  }));
}

function usesOfCall(node: Node, scope: Scope): PossibleUse[] {
  const callee = node.childForFieldName('function') ?? node.childForFieldName('constructor');
  const called = referenceOf(callee, scope);
  const reference = callee?.type === 'super' ? withSteps(called, 'constructor') : called;
  return [
    { node, reference, call: reference && callArguments(node) },
    { node, reference: loadedBy(node, 'require') ?? loadedBy(node, 'import') },
  ];
}

/** Taking a property that is not there does no harm if it has a default or is never used. */
function usesOfPatterns(top: Scope): PossibleUse[] {
  const usedNames = memoize(() => {
    const nodes = top.node.descendantsOfType(['identifier', 'shorthand_property_identifier']);
    return groupBy(nodes, ({ text }) => text);
  });
  const isUsed = (part: Node): boolean => {
    const variable = part.childForFieldName('value') ?? part;
    return (
      usedNames()
        .get(variable.text)
        ?.some(({ id }) => id !== variable.id) ?? false
    );
  };
  return top.node.descendantsOfType('variable_declarator').flatMap((declarator) => {
    const pattern = declarator.childForFieldName('name');
    if (pattern?.type !== 'object_pattern') return [];
    const source = referenceOf(declarator.childForFieldName('value'), scopeAt(top, declarator));
    const parts = source ? pattern.namedChildren.filter(isUsed) : [];
    return parts.map((node) => ({ node, reference: withSteps(source, keyOf(node) ?? '') }));
  });
}

function namesTakenBy(statement: Node, module: string) {
  if (statement.type === 'import_statement') return importedNames(statement);
  return statement
    .descendantsOfType('export_specifier')
    .map((node) => ({ node, target: { module, steps: [keyOf(node) ?? 'default'] } }));
}

function expectsError(call: Node): boolean {
  return EXPECTS_ERROR.test(fieldText(call, 'function').slice(-40));
}

function callArguments(call: Node): CallArguments | undefined {
  if (call.childForFieldName('arguments')?.type === 'template_string') return undefined;
  const all = argumentsOf(call);
  const written = all.filter(({ type }) => type !== 'spread_element');
  const positionals = written.map((node) => {
    const keys = node.type === 'object' ? withoutComments(node.namedChildren).map(keyOf) : [];
    return keys.length > 0 && keys.every((key) => key !== undefined) ? { keys } : {};
  });
  return { positionals, keywords: [], hasSpread: written.length < all.length };
}
