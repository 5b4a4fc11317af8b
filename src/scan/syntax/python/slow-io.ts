import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, contains, fieldText, parentOf } from '../../../syntax/nodes.js';
import * as common from '../common-rules.js';
import type { Loop } from '../dataflow/dialect.js';
import { isPerItem, loopsAround, variesIn } from '../dataflow/loops.js';
import { templateOf } from '../dataflow/string-template.js';
import type { RuleContext, SyntaxRule } from '../rule.js';
import { isPrefetched, isRowField, readsUnjoinedRow } from './django-prefetching.js';
import { isInCoroutine, receiverOf } from './nodes.js';
import { isEvaluated, lazyQueryKind, runsQuery } from './orm-queries.js';
import { accessPathOf, calleePathOf } from './resolve-values.js';

/** Calls that run a query, whatever their arguments. */
const DIRECT_QUERY = [
  /(?:^|\.)a?get_(?:object|list)_or_404$|^[A-Z]\w*\.(?:get_by_id|get_or_none|get_or_create)$/,
  /(?:^|[._])(?:session|db)\.(?:scalars?|exec|refresh|(?:get|first|one)_or_404|get_one)$/,
  /\.(?:(?:find|insert|update|delete|replace)_one|count_documents)$/,
];
const MIGRATION = /(?:^|\/)(?:migrations|alembic)\//;
const RUNS_SQL = /\.(?:execute|scalars?|fetch(?:row|val|_one|_all)?|read_sql\w*)$/;
const ROW_STATEMENT = /^\s*(?:select|insert|update|delete|with)\s/i;
const HTTP_CLIENT =
  /^(?:requests|httpx|aiohttp|urllib3)\.(?:\w+\(\)\.)?(?:get|post|put|patch|delete|head|request)$|^urllib\.request\.urlopen$/;
const NAMED_LIKE_A_CLIENT = /(?:session|client|http)\.(?:get|post|put|patch|delete)$/i;

/** The per-item loop that repeats the call with a value from each item. */
function itemLoopOf(call: Node): Loop | undefined {
  const loops = loopsAround(call);
  if (loops.length === 0) return undefined;
  let chain = call;
  while (chain.parent && /^(?:attribute|call)$/.test(chain.parent.type)) chain = chain.parent;
  return loops.find(
    (loop) =>
      (isPerItem(loop) || isOverRows(loop)) &&
      !contains(loop.collection, call) &&
      variesIn(loop, chain),
  );
}

/** A loop over a queryset is per item, even if its model is named `Page` or `Batch`. */
function isOverRows({ collection }: Loop): boolean {
  return (
    !!collection && accessPathOf(collection).includes('.objects.') && !!lazyQueryKind(collection)
  );
}

function isDirectQuery(call: Node): boolean {
  const callee = calleeOf(call);
  const [first] = argumentsOf(call);
  if (DIRECT_QUERY.some((pattern) => pattern.test(callee))) return true;
  if (/(?:session|db)\.get$/.test(callee))
    return /^(?:\w+\.)?[A-Z][a-z]\w*$/.test(first?.text ?? '');
  if (callee.endsWith('.find')) return first?.type === 'dictionary';
  if (/^\w+\.a?(?:save|delete|refresh_from_db)$/.test(callee)) return isOnRowOfQuery(call);
  if (!RUNS_SQL.test(callee)) return false;
  if (/(?:^|\.)(?:select|insert|update|delete)\(\)/.test(accessPathOf(first))) return true;
  const statement = fieldText(first, 'function') === 'text' ? argumentsOf(first)[0] : first;
  const { literalText } = templateOf(statement);
  // Statements on a different table each time cannot be merged into one.
  if (/\b(?:from|into|update)\s+\W?\u{FFFC}/iu.test(literalText)) return false;
  const isSqlConstant =
    !/\w/.test(literalText) && /^[\w.]*(?:SQL|QUERY)\w*$/.test(first?.text ?? '');
  return ROW_STATEMENT.test(literalText) || isSqlConstant;
}

/** Detects `order.save()` in a loop over orders from a Django query. */
function isOnRowOfQuery(call: Node): boolean {
  const [loop] = loopsAround(call);
  const isItem = calleeOf(call).startsWith(`${loop?.item?.text}.`);
  return isItem && accessPathOf(loop?.collection).includes('.objects.');
}

function isQuery(node: Node): boolean {
  if (node.type === 'attribute') return isPassedToSyncToAsync(node) && runsQuery(node);
  const method = node.childForFieldName('function');
  if (isDirectQuery(node)) return true;
  return method?.type === 'attribute' && (runsQuery(method) || isEvaluated(node));
}

/** Detects `sync_to_async(orders.first)()`. */
function isPassedToSyncToAsync(method: Node): boolean {
  const list = parentOf(method);
  const call = list?.type === 'argument_list' && parentOf(list);
  return !!call && calleeOf(call).endsWith('sync_to_async');
}

/** A chain of calls is reported once, at its first query. */
function followsQuery(call: Node): boolean {
  let inner: Node | null | undefined = receiverOf(call);
  while (inner?.type === 'attribute') inner = inner.childForFieldName('object');
  return inner?.type === 'call' && (isQuery(inner) || followsQuery(inner));
}

/** Queries on a different model each time cannot be merged into one. */
function isForEachModel(query: Node, { item }: Loop): boolean {
  const model = /^(\w+)\.(?:objects|_default_manager|_base_manager)\./.exec(
    accessPathOf(query),
  )?.[1];
  return !!model && !!item && item.text.split(/\W+/).includes(model);
}

function isQueryForEachItem(node: Node, { file }: RuleContext): boolean {
  const isField = node.type === 'attribute' && isRowField(node);
  if (node.type === 'attribute' && !isField && !isPassedToSyncToAsync(node)) return false;
  const loop = MIGRATION.test(file.path) ? undefined : itemLoopOf(node);
  if (!loop) return false;
  if (isForEachModel(node, loop)) return false;
  if (isField) return readsUnjoinedRow(node, loop);
  if (!isQuery(node) || followsQuery(node) || isPrefetched(node, loop)) return false;
  return node.type === 'attribute' || isEvaluated(node) || !isRunConcurrently(node, loop);
}

/** Coroutines that are only collected here are awaited together elsewhere. */
function isRunConcurrently(call: Node, loop: Loop): boolean {
  const isCollected = call.parent?.id === loop.node.id || call.parent?.type === 'argument_list';
  return isCollected && isInCoroutine(call);
}

function isRequest(call: Node): boolean {
  if (HTTP_CLIENT.test(calleePathOf(call))) return true;
  const [first] = argumentsOf(call);
  if (!first || !NAMED_LIKE_A_CLIENT.test(calleeOf(call))) return false;
  return /url/i.test(first.text) || templateOf(first).literalText.includes('/');
}

function isRequestForEachItem(node: Node): boolean {
  const loop = itemLoopOf(node);
  if (!loop || isRunConcurrently(node, loop) || !isRequest(node)) return false;
  // A loop that sleeps is slow on purpose, and one that exits early is trying alternatives.
  return !/\bsleep\(|^\s*(?:break|return)\b/m.test(loop.body?.text ?? '');
}

export const IO_RULES: readonly SyntaxRule[] = [
  {
    ...common.QUERY_IN_LOOP,
    nodeTypes: ['call', 'attribute'],
    check: isQueryForEachItem,
    flags: [
      'for id in ids:\n    cursor.execute("SELECT * FROM users WHERE id = ?", (id,))',
      'users = [User.objects.get(pk=order.user_id) for order in orders]',
      'for order in orders:\n    session.query(User).filter_by(id=order.user_id).first()',
      'for id in ids:\n    session.execute(select(User).where(User.id == id))',
      'for user in User.objects.all():\n    print(user.order_set.count())',
      'for order in Order.objects.all():\n    print(order.items.count())',
      'users = {id: db.users.find_one({"_id": id}) for id in ids}',
    ],
    allows: [
      'names = [row[0] for row in db.execute("SELECT name FROM users")]',
      'for batch in batches:\n    User.objects.filter(pk__in=batch)',
      'for at in range(0, len(ids), 500):\n    User.objects.filter(pk__in=ids[at : at + 500])',
      'for statement in script:\n    cursor.execute(statement)',
      'for user in User.objects.prefetch_related("order_set"):\n    user.order_set.all()',
    ],
  },
  {
    ...common.REQUEST_IN_LOOP,
    callee: /(?:^|\.)(?:get|post|put|patch|delete|head|request|urlopen)$/,
    check: isRequestForEachItem,
    flags: [
      'for id in ids:\n    url = f"{API}/users/{id}"\n    requests.get(url)',
      'async def load(client, ids):\n    return [await client.get(f"/users/{id}") for id in ids]',
    ],
    allows: [
      'for attempt in range(3):\n    requests.get(url, timeout=attempt)',
      'while url:\n    url = requests.get(url).json()["next"]',
      'async def load(client, urls):\n    await asyncio.gather(*[client.get(url) for url in urls])',
      'for key in keys:\n    session.get(key)',
    ],
  },
];
