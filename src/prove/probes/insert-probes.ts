import type { Node } from 'web-tree-sitter';
import type { TestFailure, TestRun } from '../../core/ports/tests.js';
import { containsLine, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { type Language, languageOf } from '../../syntax/languages.js';
import { contains, linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';
import {
  type Insertion,
  insertionsBefore,
  isInStatementList,
  statementsIn,
  withInsertions,
} from '../../syntax/statements.js';
import { LOAD_FAILURES } from '../test-outcomes.js';

/** Code that throws just before one statement, to show whether tests run it. It always compiles. */
export interface StatementProbe {
  readonly line: number;
  /** Set if other code precedes the statement on its line, which hides it from line coverage. */
  readonly sharesLine: boolean;
  readonly insertions: readonly Insertion[];
}

const PROBE_MESSAGE = 'codecraft-probe';
/** The message is in two pieces so that a compiler which quotes the line does not print it. */
const PROBE_MESSAGE_SOURCE = '"codecraft" + "-probe"';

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
  const insertions = probes.flatMap((probe) => probe.insertions);
  return { ...file, text: withInsertions(file.text, insertions) };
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

function probeBefore(
  statement: Node,
  texts: readonly string[],
  { name, throwStatement }: Language,
): StatementProbe {
  const { startIndex, startPosition } = statement;
  const lead = (texts[startPosition.row] ?? '').slice(0, startPosition.column);
  const place = { line: startPosition.row + 1, sharesLine: lead.trim() !== '' };
  const raise = throwStatement(PROBE_MESSAGE_SOURCE);

  if (name === 'python') {
    const text = raise + (place.sharesLine ? '; ' : `\n${lead}`);
    return { ...place, insertions: [{ at: startIndex, text }] };
  }
  return { ...place, insertions: insertionsBefore(statement, raise) };
}
