// Walks out from a site, and keeps the code that its value depends on.
import type { Node } from 'web-tree-sitter';
import { argumentsOf, contains, fieldText } from '../../../syntax/nodes.js';
import { observedPiece, type Piece, toPieces } from './pieces.js';
import {
  callsIn,
  isFunction,
  LOOPS,
  methodOf,
  namesBoundBy,
  parametersOf,
  rootOf,
  takesFunction,
} from './script-tree.js';
import type { FileSites, Site } from './sites.js';
import {
  CONTEXT_NAME,
  HTTP_METHOD,
  requestCallIn,
  roleOf,
  sendsData,
  takesRows,
} from './test-calls.js';

const ONLY_READS =
  /^((safe)?(parse|get|has|is|check|validate|test|match|find|format|includes|json|text|log|keys|size)|to[A-Z])/i;

/** `own`: in the site's test or helper. `outer`: in a test around that. `group`: outside all tests. */
type ScopeKind = 'own' | 'outer' | 'group';

export interface SlicedScope {
  readonly kind: ScopeKind;
  readonly block: Node;
  /** In the order of the file. */
  readonly kept: readonly Piece[];
}

export interface Slice {
  readonly observed: Piece;
  /** Outermost first. */
  readonly scopes: readonly SlicedScope[];
  /** The uses of what a loop or a helper's caller gives, whose values only a run can tell. */
  readonly given: readonly Node[];
  readonly testFunction: string;
  readonly parameter?: string;
}

interface Walk {
  readonly site: Site;
  /** Those of every block around the site, without imports and functions. */
  readonly variables: ReadonlySet<string>;
  /** The uses that nothing has declared yet. */
  needed: Node[];
  /** The names whose present value matters. */
  readonly live: Set<string>;
  readonly given: Node[];
  kind: ScopeKind;
  parameter?: string;
}

/** Returns a function that slices a site. It gives undefined if the site needs what no test can have. */
export function createSlicer(root: Node, file: FileSites) {
  const pieces = new Map<number, Piece[]>();
  function piecesOf(block: Node): Piece[] {
    const known = pieces.get(block.id) ?? block.namedChildren.flatMap((it) => toPieces(it, file));
    pieces.set(block.id, known);
    return known;
  }
  const { name: testName, testFunction } = findTestFunction(root) ?? {};

  return (site: Site): Slice | undefined => {
    if (!testName || !testFunction) return undefined;
    const observed = observedPiece(site, file);
    const blocks = ancestorsOf(site.checked).filter(isBlock);
    const variables = blocks
      .flatMap(piecesOf)
      .flatMap((it) => (it.kind === 'variable' ? it.declares : []));
    const walk: Walk = {
      site,
      variables: new Set(variables),
      needed: [],
      live: new Set(),
      given: [],
      kind: 'own',
    };
    need(walk, observed);
    const scopes = walkOut(walk, piecesOf, [testName, ...groupNamesAround(site.checked)]);
    return (
      scopes && { observed, scopes, given: walk.given, testFunction, parameter: walk.parameter }
    );
  };
}

/** A file of tap may make its assertions at the top level, and define no test. */
function findTestFunction(root: Node) {
  const calls = root.descendantsOfType('call_expression');
  const test = calls.find((it) => roleOf(it) === 'test');
  if (test) {
    const name = rootOf(test);
    return {
      name,
      testFunction: methodOf(test) === 'test' ? fieldText(test, 'function') : name.text,
    };
  }
  const name = calls.map(rootOf).find(({ text }) => text === 't' || text === 'tap');
  return name && { name, testFunction: `${name.text}.test` };
}

/** `frameworkNames` are those that the new test and its groups are written with. */
function walkOut(walk: Walk, piecesOf: (block: Node) => Piece[], frameworkNames: readonly Node[]) {
  const scopes: SlicedScope[] = [];
  for (const node of ancestorsOf(walk.site.checked)) {
    if (node.type === 'program') walk.needed.push(...frameworkNames);
    if (isBlock(node)) {
      const kind = ancestorsOf(node).some(isTestOrHelper) ? walk.kind : 'group';
      scopes.unshift({ kind, block: node, kept: keepPieces(walk, piecesOf(node), kind) });
    } else if (!leave(walk, node)) {
      return undefined;
    }
  }
  return scopes;
}

function isBlock({ type }: Node): boolean {
  return type === 'program' || type === 'statement_block';
}

/** The nearest first. */
function ancestorsOf({ parent }: Node): Node[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** The call that a function is passed to. */
function callerOf({ parent }: Node): Node | undefined {
  return (parent?.type === 'arguments' && parent.parent) || undefined;
}

function isTestOrHelper(node: Node): boolean {
  const caller = callerOf(node);
  if (!isFunction(node)) return false;
  if (caller) return roleOf(caller) === 'test';
  // A function that defines tests is no helper of one.
  return !node.descendantsOfType('call_expression').some((call) => roleOf(call));
}

function groupNamesAround(node: Node): Node[] {
  return ancestorsOf(node).flatMap((it) => (roleOf(it) === 'group' ? rootOf(it) : []));
}

function need(walk: Walk, { uses }: Piece): void {
  walk.needed.push(...uses);
  for (const { text } of uses) walk.live.add(text);
}

/** Settles the names that a loop or a function binds. Returns false if one cannot be had. */
function leave(walk: Walk, node: Node): boolean {
  const names = namesBoundBy(node);
  const uses = walk.needed.filter(({ text }) => names.includes(text));
  walk.needed = walk.needed.filter((it) => !uses.includes(it));
  const caller = isFunction(node) ? callerOf(node) : undefined;
  const role = caller && roleOf(caller);
  if (role === 'hook') return false;
  if (role === 'test' && walk.kind === 'own') walk.kind = 'outer';
  if (uses.length === 0) return true;

  if (role === 'test' && caller && !takesRows(caller)) {
    const parameter = parametersOf(node)[0]?.text ?? '';
    const isUsable = CONTEXT_NAME.test(parameter) || parameter.startsWith('{');
    walk.parameter ??= parameter;
    return isUsable && walk.parameter === parameter;
  }
  walk.given.push(...uses);
  return LOOPS.includes(node.type) || (isFunction(node) && (!caller || takesRows(caller)));
}

/** Goes backwards, so that a later value of a variable hides the earlier ones. */
function keepPieces(walk: Walk, pieces: readonly Piece[], kind: ScopeKind): Piece[] {
  const { checked, statement } = walk.site;
  // A group's statements all run before its tests do.
  const isInTest = ancestorsOf(checked).some(isTestOrHelper);
  const candidates = pieces.filter(
    ({ node, kind: own }) =>
      !contains(node, checked) &&
      !contains(statement, node) &&
      ((kind === 'group' && isInTest) ||
        /function|fixed/.test(own) ||
        node.endIndex <= checked.startIndex),
  );
  const leading = pieces.filter(({ node }) => walk.site.lead.some((it) => contains(it, node)));
  const lastFirst = [...candidates, ...leading].reverse();
  const kept = new Set<Piece>();
  const declared = new Set<string>();
  // A function may use a name that is declared after it.
  for (let size = -1; size < kept.size; ) {
    size = kept.size;
    for (const piece of lastFirst) {
      if (kept.has(piece) || !isNeeded(walk, piece, { kind, declared })) continue;
      kept.add(piece);
      for (const name of piece.declares) declared.add(name);
      need(walk, piece);
      for (const name of namesResetBy(piece, kind)) walk.live.delete(name);
    }
  }
  walk.needed = walk.needed.filter(({ text }) => !declared.has(text));
  for (const name of declared) walk.live.delete(name);
  return pieces.filter((piece) => kept.has(piece));
}

/** The variables whose earlier values do not matter after this piece. */
function namesResetBy(
  { kind, declares, uses, assigns }: Piece,
  scope: ScopeKind,
): readonly string[] {
  if (!assigns) return kind === 'variable' && scope !== 'group' ? declares : [];
  return uses.filter(({ text }) => text === assigns).length > 1 ? [] : [assigns];
}

interface Scope {
  readonly kind: ScopeKind;
  /** The names that its kept pieces declare. */
  readonly declared: ReadonlySet<string>;
}

function isNeeded(walk: Walk, piece: Piece, scope: Scope): boolean {
  const { kind, node, declares, assigns, uses } = piece;
  const isWanted = (name: string) =>
    !scope.declared.has(name) && walk.needed.some(({ text }) => text === name);
  if (kind === 'hook' || declares.some(isWanted)) return true;
  if (kind === 'fixed') return declares.length === 0 || isUsedUnnamed(piece, walk.site);
  if (kind === 'function') return false;
  if (assigns) return walk.live.has(assigns);
  if (scope.kind === 'own' && sendsData(node.text) && !hasHandler(node)) return true;
  if (kind === 'variable' || onlyReads(node) || isOtherRoute(node, walk.site)) return false;

  const isLive = ({ text }: Node) => walk.live.has(text);
  const own = uses.filter(({ text }) => walk.variables.has(text));
  if (kind === 'check')
    return callsMethod(node) && own.some((it) => it.id === rootOf(node).id && isLive(it));
  // What uses no variable may set a mock, a clock or a row.
  return own.length > 0 ? own.some(isLive) : scope.kind !== 'outer' || uses.some(isLive);
}

/** JSX uses `React`, and some modules are loaded for what a call of them does. */
function isUsedUnnamed({ declares, node }: Piece, { statement }: Site): boolean {
  if (/\)\.(config|should|register|install|use)\(/.test(node.text)) return true;
  const test =
    declares.some((name) => /^(React|h)$/.test(name)) &&
    ancestorsOf(statement).findLast(isFunction);
  return Boolean(test && /<\/|\/>/.test(test.text));
}

function callsMethod(node: Node): boolean {
  return callsIn(node).at(-1)?.childForFieldName('function')?.type === 'member_expression';
}

function hasHandler(node: Node): boolean {
  return callsIn(node).some((call) => HTTP_METHOD.test(methodOf(call)) && takesFunction(call));
}

function onlyReads(node: Node): boolean {
  const [last] = callsIn(node);
  if (requestCallIn(node)) return !/log_?in|auth|token|session/i.test(node.text);
  return last !== undefined && ONLY_READS.test(methodOf(last)) && !takesFunction(last);
}

/** A group may define dozens of routes, of which a test asks for one. */
function isOtherRoute(node: Node, { statement }: Site): boolean {
  const [call, ...others] = callsIn(node);
  const start = /^['"]\/([\w-]+)[/'"]/.exec(argumentsOf(call)[0]?.text ?? '')?.[1];
  const isRoute =
    call && others.length === 0 && /^(get|post|put|patch|delete|use|all|on)$/.test(methodOf(call));
  if (!isRoute || !start) return false;
  const test = ancestorsOf(statement).find(isTestOrHelper);
  return Boolean(test && !contains(test, node) && !test.text.includes(`/${start}`));
}
