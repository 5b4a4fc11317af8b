import type { Node } from 'web-tree-sitter';
import type { TestRun } from '../core/ports/tests.js';
import { contains, splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { type Language, languageOf } from '../syntax/languages.js';
import { linesOfNode } from '../syntax/nodes.js';
import { readTree } from '../syntax/parser.js';

/** A way to break one statement: an error is raised just before it, and the file still compiles. */
export interface Trap {
  readonly line: number;
  /** Other code comes before it on its line, so line coverage cannot tell whether it ran. */
  readonly sharesLine: boolean;
  readonly insertions: readonly { readonly at: number; readonly text: string }[];
}

/** The source spells it in two pieces, so a compiler that quotes the line does not print it. */
const MARK = 'codecraft-trap';
const SPELLED = '"codecraft" + "-trap"';

/** The conditions keep compilers from refusing what follows as unreachable. */
const RAISES: Readonly<Record<string, string>> = {
  python: `raise RuntimeError(${SPELLED})`,
  go: `if true { panic(${SPELLED}) };`,
  java: `if (true) throw new java.lang.Error(${SPELLED});`,
};
const SCRIPT_RAISES = `if (String(1)) throw new Error(${SPELLED});`;

const BLOCKS = ['block', 'statement_block', 'statement_list', 'constructor_body'];
const CASES = [
  ...['switch_case', 'switch_default', 'switch_block_statement_group'],
  ...['expression_case', 'default_case', 'type_case', 'communication_case'],
];
/** Where braces are optional. */
const BRANCHES = [
  ...['if_statement', 'else_clause', 'while_statement', 'do_statement'],
  ...['for_statement', 'for_in_statement', 'enhanced_for_statement'],
];

/**
 * The traps for the statements on these lines, in order. A function's header stands for its first
 * statement. A file's top level has none, nor has a language that we cannot parse.
 */
export async function trapsOn(file: SourceFile, lines: readonly number[]): Promise<Trap[]> {
  return readTraps(file, lines, (statements) => statements);
}

/** Of those, the fewest that tests must all spring to have run every one of the lines. */
export async function deepestTrapsOn(file: SourceFile, lines: readonly number[]): Promise<Trap[]> {
  return readTraps(file, lines, (statements) =>
    statements.filter((node) => !statements.some((other) => runsOnlyAfter(other, node))),
  );
}

export function withTraps(file: SourceFile, traps: readonly Trap[]): SourceFile {
  const insertions = traps.flatMap((trap) => trap.insertions).sort((a, b) => b.at - a.at);
  let { text } = file;
  for (const { at, text: added } of insertions) text = text.slice(0, at) + added + text.slice(at);
  return { ...file, text };
}

/** Whether the tests met a trap. Code may catch its error, and a test then ends another way. */
export function isSprung(run: TestRun, without: TestRun, flaky: readonly string[] = []): boolean {
  const usual = new Map(without.results.map(({ id, outcome }) => [id, outcome]));
  // A `test-command` also prints the failures of tests that were not asked for.
  const stoppedRun = run.ending === 'broken' && run.output.includes(MARK);
  return (
    stoppedRun ||
    run.results.some(({ id, outcome, failure }) => {
      if (failure && (failure.message + failure.output).includes(MARK)) return true;
      const hasLoaded = !['collection', 'import', 'build'].includes(failure?.kind ?? '');
      return hasLoaded && !flaky.includes(id) && (usual.get(id) ?? outcome) !== outcome;
    })
  );
}

async function readTraps(
  file: SourceFile,
  lines: readonly number[],
  choose: (statements: Node[]) => Node[],
): Promise<Trap[]> {
  const language = languageOf(file.path);
  if (!language) return [];
  const texts = splitLines(file.text);
  return readTree(file.text, language, (root) => {
    const statements = statementsIn(root, language);
    const functions = root.descendantsOfType([...language.functions]);
    const wanted = new Set(
      lines
        .filter((line) => hasCode(root, line, texts[line - 1] ?? ''))
        .flatMap((line) => statementsOn(line, statements, functions)),
    );
    const chosen = choose(statements.filter((statement) => wanted.has(statement)));
    return chosen.map((statement) => trapBefore(statement, texts, language));
  });
}

function hasCode(root: Node, line: number, text: string): boolean {
  const first = root.descendantForPosition({ row: line - 1, column: text.search(/\S|$/) });
  return /\w/.test(text) && !first?.type.includes('comment');
}

function statementsIn(root: Node, { name }: Language): Node[] {
  const isStatement = ({ type }: Node): boolean => /_(statement|declaration)$/.test(type);
  const isInBlock = ({ type }: Node): boolean =>
    !/comment|^statement_list$|^explicit_constructor_invocation$/.test(type);
  const branchesOf = (node: Node): (Node | null)[] =>
    node.type === 'else_clause'
      ? node.namedChildren
      : ['consequence', 'alternative', 'body'].map((field) => node.childForFieldName(field));

  const holders = root.descendantsOfType([...BLOCKS, ...CASES, ...BRANCHES, 'arrow_function']);
  const statements = holders.flatMap((node): Node[] => {
    if (BLOCKS.includes(node.type)) return node.namedChildren.filter(isInBlock);
    if (CASES.includes(node.type)) return node.namedChildren.filter(isStatement);
    if (node.type === 'arrow_function') return expressionBodyOf(node);
    if (name === 'python') return [];
    return branchesOf(node).filter((child): child is Node => child !== null && isStatement(child));
  });
  return statements.sort((a, b) => a.startIndex - b.startIndex);
}

/** A callback is part of its statement, but a function with a name runs only if it is called. */
function expressionBodyOf(arrow: Node): Node[] {
  const body = arrow.childForFieldName('body');
  return body && body.type !== 'statement_block' && arrow.parent?.type !== 'arguments'
    ? [body]
    : [];
}

function statementsOn(line: number, statements: Node[], functions: Node[]): Node[] {
  const starting = statements.filter((node) => linesOfNode(node).line === line);
  if (starting.length > 0) return starting;

  const holds = (node: Node): boolean => contains(linesOfNode(node), { line, endLine: line });
  const [statement, callable] = [statements.findLast(holds), functions.findLast(holds)];
  if (statement && !(callable && callable.startIndex > statement.startIndex)) return [statement];
  const first = callable && statements.find((node) => isInside(node, callable));
  return [first ?? statement ?? []].flat();
}

function isInside(inner: Node, outer: Node): boolean {
  return outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
}

function runsOnlyAfter(later: Node, earlier: Node): boolean {
  const scope = isListed(earlier) ? earlier.parent : earlier;
  return scope !== null && later.startIndex > earlier.startIndex && isInside(later, scope);
}

/** Whether another statement can stand before it with no new braces. */
function isListed({ parent }: Node): boolean {
  return [...BLOCKS, ...CASES].includes(parent?.type ?? '');
}

function trapBefore(statement: Node, texts: readonly string[], { name }: Language): Trap {
  const { startIndex, endIndex, startPosition, parent } = statement;
  const lead = (texts[startPosition.row] ?? '').slice(0, startPosition.column);
  const place = { line: startPosition.row + 1, sharesLine: lead.trim() !== '' };
  const raise = RAISES[name] ?? SCRIPT_RAISES;

  if (name === 'python') {
    const text = raise + (place.sharesLine ? '; ' : `\n${lead}`);
    return { ...place, insertions: [{ at: startIndex, text }] };
  }
  if (isListed(statement)) return { ...place, insertions: [{ at: startIndex, text: `${raise} ` }] };
  const opening = `{ ${raise} ${parent?.type === 'arrow_function' ? 'return ' : ''}`;
  const insertions = [
    { at: startIndex, text: opening },
    { at: endIndex, text: ' }' },
  ];
  return { ...place, insertions };
}
