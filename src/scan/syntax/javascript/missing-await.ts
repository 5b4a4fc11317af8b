import type { Node } from 'web-tree-sitter';
import { closest, contains, fieldText } from '../../../syntax/nodes.js';
import { CERTAIN_BUG, LIKELY_BUG } from '../../rule-description.js';
import type { SyntaxRule } from '../rule.js';
import { apiOf } from './analysis/imports.js';
import {
  callReceiving,
  FUNCTIONS,
  field,
  functionAround,
  isAsync,
  isCondition,
  isField,
  isPredicate,
  methodCallOn,
  methodOf,
  operatorOf,
  ownDescendants,
  receiverOf,
  valuesOf,
  withWrappers,
} from './analysis/nodes.js';
import {
  asyncDefinitionOf,
  catchesItsErrors,
  likelyReturnsPromise,
  returnsPromise,
} from './analysis/promises.js';
import { resolveValue, usesOf } from './analysis/resolve-values.js';

const NEEDS_VALUE =
  /^(?:JSON\.(?:parse|stringify)|Object\.(?:keys|values|entries)|Number|String|parse(?:Int|Float)|res\.(?:status\(\)\.)?(?:json|send))$/;

/** The call itself or, if it is assigned, its variable's uses. Empty if one of those awaits it. */
function usesOfPromise(call: Node): Node[] {
  const holder = withWrappers(call).parent;
  const name = holder?.type === 'variable_declarator' && field(holder, 'name');
  if (!name || resolveValue(name)?.id !== call.id) return [call];
  const uses = usesOf(name);
  return uses.some(isAwaitedOrChained) ? [] : uses;
}

/** A query that has not run yet has methods of its own, such as `lean`. */
function isUsedAsQueryResult(query: Node): boolean {
  return isUsedAsResult(query) && !methodCallOn(query);
}

function mapsToPromises(call: Node): boolean {
  return methodOf(call) === 'map' && isAsync(valuesOf(call)[0]);
}

function areUsedAsResults(promises: Node): boolean {
  const next = methodCallOn(promises);
  if (!next) return isSentAsData(promises);
  return (
    /^(?:filter|reduce|join|sort|some|every|includes)$/.test(methodOf(next)) &&
    !/await|then|Promise/.test(fieldText(next, 'arguments'))
  );
}

function isUsedAsResult(promise: Node): boolean {
  const node = withWrappers(promise);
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
  const call = callReceiving(holder?.type === 'object' ? holder : node);
  if (!call || !NEEDS_VALUE.test(apiOf(call))) return false;
  return holder?.type !== 'object' || !apiOf(call).startsWith('Object');
}

function isAwaitedOrChained(use: Node): boolean {
  const { parent } = withWrappers(use);
  return (
    parent?.type === 'await_expression' ||
    /^(?:then|catch|finally)$/.test(fieldText(parent, 'property'))
  );
}

/** Detects a `forEach` callback inside an async function, which could have awaited the call. */
function isDroppedByForEach(node: Node): boolean {
  const callback = functionAround(node);
  const call = callback && callReceiving(callback);
  return !!call && methodOf(call) === 'forEach' && isAsync(functionAround(call));
}

function isInTryBlock(node: Node): boolean {
  const attempt = closest(node, 'try_statement', ...FUNCTIONS);
  return !!field(attempt, 'handler') && contains(field(attempt, 'body'), node);
}

export const AWAIT_RULES: readonly SyntaxRule[] = [
  {
    ...CERTAIN_BUG,
    id: 'missing-await',
    title: 'Promise is used without `await`',
    harm: 'A promise is always truthy, and does not have the fields of its result. Add `await`.',
    check: (node) => {
      if (returnsPromise(node)) return usesOfPromise(node).some(isUsedAsResult);
      if (likelyReturnsPromise(node))
        return usesOfPromise(node).some(isUsedAsQueryResult) && 'medium';
      return mapsToPromises(node) && usesOfPromise(node).some(areUsedAsResults) && 'medium';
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
    downgrades: [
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
  {
    ...LIKELY_BUG,
    id: 'floating-promise',
    title: 'Promise is not awaited',
    harm: 'The code continues before the call finishes, and no `catch` here sees its errors. Add `await` or, if this is deliberate, `void` and a `.catch`.',
    check: (node) => {
      if (!returnsPromise(node)) return false;
      const use = node.parent?.type;
      if (isField(node, 'body') && isDroppedByForEach(node)) return true;
      if (use !== 'expression_statement' && use !== 'return_statement') return false;
      if (catchesItsErrors(asyncDefinitionOf(node))) return false;
      const caller = functionAround(node);
      if (use === 'return_statement') return isAsync(caller) && isInTryBlock(node);
      if (isAsync(caller) || isInTryBlock(node) || isDroppedByForEach(node)) return true;
      // Callbacks, constructors and top-level code have no caller to return a promise to.
      const name = fieldText(caller, 'name');
      return name !== '' && name !== 'constructor' && 'low';
    },
    flags: [
      'async function save() {} async function f(rows) { rows.forEach((row) => save(row)); }',
      'const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms)); async function f() { sleep(5); }',
      'async function save() {} async function f() { save(); return true; }',
      "const fs = require('fs').promises; async function f() { fs.writeFile(path, text); }",
      'async function save() {} async function f() { try { return save(); } catch { undo(); } }',
    ],
    downgrades: ['async function save() {} function f() { save(); }'],
    allows: [
      'async function save() {} async function f() { void save(); save().catch(log); return save(); }',
      'async function main() {} main()',
      'useEffect(() => { async function load() {} load(); })',
      'async function note() { try { await send(); } catch {} } async function f() { note(); }',
    ],
  },
  {
    ...CERTAIN_BUG,
    id: 'async-callback',
    title: 'Async callback is not awaited',
    harm: 'Use `for...of` with `await`, or `await Promise.all(items.map(...))`.',
    callee: /\.(?:forEach|map|filter|some|every|find|findIndex|findLast|sort)$/,
    check: (node) => {
      const callback = resolveValue(valuesOf(node)[0]);
      if (!callback || !isAsync(callback)) return false;
      const method = methodOf(node);
      const use = node.parent?.type;
      if (method === 'map') {
        const isDropped = use === 'expression_statement' || use === 'await_expression';
        return isDropped && { severity: 'medium', message: '`map` returns an array of promises.' };
      }
      // Streams and cursors have methods with these names that do await their callback.
      if (/stream|cursor|readable/i.test(receiverOf(node)?.text ?? '')) return false;
      if (method !== 'forEach') {
        return { message: `\`${method}\` receives a promise, which is always truthy.` };
      }
      const isLast = !node.parent?.nextNamedSibling && use !== 'await_expression';
      if (isLast && catchesItsErrors(callback)) return false;
      const waits = ownDescendants(callback, 'await_expression').length > 0;
      return (
        waits && {
          severity: 'medium',
          message: '`forEach` returns before any callback has finished.',
        }
      );
    },
    flags: [
      'users.filter(async (user) => await isActive(user))',
      'async function isActive(user) {} users.some(isActive)',
    ],
    downgrades: [
      'users.forEach(async (user) => { await save(user); }); done()',
      'async function f() { await users.map(async (user) => save(user)); }',
    ],
    allows: [
      'async function f() { await Promise.all(users.map(async (user) => save(user))); }',
      'users.forEach((user) => pending.push(save(user)))',
    ],
  },
];
