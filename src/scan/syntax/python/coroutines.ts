import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../../core/memoize.js';
import type { SourceFile } from '../../../core/text/source.js';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { LIKELY_BUG, MAJOR_SLOWDOWN } from '../../rule-description.js';
import type { RuleContext, SyntaxRule } from '../rule.js';
import { decoratorsOf, isAsync, isCondition, isInCoroutine, scopeOf, usesOf } from './nodes.js';
import { calleePathOf, definitionCalledBy } from './resolve-values.js';

const HTTP_VERBS = '(?:get|post|put|patch|delete|head|request)';

const MUST_BE_AWAITED = [
  /^asyncio\.(?:sleep|wait|wait_for|gather|to_thread|open_connection|create_subprocess_\w+)$/,
  /^asyncio\.(?:\w*Queue|Lock|Semaphore|Event)\(\)\.(?:put|get|join|acquire|wait)$/,
  /^asyncio\.create_subprocess_\w+\(\)\.(?:wait|communicate)$/,
  new RegExp(`^(?:httpx\\.AsyncClient|aiohttp\\.ClientSession)\\(\\)\\.(?:${HTTP_VERBS}|a?close)$`),
  new RegExp(`^aiohttp\\.ClientSession\\(\\)\\.${HTTP_VERBS}\\(\\)\\.(?:json|text|read)$`),
  /^aiofiles\.open\(\)\.(?:read|write)\w*$/,
  /\bAsyncSession\(\)\.(?:execute|commit|flush|rollback|refresh|delete|scalars?|get)$/,
  /^(?:asyncpg|aiosqlite)\.[\w.()]+\.(?:execute\w*|fetch\w*|commit)$/,
];

/** Blocking calls that Ruff's own rules do not cover. */
const BLOCKING_CALLS = [
  new RegExp(`^requests\\.[sS]ession\\(\\)\\.${HTTP_VERBS}$`),
  /^(?:sqlite3|psycopg2?|pymysql|MySQLdb|mysql\.connector|pyodbc)\.(?!Async)[\w.()]+\.execute\w*$/,
  /^(?:psycopg2?|pymysql|MySQLdb|mysql\.connector|pyodbc)\.connect$/,
  /^sqlalchemy\.(?:orm\.Session|create_engine)\(\)\.(?:connect\(\)\.)?(?:query|execute|commit)$/,
  /^pymongo\.MongoClient\(\)[\w.[\]]*\.(?:\w+_(?:one|many)|count_documents|aggregate)$/,
  /^redis\.(?:Redis|StrictRedis|from_url|Redis\.from_url)\(\)\.(?!pipeline|pubsub|lock)\w+$/,
  /^boto3\.client\(\)\.(?!generate_|get_paginator)\w+$/,
  /^[A-Z]\w*\.objects\.(?:get|create|count|first|get_or_create)$|\.[A-Z]\w*\.objects\.(?:get|create)$/,
  /^subprocess\.Popen\(\)\.(?:wait|communicate)$|^os\.popen$/,
  /(?:\.submit|^asyncio\.run_coroutine_threadsafe|^concurrent\.futures\.Future)\(\)\.result$/,
  /^(?:threading|multiprocessing)\.(?:Thread|Process|Event)\(\)\.(?:join|wait)$|^queue\.Queue\(\)\.(?:get|join)$/,
  /^socket\.(?:create_connection|gethostbyname)$|^smtplib\.SMTP(?:_SSL)?$/,
  /^shutil\.(?:copy\w*|move|rmtree|\w+_archive)$|^urllib\.request\.urlretrieve$/,
  /^bcrypt\.(?:hashpw|checkpw)$|^asyncio\.run$|^asyncio\.\w+\(\)\.run_until_complete$/,
];

/** A quick test that lets the rules skip the many files that have no coroutines. */
const isAsyncFile = memoizeWeakly(({ text }: SourceFile) => /\basync(?:\b|io|pg)/.test(text));

function returnsCoroutine(call: Node): boolean {
  const definition = definitionCalledBy(call);
  if (!definition) return matchesAny(MUST_BE_AWAITED, calleePathOf(call));
  // Any other decorator may run or schedule the coroutine itself.
  const isPlain = decoratorsOf(definition).every((text) => /^@(?:static|class)method$/.test(text));
  return isAsync(definition) && isPlain && definition.descendantsOfType('yield').length === 0;
}

function matchesAny(patterns: readonly RegExp[], path: string): boolean {
  return patterns.some((pattern) => pattern.test(path));
}

/** Whether the value is dropped, or treated as if it were the result. */
function isNotAwaited(value: Node): boolean {
  const { parent } = value;
  switch (parent?.type) {
    case 'expression_statement':
    case 'subscript':
    case 'binary_operator':
    case 'interpolation':
    case 'for_statement':
    case 'comparison_operator':
      return true;
    case 'attribute':
      return (
        !/^(?:close|send|throw|cancel|cr_\w+|__\w+|add_done_callback)$/.test(
          fieldText(parent, 'attribute'),
        ) && !isUnderAwait(parent)
      );
    case 'return_statement':
      return isInCoroutine(value);
    default:
      return isCondition(value);
  }
}

/** `await fetch().json()` is wrong too, but some clients make such chains work. */
function isUnderAwait(node: Node): boolean {
  return closest(node, 'await', 'block')?.type === 'await';
}

function isNeverAwaited(node: Node, { file }: RuleContext): boolean {
  if (!isAsyncFile(file)) return false;
  const variable = node.parent?.type === 'assignment' ? node.parent.firstNamedChild : undefined;
  if (!variable) return isNotAwaited(node) && returnsCoroutine(node);
  if (variable.type !== 'identifier' || !returnsCoroutine(node)) return false;
  return usesOf(variable.text, scopeOf(node)).every(
    (use) => use.startIndex < node.endIndex || isNotAwaited(use) || isPrinted(use),
  );
}

function isPrinted(use: Node): boolean {
  return /^(?:print|len|str|json\.dumps)$/.test(fieldText(use.parent?.parent, 'function'));
}

function blocksEventLoop(node: Node, { file }: RuleContext): boolean {
  if (!isAsyncFile(file) || node.parent?.type === 'await' || !isInCoroutine(node)) return false;
  return matchesAny(BLOCKING_CALLS, calleePathOf(node));
}

export const COROUTINE_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'missing-await',
    title: 'Coroutine is never awaited',
    harm: 'Without `await` the call returns a coroutine instead of its result, and nothing waits for it to finish.',
    check: isNeverAwaited,
    flags: [
      'async def save(): ...\nasync def run():\n    save()',
      'class Shop:\n    async def is_open(self): ...\n    async def sell(self):\n        if self.is_open(): ...',
      'async def load(): ...\nasync def run():\n    user = load()\n    return user["name"]',
      'from asyncio import sleep\nasync def run():\n    sleep(1)',
      'async def run():\n    async with httpx.AsyncClient() as client:\n        reply = client.get(url)\n        return reply.json()',
    ],
    allows: [
      'async def save(): ...\nasync def run():\n    job = save()\n    await asyncio.gather(job, save())',
      'async def save(): ...\ndef start():\n    return save()',
      'async def rows():\n    yield 1\nasync def run():\n    async for row in rows(): ...',
      'async def run(session: aiohttp.ClientSession):\n    async with session.get(url) as reply: ...',
    ],
  },
  {
    ...MAJOR_SLOWDOWN,
    id: 'blocking-call',
    title: 'Blocking call in an async function',
    harm: 'Every other task on the event loop waits until it returns. Use an async client, or `asyncio.to_thread`.',
    check: blocksEventLoop,
    flags: [
      'async def find():\n    cursor = sqlite3.connect("db").cursor()\n    cursor.execute(sql)',
      'class Api:\n    def __init__(self):\n        self.http = requests.Session()\n    async def get(self):\n        return self.http.get(url)',
      'async def run(pool):\n    future = pool.submit(work)\n    return future.result()',
    ],
    allows: [
      'async def find(db: sqlite3.Connection):\n    await asyncio.to_thread(lambda: db.execute(sql))',
      'async def run():\n    task = asyncio.create_task(work())\n    await task\n    return task.result()',
      'import redis.asyncio as redis\nasync def run():\n    return await redis.Redis().get("a")',
    ],
  },
];
