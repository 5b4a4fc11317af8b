import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, contains, fieldText } from '../../../syntax/nodes.js';
import * as common from '../common-rules.js';
import { equalityOperands } from '../comparison-checks.js';
import type { Loop } from '../dataflow/dialect.js';
import {
  accumulatesInLoop,
  hasLoopInvariantArgument,
  isPerItem,
  isSmall,
  loopsAround,
  variesIn,
} from '../dataflow/loops.js';
import { asLoop } from '../dataflow/select-dialect.js';
import type { SyntaxRule } from '../rule.js';
import { declarationOf, functionOf, typeOf } from './declarations.js';
import { receiverOf, valuesIn } from './dialect.js';

const DATABASE = String.raw`(?:^|\.)(?:\w*(?:db|DB|Db|[dD]atabase|[sS]tmt|Tx)|tx|conn|[pP]ool|orm)(?:\(\))?\.(?:.*\.)?`;
const DATABASE_READ = new RegExp(
  String.raw`\.QueryRowx?(?:Context)?$|\.Queryx?Context$|${DATABASE}(?:Queryx?|(?:Get|Select)Context|First|Take|Last|Find|Count|Pluck)$|[cC]oll\w*(?:\(.*\))?\.Find(?:One)?$`,
);
const DATABASE_SCAN = new RegExp(`${DATABASE}(?:Get|Select|Raw)$`);
const DATABASE_WRITE = new RegExp(
  `${DATABASE}(?:(?:Must|Named)?Exec(?:Context)?|Create|Save|Updates?)$`,
);
const REPOSITORY_LOOKUP =
  /(?:[rR]epo(?:sitory)?|[dD]ao|DAO|[qQ]ueries)\.(?:Get|Find|Load|Fetch|List|Count|By)\w*$|[sS]tore\.(?:Get|Find|Load)\w*By\w+$/;
const HTTP_REQUEST =
  /^http\.(?:Get|Head|Post|PostForm)$|(?:[cC]lient|\bhttp|HTTP|\bhc)\.(?:Do|Get|Head|Post|PostForm)$/;

/** A loop over a channel does not count: it handles work as it arrives, so it cannot batch. */
function itemLoopOf(node: Node): Loop | undefined {
  return loopsAround(node).find(
    (loop) =>
      isPerItem(loop) &&
      !/^(?:<-)?chan\b/.test(typeOf(loop.collection)) &&
      !/(?:\.C|\bch|Ch|[cC]han(?:nel)?)$/.test(loop.collection?.text ?? ''),
  );
}

/** The callee, with its receiver replaced by `db` if the receiver's type is a database handle. */
function normalizedCallee(call: Node): string {
  const callee = calleeOf(call);
  if (!/^[\w.]+\.(?:Query|Exec|Get|Select)\w*$/.test(callee)) return callee;
  const isDatabase = /\.(?:DB|Pool)$|pgx\.Conn$/.test(typeOf(receiverOf(call)));
  return isDatabase ? callee.replace(/.*\./, 'db.') : callee;
}

function isDatabaseRead(call: Node): boolean {
  const callee = normalizedCallee(call);
  if (DATABASE_SCAN.test(callee))
    return callee.endsWith('Raw') || argumentsOf(call)[0]?.text[0] === '&';
  return DATABASE_READ.test(callee) && !/\.Raw\(/.test(callee);
}

function isHttpRequest(call: Node): boolean {
  const callee = calleeOf(call);
  if (!HTTP_REQUEST.test(callee)) return false;
  const type = typeOf(receiverOf(call));
  if (type.endsWith('http.Client') || /^http\.|\.Do$/.test(callee)) return true;
  return type === '' && /url|http/i.test(call.text);
}

/** The loop in which the call does I/O for each item, directly or through a local function. */
function loopThatRepeats(call: Node, isIo: (call: Node) => boolean): Loop | undefined {
  const callee = isIo(call) ? call : functionOf(call);
  const loop = callee && itemLoopOf(call);
  if (!loop || call.parent?.type === 'go_statement') return undefined;
  if (callee === call) return loop;
  const isLookUp = /^(?:get|find|load|fetch|lookup|count|list|query)/i.test(
    fieldText(callee, 'name'),
  );
  if (!isLookUp || /cache/i.test(callee.text)) return undefined;
  return callee.descendantsOfType('call_expression').some(isIo) ? loop : undefined;
}

function gradeQuery(node: Node) {
  const callee = normalizedCallee(node);
  const isRead = (call: Node) => isDatabaseRead(call) || REPOSITORY_LOOKUP.test(calleeOf(call));
  if (!DATABASE_WRITE.test(callee)) return !!loopThatRepeats(node, isRead);
  const loop = itemLoopOf(node);
  // `database/sql` has no batches: a prepared statement is the usual way to write many rows.
  if (!loop || /stmt\./i.test(callee) || !variesIn(loop, node)) return false;
  const leadingArguments = argumentsOf(node).slice(0, 2);
  if (callee.includes('Exec') && leadingArguments.some(isLoopStatement)) return false;
  return /tx\./i.test(callee) ? 'low' : true;
}

function isLoopStatement(value: Node): boolean {
  return (
    /sql|query|stmt|^[qs]$/i.test(value.text) && declarationOf(value)?.node.type === 'range_clause'
  );
}

function requestsEachItem(node: Node): boolean {
  const loop = loopThatRepeats(node, isHttpRequest);
  // A loop that sleeps or is rate-limited is slow on purpose.
  return !!loop && !/time\.Sleep|[lL]imiter\.Wait/.test(loop.node.text);
}

function isLargeListFromOutsideLoop(list: Node | null | undefined, loop: Loop): boolean {
  if (!list || isSmall(list)) return false;
  return !list.descendantsOfType('identifier').some((name) => {
    const declaration = declarationOf(name)?.node;
    return declaration && contains(loop.node, declaration);
  });
}

function searchesList(node: Node): boolean {
  if (node.type === 'for_statement') return isNestedLoopJoin(node);
  if (!/^(?:slices|lo)\.(?:Contains|Index)\w*$|^contains\w*$/.test(calleeOf(node))) return false;
  const loop = itemLoopOf(node);
  return !!loop && isLargeListFromOutsideLoop(argumentsOf(node)[0], loop) && variesIn(loop, node);
}

/** Detects an inner loop that only searches for the item which equals the outer loop's. */
function isNestedLoopJoin(node: Node): boolean {
  const [check, ...rest] = node.childForFieldName('body')?.firstNamedChild?.namedChildren ?? [];
  const [one, other] = equalityOperands(check?.childForFieldName('condition'));
  const inner = asLoop(node);
  const outer = one && rest.length === 0 ? itemLoopOf(node) : undefined;
  if (!one || !other || !inner || !outer || !isLargeListFromOutsideLoop(inner.collection, outer))
    return false;
  return [one, other].every((side) => variesIn(outer, side));
}

function growsString(node: Node): boolean {
  const [target] = valuesIn(node, 'left');
  const added = fieldText(node, 'right');
  const extended = /^(?:fmt\.Sprintf\("%s.*", )?(\w+)(?: \+|,)/.exec(added)?.[1];
  if (!target || (fieldText(node, 'operator') !== '+=' && extended !== target.text)) return false;
  const declaration = declarationOf(target)?.node;
  if (!declaration || typeOf(target) !== 'string') return false;
  return accumulatesInLoop(node, declaration);
}

export const PERFORMANCE_RULES: readonly SyntaxRule[] = [
  {
    ...common.QUERY_IN_LOOP,
    check: gradeQuery,
    flags: [
      'for _, id := range ids { db.QueryRow("SELECT a FROM t WHERE id = $1", id).Scan(&a) }',
      'for rows.Next() { s.db.Where("owner = ?", id).Find(&pets) }',
      'for i := 0; i < len(ids); i++ { s.userRepo.FindByID(ctx, ids[i]) }',
      'for _, id := range ids { db.Exec("DELETE FROM t WHERE id = ?", id) }',
      'func load(id int) { db.Get(&a, query, id) }\nfunc all(ids []int) { for _, id := range ids { load(id) } }',
    ],
    downgrades: ['for _, id := range ids { tx.Exec("DELETE FROM t WHERE id = ?", id) }'],
    allows: [
      'for attempt := 0; attempt < 3; attempt++ { db.QueryRow(query, id) }',
      'for _, batch := range batches { db.Query(query, batch) }',
      'for _, row := range all { stmt.Exec(row.ID) }',
      'func work(jobs <-chan int) { for id := range jobs { db.QueryRow(query, id) } }',
    ],
  },
  {
    ...common.REQUEST_IN_LOOP,
    check: requestsEachItem,
    flags: [
      'for _, id := range ids { http.Get(base + id) }',
      'for _, id := range ids { s.client.Do(build(id)) }',
    ],
    allows: [
      'for _, id := range ids { go func() { http.Get(base + id) }() }',
      'for next != "" { http.Get(next) }',
    ],
  },
  {
    ...common.QUADRATIC_SCAN,
    nodeTypes: ['call_expression', 'for_statement'],
    check: searchesList,
    flags: [
      'for _, id := range ids { if !slices.Contains(seen, id) { seen = append(seen, id) } }',
      'for _, o := range orders { for _, u := range users { if u.ID == o.UserID { link(o, u) } } }',
    ],
    allows: [
      'for _, u := range users { if slices.Contains(u.Roles, role) { n++ } }',
      'for _, o := range orders { for _, l := range o.Lines { if l.ID == o.Main { n++ } } }',
    ],
  },
  {
    ...common.STRING_BUILDING,
    harm: 'The time grows quadratically with the length. Use a `strings.Builder`.',
    nodeTypes: ['assignment_statement'],
    check: growsString,
    flags: [
      'out := ""\nfor _, l := range lines { out += l }',
      'var out string\nfor _, l := range lines { out = out + l }',
    ],
    allows: [
      'n := 0\nfor _, l := range lines { n += len(l) }',
      'for _, l := range lines { out := "a"; out += l }',
    ],
  },
  {
    ...common.REGEXP_IN_LOOP,
    callee: /^regexp\.(?:(?:Must)?Compile|Match(?:String)?)$/,
    check: hasLoopInvariantArgument,
    flags: ['for _, l := range lines { regexp.MustCompile("a+").MatchString(l) }'],
    allows: ['for _, p := range patterns { regexp.MustCompile(p) }'],
  },
];
