import type { Node } from 'web-tree-sitter';
import { SCRIPT_FLOW } from '../../../../syntax/control-flow.js';
import { argumentsOf, closest, fieldText } from '../../../../syntax/nodes.js';

export const FUNCTIONS = SCRIPT_FLOW.functions;

/** Node types that do not change their operand's value. */
export const WRAPPERS = [
  'parenthesized_expression',
  'non_null_expression',
  'as_expression',
  'satisfies_expression',
];

export function partsOf(node: Node | null | undefined): Node[] {
  return (node?.namedChildren ?? []).filter(({ type }) => type !== 'comment');
}

export function unwrap(node: Node | null | undefined): Node | undefined {
  return node && WRAPPERS.includes(node.type) ? unwrap(partsOf(node)[0]) : (node ?? undefined);
}

/** The node with any parentheses and casts around it. */
export function withWrappers(node: Node): Node {
  const { parent } = node;
  return parent && WRAPPERS.includes(parent.type) ? withWrappers(parent) : node;
}

export function field(node: Node | null | undefined, name: string): Node | undefined {
  return unwrap(node?.childForFieldName(name));
}

export function isField(node: Node, name: string): boolean {
  return node.parent?.childForFieldName(name)?.id === node.id;
}

/** Builds a rule's `callee` pattern for functions, methods and constructors with these names. */
export function calleePattern(names: RegExp): RegExp {
  return new RegExp(`(?:^(?:new |await)?|\\.)(?:${names.source})(?:<.*>)?$`, names.flags);
}

export function functionCalledBy(call: Node | null | undefined): Node | undefined {
  const callee = field(call, 'function') ?? field(call, 'constructor');
  // The grammar reads `await f<T>()` as `(await f)<T>()`.
  return callee?.type === 'await_expression' ? partsOf(callee)[0] : callee;
}

/** The last name of the callee: the `query` of `db.query()` and of `query()`. */
export function methodOf(call: Node | null | undefined): string {
  const callee = functionCalledBy(call);
  return callee?.type === 'identifier' ? callee.text : fieldText(callee, 'property');
}

export function receiverOf(call: Node | null | undefined): Node | undefined {
  return field(functionCalledBy(call), 'object');
}

/** The start of a chain: `a` in `a.b[c].d()`. */
export function rootOf(node: Node): Node {
  const inner = field(node, 'object') ?? functionCalledBy(node);
  return inner ? rootOf(inner) : node;
}

/** A call's arguments. A tagged template has none, since its tag decides how values are used. */
export function valuesOf(call: Node | null | undefined): Node[] {
  return field(call, 'arguments')?.type === 'arguments' ? argumentsOf(call) : [];
}

/** The call that the node is passed to. */
export function callReceiving(node: Node): Node | undefined {
  const list = withWrappers(node).parent;
  return list?.type === 'arguments' ? (list.parent ?? undefined) : undefined;
}

/** The method call whose receiver is the node: for `a`, the whole of `a.b()`. */
export function methodCallOn(node: Node): Node | undefined {
  const member = withWrappers(node).parent;
  if (member?.type !== 'member_expression' || !isField(member, 'function')) return undefined;
  return member.parent ?? undefined;
}

export function stringOf(node: Node | null | undefined): string | undefined {
  const isPlain = node?.type === 'template_string' && !node.text.includes('${');
  return node && (isPlain || node.type === 'string') ? node.text.slice(1, -1) : undefined;
}

/** The name that a pair, a method, an attribute or an assignment sets. */
export function keyOf(node: Node): string {
  const target = field(node, 'key') ?? field(node, 'left') ?? field(node, 'name') ?? node;
  const key = field(target, 'property') ?? field(target, 'index') ?? target;
  return stringOf(key) ?? key.text;
}

/** The value that an object literal gives to one of these keys. */
export function propertyOf(object: Node | undefined, ...keys: string[]): Node | undefined {
  if (object?.type !== 'object') return undefined;
  const property = partsOf(object).find((part) => keys.includes(keyOf(part)));
  return field(property, 'value') ?? property;
}

export function isFunction(node: Node | null | undefined): boolean {
  return FUNCTIONS.includes(node?.type ?? '');
}

export function functionAround(node: Node): Node | undefined {
  return closest(node.parent, ...FUNCTIONS);
}

export function isAsync(node: Node | null | undefined): boolean {
  return isFunction(node) && (node?.children ?? []).some(({ type }) => type === 'async');
}

export function parametersOf(definition: Node | undefined): Node[] {
  const only = field(definition, 'parameter');
  return only ? [only] : partsOf(field(definition, 'parameters'));
}

/** A parameter's name, without its type or default. */
export function nameOf(parameter: Node | undefined): string {
  return (field(parameter, 'pattern') ?? field(parameter, 'left') ?? parameter)?.text ?? '';
}

/** The descendants of one type that belong to the function itself, not to a nested function. */
export function ownDescendants(definition: Node, type: string): Node[] {
  return definition
    .descendantsOfType(type)
    .filter((node) => functionAround(node)?.id === definition.id);
}

export function returnsOf(definition: Node): Node[] {
  const body = field(definition, 'body');
  if (body?.type !== 'statement_block') return body ? [body] : [];
  return ownDescendants(definition, 'return_statement').flatMap(partsOf);
}

/** Whether the node is used only for its truthiness. */
export function isCondition(node: Node): boolean {
  const outer = withWrappers(node);
  const { parent } = outer;
  if (!parent) return false;
  const operator = fieldText(parent, 'operator');
  if (operator === '&&' || operator === '||') return isCondition(parent);
  return operator === '!' || isField(outer, 'condition');
}

export function operatorOf(node: Node | null | undefined): string {
  return fieldText(node, 'operator');
}

export function sidesOf(node: Node): Node[] {
  return [field(node, 'left'), field(node, 'right')].filter((side) => side !== undefined);
}

/** Whether the node is the whole body of a callback to `find`, `filter` or a similar method. */
export function isPredicate(node: Node): boolean {
  const body = withWrappers(node);
  if (!body.parent || !isField(body, 'body')) return false;
  return /^(?:find|findIndex|filter|some|every)$/.test(methodOf(callReceiving(body.parent)));
}
