import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, closest, fieldText } from '../../../syntax/nodes.js';
import { resolveAlias } from '../dataflow/variables.js';
import { perTree } from '../tree-cache.js';
import { callWithCallee, isCondition, scopeOf, usesOf } from './nodes.js';
import { accessPathOf, importsModule } from './resolve-values.js';

const MAX_CHAIN_STEPS = 40;

/** The methods that run a query in Django (with their async forms), SQLAlchemy or Peewee. */
const READ_NAMES = 'a?(?:first|last|count|exists|aggregate|earliest|latest)';
const RUN_NAMES = `${READ_NAMES}|a?(?:get|create|get_or_create|update_or_create|update|delete|in_bulk|contains)|one|one_or_none|scalar|(?:get|first|one)_or_404|get_or_none`;
const BUILDER_NAMES =
  'all|filter|exclude|order_by|annotate|alias|values|values_list|distinct|reverse|only|defer|using|union|select_related|prefetch_related|select_for_update|a?iterator|raw|filter_by|where|join|outerjoin|options|limit|offset|group_by|with_entities';

const READ_METHOD = new RegExp(`^(?:${READ_NAMES})$`);
const RUN_METHOD = new RegExp(`^(?:${RUN_NAMES})$`);
const BUILDER_CHAIN = new RegExp(`^(?:\\.(?:${BUILDER_NAMES})\\(\\)|\\[\\])*$`);
const UP_TO_LAST_RESULT = new RegExp(`^.*\\.(?:${RUN_NAMES})\\(\\)`);
const MANAGER =
  /\.(?:\w*objects|_default_manager|_base_manager)\b|(?:^|\.)(?:(?:get|filter)_queryset\(\)|queryset\b|QuerySet\(\))|^qs\b/g;
const SESSION_QUERY =
  /(?:^|\.)[A-Z]\w*\.(?:query\b|select\(\))|(?:^|[._])(?:[sS]ess(?:ion)?\w*|db|s)(?:\(\))*\.query\(\)/g;
const ORM_ONLY_METHOD = /\.(?:order_by|values_list|select_related|prefetch_related|filter_by)\(\)/;
const RELATION_CHAIN = /^(?!self\.\w+(?:\.\w+\(\))*$).+?\.(\w+)((?:\.\w+\(\))*)$/;
const NOT_A_MANAGER = /path|file|dir|folder|storage|^(?:os|settings|args|kwargs|values)$/i;
const DATA_FRAMES = ['pandas', 'polars', 'pyspark', 'numpy', 'dask', 'ibis', 'boto3', 'playwright'];
const CONSUMES_ROWS =
  /^(?:list|tuple|set|frozenset|dict|len|bool|sum|any|all|min|max|sorted|enumerate|zip|sync_to_async\(list\)|\w*Serializer)$|\.(?:join|extend)$/;

const DJANGO_USAGE =
  /\b(?:from|import) (?:django|rest_framework)\b|\b[A-Z]\w*\.objects\.|from \.models import/;

const usesDjango = perTree(({ text }) => DJANGO_USAGE.test(text));

type QueryKind = 'django' | 'session' | 'related';

/** The kind of query that the expression holds, if it is a query that has not run yet. */
export function lazyQueryKind(node: Node): QueryKind | undefined {
  // A query's result is a row or a plain value, so only the part of the chain after it counts.
  const path = accessPathOf(node, MAX_CHAIN_STEPS).replace(UP_TO_LAST_RESULT, 'row');
  const after = (start: RegExp): string | undefined => {
    const last = [...path.matchAll(start)].at(-1);
    return last && path.slice(last.index + last[0].length);
  };
  const inSession = after(SESSION_QUERY);
  if (inSession !== undefined) {
    return BUILDER_CHAIN.test(inSession) && !inSession.includes('.all()') ? 'session' : undefined;
  }
  if (DATA_FRAMES.some((name) => path.startsWith(`${name}.`))) return undefined;
  // Any method is accepted after a manager, since projects define their own.
  const onManager = after(MANAGER);
  if (onManager !== undefined && isModelManager(node, path, onManager)) return 'django';
  if (!BUILDER_CHAIN.test(/(?:\.\w+\(\)|\[\])*$/.exec(path)?.[0] ?? '')) return undefined;
  if (ORM_ONLY_METHOD.test(path) || hasKeywordFilter(node)) return 'django';
  return relationOf(node) ? 'related' : undefined;
}

/** Excludes `self.objects` and `scene.objects`, which are usually plain collections. */
function isModelManager(node: Node, path: string, methods: string): boolean {
  if (!/^(?:\.\w+\(\)|\[\])*$/.test(methods)) return false;
  const owner = /(\w+)(?:\(\))?\.\w*objects\b/.exec(path)?.[1];
  const isModel =
    owner === undefined || /^[A-Z]|[mM]odel|^(?:cls|sender|through|type|__class__)$/.test(owner);
  return isModel || (methods.includes('.filter()') && usesDjango(node));
}

/** Detects `filter(paid=True)`. The filters of data frames and iterators take no such arguments. */
function hasKeywordFilter(node: Node): boolean {
  if (usesDataFrames(node) && !usesDjango(node)) return false;
  let call: Node | null | undefined = resolveAlias(node);
  while (call?.type === 'call') {
    const method: Node | null = call.childForFieldName('function');
    const isFilter = /^(?:filter|exclude)$/.test(fieldText(method, 'attribute'));
    const isLookup = ({ type, text }: Node) =>
      /keyword_argument|dictionary_splat/.test(type) || /^~?Q\(/.test(text);
    if (isFilter && argumentsOf(call).some(isLookup)) return true;
    call = method?.childForFieldName('object');
  }
  return false;
}

/** Returns `books` for `author.books` or `author.books.all()`, if it may be a related manager. */
export function relationOf(node: Node): string | undefined {
  const path = accessPathOf(node, MAX_CHAIN_STEPS);
  const [, name, methods = ''] = RELATION_CHAIN.exec(path) ?? [];
  if (!name || !BUILDER_CHAIN.test(methods)) return undefined;
  if (/^\.(?:values|join|reverse)\(/.test(methods)) return undefined;
  if (name.endsWith('_set')) return name;
  if (NOT_A_MANAGER.test(name) || (usesDataFrames(node) && !usesDjango(node))) return undefined;
  return /[^s]s$|^(?:children|people)$/.test(name) || usesDjango(node) ? name : undefined;
}

/** Whether the `a.b` of `a.b()` is a method that runs the query `a`. */
export function runsQuery(method: Node): boolean {
  const name = fieldText(method, 'attribute');
  const query = method.childForFieldName('object');
  if (!query || (name !== 'all' && !RUN_METHOD.test(name))) return false;
  const values = argumentsOf(callWithCallee(method));
  // `count` with an argument belongs to a list or a string, not to a query.
  if (name === 'count' && values.length > 0) return false;

  const kind = lazyQueryKind(query);
  if (kind === 'session')
    return name !== 'exists' || !/\.query\b/.test(accessPathOf(query, MAX_CHAIN_STEPS));
  if (!kind || name === 'all') return false;
  return kind === 'django' || query.type === 'call' || isManagerMethod(method, values);
}

/** Directly on a possible related manager, only calls that no list, set or dictionary has count. */
function isManagerMethod(method: Node, values: readonly Node[]): boolean {
  const name = fieldText(method, 'attribute');
  if (name === 'exists' && !usesDjango(method)) return fieldText(method, 'object').endsWith('_set');
  if (READ_METHOD.test(name)) return values.length === 0 || !/^(?:first|last|exists)$/.test(name);
  const hasOnlyKeywords =
    values.length > 0 && values.every(({ type }) => type === 'keyword_argument');
  return /^a?(?:get|create|\w+_or_create)$/.test(name) && hasOnlyKeywords && usesDjango(method);
}

/** Whether the rows of the query that this call builds are read, directly or by a variable. */
export function isEvaluated(call: Node): boolean {
  const builder = fieldText(call.childForFieldName('function'), 'attribute');
  if (!BUILDER_CHAIN.test(`.${builder}()`) && !/^(?:query|select)$/.test(builder)) {
    if (RUN_METHOD.test(builder) || !/\.objects\.\w+$/.test(calleeOf(call))) return false;
  }
  const readers = [call, ...laterUses(call)].filter(isRead);
  const kind = readers.length > 0 && lazyQueryKind(call);
  // A NumPy array's `all()` is also used as a condition, so conditions alone prove nothing.
  return kind === 'related' ? usesDjango(call) || !readers.every(isCondition) : Boolean(kind);
}

/** The uses of the variable that a value is assigned to, until that variable is reassigned. */
function laterUses(value: Node): Node[] {
  if (value.parent?.type !== 'assignment') return [];
  const scope = closest(value, 'for_statement') ?? scopeOf(value);
  const uses = usesOf(fieldText(value.parent, 'left'), scope).filter(
    (use) => use.startIndex > value.endIndex,
  );
  const next = uses.findIndex(
    ({ id, parent }) => parent?.type === 'assignment' && parent.firstChild?.id === id,
  );
  return next === -1 ? uses : uses.slice(0, next);
}

function isRead(query: Node): boolean {
  const { parent } = query;
  switch (parent?.type) {
    case 'for_statement':
    case 'for_in_clause':
      return parent.childForFieldName('right')?.id === query.id;
    case 'subscript':
      if (parent.childForFieldName('value')?.id !== query.id) return false;
      return parent.childForFieldName('subscript')?.type !== 'slice' || isRead(parent);
    case 'argument_list':
      return !!parent.parent && CONSUMES_ROWS.test(calleeOf(parent.parent));
    case 'comparison_operator':
      return query.previousSibling?.text.endsWith('in') ?? false;
    case 'parenthesized_expression':
      return isRead(parent);
    case 'list_splat':
    case 'await':
      return true;
    default:
      return isCondition(query);
  }
}

function usesDataFrames(node: Node): boolean {
  return DATA_FRAMES.some((name) => importsModule(node, name));
}
