// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import type { Node } from 'web-tree-sitter';
import { SEVERE_RISK } from '../../rule-description.js';
import * as common from '../common-rules.js';
import { wordsOf } from '../dataflow/crypto-purpose.js';
import {
  isSqlValue,
  looksLikeSql,
  severityOf,
  sqlSeverityOf,
} from '../dataflow/injection-checks.js';
import { type TemplateHole, templateOf } from '../dataflow/string-template.js';
import { originOf } from '../dataflow/value-origin.js';
import type { SyntaxRule } from '../rule.js';
import { isDatabase, sqlArgumentOf } from './analysis/database-calls.js';
import {
  calleePattern,
  field,
  keyOf,
  methodOf,
  propertyOf,
  receiverOf,
  valuesOf,
} from './analysis/nodes.js';
import { isFromUnknownCall, resolveTemplate, resolveValue } from './analysis/resolve-values.js';

const TAKES_STATEMENT =
  /(?:query|exec|run|sql)\w*|(?:raw|db|do|pg|send|select)(?:Query|Sql|SQL)|all\w*|get|getAsync|each|prepare|batch|any|one|many|none|\w+OrNone|result/;
const TAKES_FRAGMENT =
  /raw|(?:or|and)?(?:[wW]here|[hH]aving|orderBy|groupBy|join|from|select)Raw|\$\w+RawUnsafe|unsafe|literal|(?:and|or)?(?:[wW]here|[hH]aving)|(?:add)?[oO]rderBy/;
const FRAGMENT_METHOD = new RegExp(`^(?:${TAKES_FRAGMENT.source})$`);
const TAKES_NO_PARAMETERS = /^\s*(?:alter|create|drop|pragma|comment|grant)\b/i;
const SQL_NAME = /\b(?:sql|clauses?|fragment|statement|subquery|expr|expression|string) ?$/;
const WHOLE_INPUT = /^(?:req|request|ctx\.request)\.(?:body|query)(?:\.(?:filter|query|where))?$/;

/** In a clause's position, a function's result or a name like `sql` is assumed to be safe SQL. */
function isRawValue(hole: TemplateHole): boolean {
  if (isSqlValue(hole)) return true;
  return (
    !isFromUnknownCall(hole.node) &&
    (hole.origin === 'user' || !SQL_NAME.test(wordsOf(hole.node.text)))
  );
}

function runsWholeValue(call: Node): boolean {
  const isObject = resolveValue(sqlArgumentOf(call))?.type === 'object';
  const runsText = /^(?:query|exec|execute|raw|unsafe|literal|\w+Raw|\$\w+Unsafe)$/;
  return !isObject && runsText.test(methodOf(call)) && isDatabase(receiverOf(call));
}

/** `where` and `raw` are common names, so the text or the receiver must also suggest SQL. */
function isSqlBuilder(call: Node, literalText: string): boolean {
  if (/^(?:array|object)$/.test(resolveValue(valuesOf(call)[0])?.type ?? '')) return false;
  if (/rderBy$/.test(methodOf(call))) return call.text.includes('QueryBuilder');
  if (/Raw/.test(methodOf(call)) || isDatabase(receiverOf(call))) return true;
  return /[=<>]|\b(?:like|in)\b/i.test(literalText) && !/^(?:raw|literal)$/.test(methodOf(call));
}

function gradeWhere(node: Node) {
  return keyOf(node) === '$where' && severityOf(templateOf(field(node, 'value')).origin);
}

function acceptsQueryOperators(node: Node): boolean {
  if (!/^(?:find|findOne\w*|(?:delete|update)(?:One|Many))$/.test(methodOf(node))) return false;
  if (/service/i.test(receiverOf(node)?.text ?? '')) return false;
  const filter = resolveValue(valuesOf(node)[0]);
  if (WHOLE_INPUT.test(filter?.text ?? '')) return true;
  const password = propertyOf(filter, 'password');
  return resolveValue(password)?.type !== 'call_expression' && originOf(password) === 'user';
}

export const SQL_RULES: readonly SyntaxRule[] = [
  {
    ...common.SQL_INJECTION,
    callee: calleePattern(new RegExp(`${TAKES_STATEMENT.source}|${TAKES_FRAGMENT.source}`)),
    check: (node) => {
      const statement = sqlArgumentOf(node);
      const method = methodOf(node);
      const text = resolveTemplate(statement);
      if (!text.isBuilt) return runsWholeValue(node) && text.origin === 'user' && 'high';
      const isFragment = FRAGMENT_METHOD.test(method) && isSqlBuilder(node, text.literalText);
      if (!isFragment && !looksLikeSql(text)) return false;
      const severity = sqlSeverityOf({ ...text, holes: text.holes.filter(isRawValue) });
      return severity === 'medium' && TAKES_NO_PARAMETERS.test(text.literalText) ? 'low' : severity;
    },
    flags: [
      'db.query(`SELECT * FROM users WHERE id = ${req.params.id}`)',
      "function f(req) { const { name } = req.body; let q = 'SELECT * FROM t'; q += ' WHERE a = ' + name; pool.execute(q); }",
      "pool.query<Row>({ text: 'DELETE FROM t WHERE id = ' + req.query.id })",
      'knex("t").whereRaw(`name = ${req.query.name}`)',
      'prisma.$queryRawUnsafe(req.body.sql)',
      "db.all(util.format('SELECT a FROM t WHERE b = %s', req.query.b))",
      'class C { find(@Query("q") q: string) { return this.repo.createQueryBuilder().where(`a = ${q}`); } }',
    ],
    downgrades: [
      'function f(id) { if (cache.has(id)) return cache.get(id); db.query(`SELECT a FROM t WHERE id = ${id}`); }',
      "function f(ids) { return db.query(`SELECT a FROM t WHERE id IN (${ids.join(',')})`); }",
      "function f(name) { const where = []; where.push(`name = '${name}'`); db.query('SELECT a FROM t WHERE ' + where.join(' AND ')); }",
      'const build = (id) => `SELECT a FROM t WHERE id = ${id}`; function f(id) { db.query(build(id)); }',
    ],
    allows: [
      "db.query('SELECT * FROM users WHERE id = $1', [req.params.id])",
      'prisma.$queryRaw`SELECT * FROM users WHERE id = ${req.params.id}`',
      'db.query(sql`SELECT * FROM users WHERE id = ${req.params.id}`)',
      "function f(ids) { const marks = ids.map(() => '?').join(','); db.query(`SELECT a FROM t WHERE id IN (${marks})`, ids); }",
      "function f(ids) { db.query(`SELECT a FROM t WHERE id IN (${ids.map((_, k) => '$' + (k + 1))})`, ids); }",
      'db.query(`SELECT a FROM ${TABLE} WHERE b = ${db.escape(req.query.b)} LIMIT ${Number(req.query.n)}`)',
      "type Way = 'ASC' | 'DESC'; function f(n: number, way: Way) { db.query(`SELECT a FROM t ORDER BY a ${way} LIMIT ${n}`); }",
      'function f(sort) { if (!COLUMNS.includes(sort)) throw new Error(); db.query(`SELECT a FROM t ORDER BY ${sort}`); }',
      "function f(req) { const sort = COLUMNS[req.query.sort] ?? 'id'; db.query(`SELECT a FROM t ORDER BY ${sort}`); }",
      'function run(sql, values) { return pool.query(sql, values); }',
      'function f(zone) { knex.raw(`EXTRACT(DAY FROM ??${zoneClause(zone)})`, [column]); }',
      'cache.get(`user:${req.params.id}`)',
    ],
  },
  {
    ...SEVERE_RISK,
    id: 'nosql-injection',
    title: 'A value can rewrite a MongoDB query',
    harm: 'An object such as `{ "$ne": null }`, or code in `$where`, matches what it should not. Name each field, and convert its value to a string.',
    nodeTypes: ['pair', 'call_expression'],
    check: (node) =>
      node.type === 'pair' ? gradeWhere(node) : acceptsQueryOperators(node) && 'medium',
    flags: ["User.find({ $where: `this.name === '${req.query.name}'` })"],
    downgrades: [
      'User.findOne(req.body)',
      'users.findOne({ name: req.body.name, password: req.body.password })',
    ],
    allows: [
      "User.find({ $where: 'this.spent > this.limit' })",
      'User.findOne({ name: String(req.body.name), password: String(req.body.password) })',
      'User.findOne({ _id: req.params.id })',
    ],
  },
];
