import type { Node } from 'web-tree-sitter';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { CERTAIN_BUG, LIKELY_BUG } from '../../rule.js';
import type { SyntaxRule } from '../rule.js';
import { contains } from '../surroundings.js';
import { JS } from './dialect.js';
import {
  callTaking,
  field,
  functionAround,
  isAsync,
  isField,
  methodOf,
  ownNodes,
  receiverOf,
  valuesOf,
} from './nodes.js';
import { asyncDefinitionOf, catchesItsErrors, givesPromise } from './promises.js';
import { valueBehind } from './values.js';

/** In an async function, where the writer could have waited. */
function isDroppedByForEach(node: Node): boolean {
  const callback = functionAround(node);
  const call = callback && callTaking(callback);
  return !!call && methodOf(call) === 'forEach' && isAsync(functionAround(call));
}

function isTried(node: Node): boolean {
  const attempt = closest(node, 'try_statement', ...JS.functions);
  return !!field(attempt, 'handler') && contains(field(attempt, 'body'), node);
}

export const FLOATING_PROMISE_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'floating-promise',
    title: 'Nothing waits for this call',
    harm: 'The code goes on before it has finished, and no `catch` here sees it fail. Add `await`, or `void` and a `.catch` if that is meant.',
    on: ['call_expression'],
    when: ({ node }) => {
      if (!givesPromise(node)) return false;
      const use = node.parent?.type;
      if (isField(node, 'body') && isDroppedByForEach(node)) return true;
      if (use !== 'expression_statement' && use !== 'return_statement') return false;
      if (catchesItsErrors(asyncDefinitionOf(node))) return false;
      const caller = functionAround(node);
      if (use === 'return_statement') return isAsync(caller) && isTried(node);
      if (isAsync(caller) || isTried(node) || isDroppedByForEach(node)) return true;
      // Callbacks, constructors and a script's last line have nobody to hand a promise to.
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
    lowers: ['async function save() {} function f() { save(); }'],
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
    title: 'An async callback is not waited for',
    harm: 'Use `for...of` with `await`, or `await Promise.all(items.map(...))`.',
    on: ['call_expression'],
    callee: /\.(?:forEach|map|filter|some|every|find|findIndex|findLast|sort)$/,
    when: ({ node }) => {
      const callback = valueBehind(valuesOf(node)[0]);
      if (!callback || !isAsync(callback)) return false;
      const method = methodOf(node);
      const use = node.parent?.type;
      if (method === 'map') {
        const isDropped = use === 'expression_statement' || use === 'await_expression';
        return isDropped && { severity: 'medium', message: '`map` gives a list of promises.' };
      }
      // Streams and cursors have methods of these names that do wait.
      if (/stream|cursor|readable/i.test(receiverOf(node)?.text ?? '')) return false;
      if (method !== 'forEach') {
        return { message: `\`${method}\` gets a promise, which always counts as true.` };
      }
      const isLast = !node.parent?.nextNamedSibling && use !== 'await_expression';
      if (isLast && catchesItsErrors(callback)) return false;
      const waits = ownNodes(callback, 'await_expression').length > 0;
      return waits && { severity: 'medium', message: '`forEach` returns before any has finished.' };
    },
    flags: [
      'users.filter(async (user) => await isActive(user))',
      'async function isActive(user) {} users.some(isActive)',
    ],
    lowers: [
      'users.forEach(async (user) => { await save(user); }); done()',
      'async function f() { await users.map(async (user) => save(user)); }',
    ],
    allows: [
      'async function f() { await Promise.all(users.map(async (user) => save(user))); }',
      'users.forEach((user) => pending.push(save(user)))',
    ],
  },
];
