import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';
import { CERTAIN_BUG } from '../../rule.js';
import type { SyntaxRule } from '../rule.js';
import { apiOf } from './imports.js';
import {
  callOn,
  callTaking,
  field,
  isAsync,
  isCondition,
  isField,
  isPredicate,
  methodOf,
  operatorOf,
  valuesOf,
  wrapped,
} from './nodes.js';
import { givesPromise, likelyGivesPromise } from './promises.js';
import { usesOf, valueBehind } from './values.js';

const NEEDS_VALUE =
  /^(?:JSON\.(?:parse|stringify)|Object\.(?:keys|values|entries)|Number|String|parse(?:Int|Float)|res\.(?:status\(\)\.)?(?:json|send))$/;

/** The call itself, or else the variable that holds it, unless that is ever waited for. */
function usesOfPromise(call: Node): Node[] {
  const holder = wrapped(call).parent;
  const name = holder?.type === 'variable_declarator' && field(holder, 'name');
  if (!name || valueBehind(name)?.id !== call.id) return [call];
  const uses = usesOf(name);
  return uses.some(isSettled) ? [] : uses;
}

/** A query that has not run yet has methods of its own, such as `lean`. */
function needsRow(query: Node): boolean {
  return needsResult(query) && !callOn(query);
}

function mapsToPromises(call: Node): boolean {
  return methodOf(call) === 'map' && isAsync(valuesOf(call)[0]);
}

function needsItems(promises: Node): boolean {
  const next = callOn(promises);
  if (!next) return isSentAsData(promises);
  return (
    /^(?:filter|reduce|join|sort|some|every|includes)$/.test(methodOf(next)) &&
    !/await|then|Promise/.test(fieldText(next, 'arguments'))
  );
}

function needsResult(promise: Node): boolean {
  const node = wrapped(promise);
  const { parent } = node;
  if (isCondition(node) || isPredicate(node)) return true;
  switch (parent?.type) {
    case 'member_expression':
      return (
        node.id === promise.id &&
        !/^(?:then|catch|finally|constructor)$/.test(fieldText(parent, 'property')) &&
        !isField(parent, 'left')
      );
    case 'binary_expression':
      if (/^[!=]=/.test(operatorOf(parent))) return hasLiteralSide(parent);
      return /^[-+*/%<>]/.test(operatorOf(parent));
    case 'variable_declarator':
      return field(parent, 'name')?.type !== 'identifier';
    case 'for_in_statement':
    case 'subscript_expression':
    case 'spread_element':
    case 'augmented_assignment_expression':
      return !/^(?:\?\?|\|\||&&)=$/.test(operatorOf(parent));
    case 'template_substitution':
      return !parent.parent || !isField(parent.parent, 'arguments');
    default:
      return isSentAsData(node);
  }
}

function hasLiteralSide(comparison: Node): boolean {
  return comparison.namedChildren.some(({ type }) =>
    /^(?:string|number|true|false|null)$/.test(type),
  );
}

function isSentAsData(node: Node): boolean {
  const holder = node.parent?.type === 'pair' ? node.parent.parent : node.parent;
  const call = callTaking(holder?.type === 'object' ? holder : node);
  if (!call || !NEEDS_VALUE.test(apiOf(call))) return false;
  return holder?.type !== 'object' || !apiOf(call).startsWith('Object');
}

function isSettled(use: Node): boolean {
  const { parent } = wrapped(use);
  return (
    parent?.type === 'await_expression' ||
    /^(?:then|catch|finally)$/.test(fieldText(parent, 'property'))
  );
}

export const MISSING_AWAIT_RULES: readonly SyntaxRule[] = [
  {
    ...CERTAIN_BUG,
    id: 'missing-await',
    title: 'A promise is used as its result',
    harm: 'A promise always counts as true, and has none of the fields of its result. Add `await`.',
    on: ['call_expression'],
    when: ({ node }) => {
      if (givesPromise(node)) return usesOfPromise(node).some(needsResult);
      if (likelyGivesPromise(node)) return usesOfPromise(node).some(needsRow) && 'medium';
      return mapsToPromises(node) && usesOfPromise(node).some(needsItems) && 'medium';
    },
    flags: [
      'async function isActive(user) {} users.filter((user) => isActive(user))',
      'async function isAdmin(user) {} function f(user) { if (isAdmin(user)) allow(); }',
      'const load = async () => ({}); async function f() { const user = load(); return user.name; }',
      'class C { async count() {} total() { return this.count() + 1; } }',
      "async function f(a, b) { const ok = bcrypt.compare(a, b); if (!ok) throw new Error('no'); }",
      'async function f(url) { const response = await fetch(url); const { id } = response.json(); }',
      "import { readFile } from 'node:fs/promises'; JSON.parse(readFile(path))",
    ],
    lowers: [
      'async function f(id) { const user = User.findById(id); return user.name; }',
      'function f(ids) { const sizes = ids.map(async (id) => sizeOf(id)); return sizes.join(); }',
    ],
    allows: [
      'async function f(id) { const query = User.findById(id); return query.lean(); }',
      'async function isAdmin(user) {} async function f(user) { if (await isAdmin(user)) allow(); }',
      'async function load() {} async function f() { const a = load(); const b = load(); await Promise.all([a, b]); }',
      'async function load() {} let pending; function f() { if (!pending) pending = load(); return pending; }',
      'async function load() {} function f(load) { return load().name; }',
      'async function* lines() {} lines().next()',
    ],
  },
];
