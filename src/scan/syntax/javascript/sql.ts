// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code

import type { Node } from 'web-tree-sitter';
import { isSqlValue, looksLikeSql, severityOf, sqlSeverityOf } from '../flow/injection.js';
import * as common from '../flow/kinds.js';
import { originOf } from '../flow/origin.js';
import { wordsOf } from '../flow/secrecy.js';
import { type Hole, textOf } from '../flow/text.js';
import type { Site, SyntaxRule } from '../rule.js';
import { isDatabase, statementOf } from './databases.js';
import { JS } from './dialect.js';
import { calling, field, keyOf, methodOf, propertyOf, receiverOf, valuesOf } from './nodes.js';
import { isMadeByFunction, textBehind, valueBehind } from './values.js';

const TAKES_STATEMENT =
  /(?:query|exec|run|sql)\w*|(?:raw|db|do|pg|send|select)(?:Query|Sql|SQL)|all\w*|get|getAsync|each|prepare|batch|any|one|many|none|\w+OrNone|result/;
const TAKES_FRAGMENT =
  /raw|(?:or|and)?(?:[wW]here|[hH]aving|orderBy|groupBy|join|from|select)Raw|\$\w+RawUnsafe|unsafe|literal|(?:and|or)?(?:[wW]here|[hH]aving)|(?:add)?[oO]rderBy/;
const IS_FRAGMENT = new RegExp(`^(?:${TAKES_FRAGMENT.source})$`);
const TAKES_NO_PARAMETERS = /^\s*(?:alter|create|drop|pragma|comment|grant)\b/i;
const IS_SQL = /\b(?:sql|clauses?|fragment|statement|subquery|expr|expression|string) ?$/;
const WHOLE_INPUT = /^(?:req|request|ctx\.request)\.(?:body|query)(?:\.(?:filter|query|where))?$/;

/** Where a clause belongs, what a function gives or a name calls SQL was made to go there. */
function isRawValue(hole: Hole): boolean {
  if (isSqlValue(hole)) return true;
  return (
    !isMadeByFunction(hole.node) &&
    (hole.origin === 'user' || !IS_SQL.test(wordsOf(hole.node.text)))
  );
}

function runsWholeValue(call: Node): boolean {
  const isObject = valueBehind(statementOf(call))?.type === 'object';
  const runsText = /^(?:query|exec|execute|raw|unsafe|literal|\w+Raw|\$\w+Unsafe)$/;
  return !isObject && runsText.test(methodOf(call)) && isDatabase(receiverOf(call));
}

/** `where` and `raw` are common names, so the text or the receiver must point to SQL too. */
function isSqlBuilder(call: Node, wording: string): boolean {
  if (/^(?:array|object)$/.test(valueBehind(valuesOf(call)[0])?.type ?? '')) return false;
  if (/rderBy$/.test(methodOf(call))) return call.text.includes('QueryBuilder');
  if (/Raw/.test(methodOf(call)) || isDatabase(receiverOf(call))) return true;
  return /[=<>]|\b(?:like|in)\b/i.test(wording) && !/^(?:raw|literal)$/.test(methodOf(call));
}

function gradeWhere({ node }: Site) {
  return keyOf(node) === '$where' && severityOf(textOf(field(node, 'value'), JS).origin);
}

function takesOperators({ node }: Site): boolean {
  if (!/^(?:find|findOne\w*|(?:delete|update)(?:One|Many))$/.test(methodOf(node))) return false;
  if (/service/i.test(receiverOf(node)?.text ?? '')) return false;
  const filter = valueBehind(valuesOf(node)[0]);
  if (WHOLE_INPUT.test(filter?.text ?? '')) return true;
  const password = propertyOf(filter, 'password');
  return valueBehind(password)?.type !== 'call_expression' && originOf(password, JS) === 'user';
}

export const SQL_RULES: readonly SyntaxRule[] = [
  {
    ...common.SQL_INJECTION,
    on: ['call_expression'],
    callee: calling(new RegExp(`${TAKES_STATEMENT.source}|${TAKES_FRAGMENT.source}`)),
    when: ({ node }) => {
      const statement = statementOf(node);
      const method = methodOf(node);
      const text = textBehind(statement);
      if (!text.isBuilt) return runsWholeValue(node) && text.origin === 'user' && 'high';
      const isFragment = IS_FRAGMENT.test(method) && isSqlBuilder(node, text.wording);
      if (!isFragment && !looksLikeSql(text)) return false;
      const severity = sqlSeverityOf({ ...text, holes: text.holes.filter(isRawValue) });
      return severity === 'medium' && TAKES_NO_PARAMETERS.test(text.wording) ? 'low' : severity;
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
    lowers: [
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
    id: 'nosql-injection',
    severity: 'high',
    category: 'security',
    title: 'A value can rewrite a MongoDB query',
    harm: 'An object such as `{ "$ne": null }`, or code in `$where`, matches what it should not. Name each field, and convert its value to a string.',
    on: ['pair', 'call_expression'],
    when: (site) =>
      site.node.type === 'pair' ? gradeWhere(site) : takesOperators(site) && 'medium',
    flags: ["User.find({ $where: `this.name === '${req.query.name}'` })"],
    lowers: [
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
