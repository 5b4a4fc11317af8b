// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code

import type { Node } from 'web-tree-sitter';
import { closest } from '../../../syntax/nodes.js';
import type { Loop } from '../flow/dialect.js';
import * as common from '../flow/kinds.js';
import { isPerItem, loopsAround, variesIn } from '../flow/loops.js';
import type { SyntaxRule } from '../rule.js';
import { isQuery } from './databases.js';
import { JS } from './dialect.js';
import { apiOf } from './imports.js';
import {
  callOn,
  field,
  isFunction,
  methodOf,
  ownNodes,
  partsOf,
  receiverOf,
  valuesOf,
  wrapped,
} from './nodes.js';
import { asyncDefinitionOf } from './promises.js';
import { isScript } from './scripts.js';

const REQUEST =
  /^(?:fetch|node-fetch|cross-fetch|undici\.\w+|(?:axios(?:\.create\(\))?|got|ky|superagent)(?:\.\w+)?|(?:.*\.)?(?:\w*(?:api|Api|API|http|Http)\w*|client)\.(?:get|post|put|patch|delete|request|fetch)\w*|(?:.*\.)?octokit\..*|fetchJson)$/;
const MOST_WRAPPER_STATEMENTS = 3;
const PAUSES = /\b(?:sleep|delay|wait|pause|throttle|setTimeout)\w*\(/;
const STOPS_EARLY = /\b(?:break|return)\b/;

/** Statements that are themselves the items have to run in order. */
function runsItem(call: Node, { item }: Loop): boolean {
  return (
    /^(?:query|exec|execute|raw|run)$/.test(methodOf(call)) &&
    !!item &&
    valuesOf(call)[0]?.text === item.text
  );
}

/** The call is a trip itself, or names a short function of this file that does little else. */
function reaches(call: Node, isTrip: (call: Node) => boolean): boolean {
  if (isTrip(call)) return true;
  const definition = asyncDefinitionOf(call);
  if (!definition || partsOf(field(definition, 'body')).length > MOST_WRAPPER_STATEMENTS)
    return false;
  return ownNodes(definition, 'call_expression').some(isTrip);
}

function isRequest(call: Node | undefined): boolean {
  if (call?.type !== 'call_expression') return false;
  return REQUEST.test(apiOf(call)) || isRequest(receiverOf(call));
}

function isAwaited(call: Node): boolean {
  return [wrapped(call).parent, field(call, 'function')].some(
    (node) => node?.type === 'await_expression',
  );
}

/** The per-item loop in which the whole of a chain of calls is waited for, or given a callback. */
function serialLoopAround(call: Node): Loop | undefined {
  const takesCallback = /^(?:query|execute|run|get|all|find\w+|then)$/.test(methodOf(call));
  const isCalledBack = takesCallback && isFunction(valuesOf(call).at(-1));
  const readsAtOnce = /\.prepare\(\)\.(?:get|all)$/.test(apiOf(call));
  if (!(isCalledBack || readsAtOnce || isAwaited(call)) || (callOn(call) && !readsAtOnce))
    return undefined;
  const loop = loopsAround(call, JS).find((candidate) => isPerItem(candidate, JS));
  if (!loop || PAUSES.test(loop.body?.text ?? '')) return undefined;
  if (readsAtOnce) return loop;
  // What `map` and `push` collect is started together, to be awaited as one.
  const isCollected = isCalledBack && methodOf(closest(call, 'arguments')?.parent) === 'push';
  return isCollected || /[mM]ap$/.test(methodOf(loop.node)) ? undefined : loop;
}

export const IO_IN_LOOP_RULES: readonly SyntaxRule[] = [
  {
    ...common.QUERY_IN_LOOP,
    on: ['call_expression'],
    when: ({ node, file }) => {
      const loop = serialLoopAround(node);
      if (!loop || isScript(file) || runsItem(node, loop)) return false;
      return reaches(node, isQuery) && variesIn(loop, node, JS);
    },
    flags: [
      'async function load(id) { return User.findById(id); } async function f(ids) { for (const id of ids) await load(id); }',
      "function f(ids) { return ids.map((id) => db.prepare('SELECT a FROM t WHERE id = ?').get(id)); }",
      "async function f(users) { for (const user of users) await db.query('SELECT a FROM t WHERE id = ?', [user.id]); }",
      'async function f(ids) { for (let i = 0; i < ids.length; i++) out.push(await User.findById(ids[i]).lean()); }',
      "async function f(ids) { for (const id of ids) await knex('t').where({ id }).first(); }",
      "function f(ids) { ids.forEach((id) => { db.get('SELECT a FROM t WHERE id = ?', id, (error, row) => use(row)); }); }",
    ],
    allows: [
      "async function f() { for (const row of await db.query('SELECT a FROM t')) use(row); }",
      'async function f(ids) { for (let i = 0; i < ids.length; i += 500) await db.query(SQL, ids.slice(i, i + 500)); }',
      'async function f(ids) { for (const batch of split(ids)) await User.find({ _id: batch }); }',
      "async function f() { for (const table of ['a', 'b']) await knex(table).del(); }",
      'async function f(ids) { await Promise.all(ids.map(async (id) => await User.findById(id))); }',
      'function f(ids) { for (const id of ids) jobs.push(async () => await User.findById(id)); }',
    ],
  },
  {
    ...common.REQUEST_IN_LOOP,
    on: ['call_expression'],
    when: ({ node, file }) => {
      const loop = isAwaited(node) && serialLoopAround(node);
      if (!loop || isScript(file) || loop.node.type === 'call_expression') return false;
      if (STOPS_EARLY.test(loop.body?.text ?? '')) return false;
      return reaches(node, isRequest) && variesIn(loop, node, JS);
    },
    flags: [
      'async function f(ids) { for (const id of ids) out.push(await fetch(`/users/${id}`)); }',
      "import http from 'axios'; async function f(urls) { for (const url of urls) await http.get(url); }",
    ],
    allows: [
      'async function f(urls) { await Promise.all(urls.map((url) => fetch(url))); }',
      'async function f(url) { while (url) url = (await fetch(url)).next; }',
      'async function f(url) { for (let attempt = 0; attempt < 3; attempt++) await fetch(url); }',
      'async function f(urls) { for (const url of urls) { await fetch(url); await sleep(100); } }',
      'async function f(hosts) { for (const host of hosts) { const r = await fetch(host); if (r.ok) return r; } }',
    ],
  },
];
