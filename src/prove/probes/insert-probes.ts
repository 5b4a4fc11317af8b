import type { Node } from 'web-tree-sitter';
import type { TestFailure, TestRun } from '../../core/ports/tests.js';
import { containsLine, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { type Language, languageOf } from '../../syntax/languages.js';
import { contains, linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';
import { LOAD_FAILURES } from '../test-outcomes.js';

/** Code that throws just before one statement, to show whether tests run it. It always compiles. */
export interface StatementProbe {
  readonly line: number;
  /** Set if other code precedes the statement on its line, which hides it from line coverage. */
  readonly sharesLine: boolean;
  readonly insertions: readonly { readonly at: number; readonly text: string }[];
}

const PROBE_MESSAGE = 'codecraft-probe';
/** The message is in two pieces so that a compiler which quotes the line does not print it. */
const PROBE_MESSAGE_SOURCE = '"codecraft" + "-probe"';

const BLOCKS = ['block', 'statement_block', 'statement_list', 'constructor_body'];
const CASES = [
  ...['switch_case', 'switch_default', 'switch_block_statement_group'],
  ...['expression_case', 'default_case', 'type_case', 'communication_case'],
];
/** Nodes whose body may be one statement without braces. */
const BRANCHES = [
  ...['if_statement', 'else_clause', 'while_statement', 'do_statement'],
  ...['for_statement', 'for_in_statement', 'enhanced_for_statement'],
];
/** Nodes whose body may be an expression. */
const EXPRESSION_HOLDERS = ['arrow_function', 'match_arm'];

/**
 * The probes for the statements on these lines, in order. A function's header stands for its first
 * statement. There are none for a file's top level, or for a language that we cannot parse.
 */
export function probesOn(file: SourceFile, lines: readonly number[]) {
  return createProbes(file, lines, (statements) => statements);
}

/** The fewest probes that, if the tests hit them all, show that every one of the lines ran. */
export function minimalProbesOn(file: SourceFile, lines: readonly number[]) {
  return createProbes(file, lines, (statements) =>
    statements.filter((node) => !statements.some((other) => runsOnlyAfter(other, node))),
  );
}

export function withProbes(file: SourceFile, probes: readonly StatementProbe[]): SourceFile {
  const insertions = probes.flatMap((probe) => probe.insertions).sort((a, b) => b.at - a.at);
  let { text } = file;
  for (const { at, text: added } of insertions) text = text.slice(0, at) + added + text.slice(at);
  return { ...file, text };
}

/** Whether the tests hit a probe. Code may catch its error, so a changed outcome counts too. */
export function wasProbeHit(
  run: TestRun,
  baseline: TestRun,
  flaky: readonly string[] = [],
): boolean {
  const usual = new Map(baseline.results.map(({ id, outcome }) => [id, outcome]));
  // Only a broken run's output counts, as a `test-command` also prints unselected tests' failures.
  const stoppedRun = run.ending === 'broken' && run.output.includes(PROBE_MESSAGE);
  return (
    stoppedRun ||
    run.results.some(({ id, outcome, failure }) => {
      if (failure && showsProbe(failure)) return true;
      const hasLoaded = !failure || !LOAD_FAILURES.has(failure.kind);
      return hasLoaded && !flaky.includes(id) && (usual.get(id) ?? outcome) !== outcome;
    })
  );
}

export function showsProbe({ message, output }: TestFailure): boolean {
  return (message + output).includes(PROBE_MESSAGE);
}

async function createProbes(
  file: SourceFile,
  lines: readonly number[],
  choose: (statements: Node[]) => Node[],
): Promise<StatementProbe[]> {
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
    return chosen.map((statement) => probeBefore(statement, texts, language));
  });
}

function hasCode(root: Node, line: number, text: string): boolean {
  const first = root.descendantForPosition({ row: line - 1, column: text.search(/\S|$/) });
  return /\w/.test(text) && !first?.type.includes('comment');
}

function statementsIn(root: Node, { name }: Language): Node[] {
  const isStatement = ({ type }: Node): boolean => /_(statement|declaration)$/.test(type);
  const isInBlock = ({ type }: Node): boolean =>
    !/comment|^statement_list$|^explicit_constructor_invocation$|^label$|_item$/.test(type);
  const branchesOf = (node: Node): (Node | null)[] =>
    node.type === 'else_clause'
      ? node.namedChildren
      : ['consequence', 'alternative', 'body'].map((field) => node.childForFieldName(field));

  const holders = root.descendantsOfType([...BLOCKS, ...CASES, ...BRANCHES, ...EXPRESSION_HOLDERS]);
  const statements = holders.flatMap((node): Node[] => {
    if (BLOCKS.includes(node.type)) return node.namedChildren.filter(isInBlock);
    if (CASES.includes(node.type)) return node.namedChildren.filter(isStatement);
    if (EXPRESSION_HOLDERS.includes(node.type)) return expressionBodyOf(node);
    if (name === 'python') return [];
    return branchesOf(node).filter((child): child is Node => child !== null && isStatement(child));
  });
  return statements.sort((a, b) => a.startIndex - b.startIndex);
}

/** A callback counts as part of its statement, but a named function runs only if it is called. */
function expressionBodyOf(holder: Node): Node[] {
  const body = holder.childForFieldName('body') ?? holder.childForFieldName('value');
  return body && !BLOCKS.includes(body.type) && holder.parent?.type !== 'arguments' ? [body] : [];
}

function statementsOn(line: number, statements: Node[], functions: Node[]): Node[] {
  const starting = statements.filter((node) => linesOfNode(node).line === line);
  if (starting.length > 0) return starting;

  const holds = (node: Node): boolean => containsLine(linesOfNode(node), line);
  const [statement, callable] = [statements.findLast(holds), functions.findLast(holds)];
  if (statement && !(callable && callable.startIndex > statement.startIndex)) return [statement];
  const first = callable && statements.find((node) => contains(callable, node));
  return [first ?? statement ?? []].flat();
}

function runsOnlyAfter(later: Node, earlier: Node): boolean {
  const scope = isInStatementList(earlier) ? earlier.parent : earlier;
  return later.startIndex > earlier.startIndex && contains(scope, later);
}

/** Whether another statement can be inserted before this one without adding braces. */
function isInStatementList({ parent }: Node): boolean {
  return [...BLOCKS, ...CASES].includes(parent?.type ?? '');
}

function probeBefore(
  statement: Node,
  texts: readonly string[],
  { name, throwStatement }: Language,
): StatementProbe {
  const { startIndex, endIndex, startPosition, parent } = statement;
  const lead = (texts[startPosition.row] ?? '').slice(0, startPosition.column);
  const place = { line: startPosition.row + 1, sharesLine: lead.trim() !== '' };
  const raise = throwStatement(PROBE_MESSAGE_SOURCE);

  if (name === 'python') {
    const text = raise + (place.sharesLine ? '; ' : `\n${lead}`);
    return { ...place, insertions: [{ at: startIndex, text }] };
  }
  if (isInStatementList(statement)) {
    return { ...place, insertions: [{ at: startWithAttributes(statement), text: `${raise} ` }] };
  }
  const opening = `{ ${raise} ${parent?.type === 'arrow_function' ? 'return ' : ''}`;
  const insertions = [
    { at: startIndex, text: opening },
    { at: endIndex, text: ' }' },
  ];
  return { ...place, insertions };
}

/** Rust's attributes are nodes of their own, and must stay on their statement. */
function startWithAttributes(node: Node): number {
  const previous = node.previousNamedSibling;
  return previous?.type === 'attribute_item' ? startWithAttributes(previous) : node.startIndex;
}
