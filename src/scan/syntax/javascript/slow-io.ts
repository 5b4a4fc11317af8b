// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../../../core/text/source.js';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { MAJOR_SLOWDOWN } from '../../rule-description.js';
import * as common from '../common-rules.js';
import type { Loop } from '../dataflow/dialect.js';
import { isPerItem, loopsAround, variesIn } from '../dataflow/loops.js';
import type { SyntaxRule } from '../rule.js';
import { isQuery } from './analysis/database-calls.js';
import { apiOf } from './analysis/imports.js';
import { callbackLoop } from './analysis/loops.js';
import {
  field,
  functionAround,
  isAsync,
  isFunction,
  methodCallOn,
  methodOf,
  nameOf,
  ownDescendants,
  parametersOf,
  partsOf,
  receiverOf,
  valuesOf,
  withWrappers,
} from './analysis/nodes.js';
import { asyncDefinitionOf } from './analysis/promises.js';

const REQUEST =
  /^(?:fetch|node-fetch|cross-fetch|undici\.\w+|(?:axios(?:\.create\(\))?|got|ky|superagent)(?:\.\w+)?|(?:.*\.)?(?:\w*(?:api|Api|API|http|Http)\w*|client)\.(?:get|post|put|patch|delete|request|fetch)\w*|(?:.*\.)?octokit\..*|fetchJson)$/;
const MAX_WRAPPER_STATEMENTS = 3;
const PAUSES = /\b(?:sleep|delay|wait|pause|throttle|setTimeout)\w*\(/;
const STOPS_EARLY = /\b(?:break|return)\b/;
/** Slow synchronous calls. Quick ones, such as `existsSync` and `statSync`, are left out. */
const BLOCKING_CALL =
  /(?:^|\.)(?:(?:read|write|append|copy|output)(?:File|Json|JSON)|readdir|cp|copy|exec|execFile|spawn|pbkdf2|scrypt|generateKeyPair|hash|compare|g(?:un)?zip|(?:de|in)flate|brotli\w+|glob)Sync$|^Atomics\.wait$/;
const STARTUP_FUNCTION = /^(?:main|init\w*|setup\w*|bootstrap|start\w*)$/;
const SCRIPT_PATH =
  /(?:^|\/)(?:(?:scripts?|bin|cli|tools|bench\w*|examples|migrations|seed(?:er)?s)\/|(?:cli|bin|gulpfile|(?:post)?install|seed)\.)|\.config\.\w+$/;

/** When the loop's items are themselves SQL statements, they have to run one at a time. */
function runsItemAsStatement(call: Node, { item }: Loop): boolean {
  return (
    /^(?:query|exec|execute|raw|run)$/.test(methodOf(call)) &&
    !!item &&
    valuesOf(call)[0]?.text === item.text
  );
}

/** Whether the call does the I/O itself, or calls a short function of this file that does. */
function performsIo(call: Node, isIo: (call: Node) => boolean): boolean {
  if (isIo(call)) return true;
  const definition = asyncDefinitionOf(call);
  if (!definition || partsOf(field(definition, 'body')).length > MAX_WRAPPER_STATEMENTS)
    return false;
  return ownDescendants(definition, 'call_expression').some(isIo);
}

function isRequest(call: Node | undefined): boolean {
  if (call?.type !== 'call_expression') return false;
  return REQUEST.test(apiOf(call)) || isRequest(receiverOf(call));
}

function isAwaited(call: Node): boolean {
  return [withWrappers(call).parent, field(call, 'function')].some(
    (node) => node?.type === 'await_expression',
  );
}

/** The per-item loop in which a complete call chain is awaited, or is given a callback. */
function serialLoopAround(call: Node): Loop | undefined {
  const takesCallback = /^(?:query|execute|run|get|all|find\w+|then)$/.test(methodOf(call));
  const usesCallback = takesCallback && isFunction(valuesOf(call).at(-1));
  const isSyncRead = /\.prepare\(\)\.(?:get|all)$/.test(apiOf(call));
  if (!(usesCallback || isSyncRead || isAwaited(call)) || (methodCallOn(call) && !isSyncRead))
    return undefined;
  const loop = loopsAround(call).find(isPerItem);
  if (!loop || PAUSES.test(loop.body?.text ?? '')) return undefined;
  if (isSyncRead) return loop;
  // Calls that `map` or `push` collects are started together, to be awaited as one.
  const isCollected = usesCallback && methodOf(closest(call, 'arguments')?.parent) === 'push';
  return isCollected || /[mM]ap$/.test(methodOf(loop.node)) ? undefined : loop;
}

function isBusyWait(loop: Node): boolean {
  const body = field(loop, 'body');
  const watchesClock = /(?:Date|performance)\.now\(|new Date\b/.test(fieldText(loop, 'condition'));
  return watchesClock && body?.type !== 'expression_statement' && partsOf(body).length === 0;
}

/** The function that runs the node, looking through callbacks of `map` and similar methods. */
function callerOf(node: Node): Node | undefined {
  const caller = functionAround(node);
  return caller && !isAsync(caller) && callbackLoop(caller) ? callerOf(caller) : caller;
}

function handlesRequest(caller: Node | undefined): boolean {
  const names = parametersOf(caller).map(nameOf).join(' ');
  return /\b_?req(?:uest)? (?:res|response|reply)\b/.test(names);
}

function runsOnce(caller: Node | undefined): boolean {
  const isCalledAtOnce = caller?.parent?.type === 'parenthesized_expression';
  return (
    STARTUP_FUNCTION.test(fieldText(caller, 'name')) || (isCalledAtOnce && !functionAround(caller))
  );
}

/** A script runs once and serves no requests, so slow calls in it are not reported. */
function isScript({ path, text }: SourceFile): boolean {
  return text.startsWith('#!') || SCRIPT_PATH.test(path);
}

export const IO_RULES: readonly SyntaxRule[] = [
  {
    ...common.QUERY_IN_LOOP,
    check: (node, { file }) => {
      const loop = serialLoopAround(node);
      if (!loop || isScript(file) || runsItemAsStatement(node, loop)) return false;
      return performsIo(node, isQuery) && variesIn(loop, node);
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
    check: (node, { file }) => {
      const loop = isAwaited(node) && serialLoopAround(node);
      if (!loop || isScript(file) || loop.node.type === 'call_expression') return false;
      if (STOPS_EARLY.test(loop.body?.text ?? '')) return false;
      return performsIo(node, isRequest) && variesIn(loop, node);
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
  {
    ...MAJOR_SLOWDOWN,
    id: 'blocking-call',
    title: 'The event loop is blocked',
    harm: 'No other request is handled until this returns. Await the asynchronous version.',
    nodeTypes: ['call_expression', 'while_statement'],
    check: (node, { file }) => {
      if (node.type === 'while_statement' ? !isBusyWait(node) : !BLOCKING_CALL.test(apiOf(node)))
        return false;
      const caller = callerOf(node);
      if (handlesRequest(caller)) return true;
      return isAsync(caller) && !runsOnce(caller) && !isScript(file);
    },
    flags: [
      "async function load(path) { return fs.readFileSync(path, 'utf8'); }",
      "import { execSync as run } from 'child_process'; const build = async () => run('make')",
      "app.post('/login', (req, res) => res.json(bcrypt.compareSync(req.body.a, hash)))",
      'async function pause(end) { while (Date.now() < end) {} }',
    ],
    allows: [
      "const config = fs.readFileSync('config.json')",
      'function loadSync(path) { return fs.readFileSync(path); }',
      'async function load(path) { return fs.existsSync(path) && fs.promises.readFile(path); }',
      "async function main() { fs.writeFileSync('out', text); }",
      'async function pause(end) { while (Date.now() < end) await sleep(5); }',
    ],
  },
];
