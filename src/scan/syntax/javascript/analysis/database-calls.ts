import type { Node } from 'web-tree-sitter';
import { wordsOf } from '../../dataflow/crypto-purpose.js';
import { looksLikeSql } from '../../dataflow/injection-checks.js';
import { templateOf } from '../../dataflow/string-template.js';
import { apiOf } from './imports.js';
import { field, isFunction, methodOf, propertyOf, receiverOf, valuesOf } from './nodes.js';
import { resolveValue } from './resolve-values.js';

const DATABASE =
  /\b(?:db|database|pool|conn|connection|knex|sequelize|prisma|pg|mysql2?|sqlite3?|sql|trx|tx|data source|query runner|entity manager|supabase|firestore|redis|dynamo\w*)\b/;
const REPOSITORY = /\b(?:repo|repository|dao|collection|models?)\b/;
const MODEL = /^(?:\w+\.)?(?!Object|Array|Promise|Buffer|Reflect|Date)[A-Z][a-z]\w*\.\w+$/;
const QUERY_METHOD =
  /^(?:find(?:One\w*|By(?:Id|Pk)\w*|Unique\w*|First\w*|Many|OrCreate|AndCountAll)|(?:insert|update|delete|replace)One|countDocuments|createQueryBuilder|\$(?:query|execute)Raw\w*)$/;
const REPOSITORY_METHOD =
  /^(?:find\w*|get\w*|count|exists|create|save|insert|update|upsert|delete|destroy|remove|aggregate|query)$/;
const MODEL_METHOD =
  /^(?:find|findAll|findBy|count|countBy|distinct|exists|update|upsert|destroy|aggregate|query|where)$/;
const NOT_A_QUERY = /^(?:connect|close|end|release|destroy|on|once|escape\w*|prepare|then|catch)$/;

export function isDatabase(node: Node | undefined): boolean {
  return DATABASE.test(wordsOf(node?.text.replace(/\(.*/s, '') ?? ''));
}

/** The SQL that a call is given, either directly or in an options object. */
export function sqlArgumentOf(call: Node): Node | undefined {
  const [first] = valuesOf(call);
  return propertyOf(resolveValue(first), 'text', 'sql', 'query') ?? first;
}

/** Whether the call, or an earlier one in its chain, queries a database. */
export function isQuery(call: Node | undefined): boolean {
  if (call?.type !== 'call_expression' || apiOf(call).includes('.schema.')) return false;
  return startsQuery(call) || isQuery(receiverOf(call));
}

function startsQuery(call: Node): boolean {
  const method = methodOf(call);
  const receiver = receiverOf(call);
  if (NOT_A_QUERY.test(method) || isFunction(valuesOf(call)[0])) return false;
  if (QUERY_METHOD.test(method) || isDatabase(receiver)) return true;
  if (/^(?:knex|db|trx|sql)$/.test(method)) return true;
  const path = field(call, 'function')?.text ?? '';
  if (REPOSITORY.test(wordsOf(apiOf(call))) && REPOSITORY_METHOD.test(method)) return true;
  if (MODEL.test(path) && (MODEL_METHOD.test(method) || isModelCreation(call))) return true;
  return (
    /query|exec|^(?:run|all|get)$/i.test(method) && looksLikeSql(templateOf(sqlArgumentOf(call)))
  );
}

function isModelCreation(call: Node): boolean {
  return methodOf(call) === 'create' && valuesOf(call)[0]?.type === 'object';
}
