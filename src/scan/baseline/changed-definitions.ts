import { groupBy } from '../../core/group-by.js';
import { splitLines } from '../../core/text/lines.js';
import type { Match } from '../scanner.js';
import { withoutSpacing } from './normalized-code.js';

interface FileVersion {
  readonly text: string;
  readonly matches: readonly Match[];
}

interface Definition {
  readonly match: Match;
  /** The definition's lines, with its own name and all spacing removed. */
  readonly lines: ReadonlySet<string>;
}

/** The fraction of lines that two definitions must share to count as one that was renamed. */
const MIN_RENAME_SIMILARITY = 0.5;
const MAX_CANDIDATES = 200;

/** Returns the matches on definitions that are new (not just renamed), or whose measure grew. */
export function findNewOrWorseDefinitions(base: FileVersion, head: FileVersion): Match[] {
  const unpairedOld = new Set(definitionsOf(base));
  const definitions = definitionsOf(head);
  const pairedWith = new Map<Definition, Definition>();

  function pairBy(keyOf: (match: Match) => string, minSimilarity: number): void {
    const groups = groupBy([...unpairedOld], (old) => keyOf(old.match));
    const pairs = definitions
      .filter((current) => !pairedWith.has(current))
      .flatMap((current) =>
        (groups.get(keyOf(current.match)) ?? [])
          .slice(0, MAX_CANDIDATES)
          .map((old) => ({ current, old, similarity: similarityOf(current, old) }))
          .filter(({ similarity }) => similarity >= minSimilarity),
      );
    // Overloads and callbacks share a name, so the closest are paired first.
    for (const { current, old } of pairs.sort((a, b) => b.similarity - a.similarity)) {
      if (!pairedWith.has(current) && unpairedOld.delete(old)) pairedWith.set(current, old);
    }
  }

  pairBy(({ finding, subject }) => `${finding.rule}\0${subject}`, 0);
  pairBy(({ finding }) => finding.rule, MIN_RENAME_SIMILARITY);
  return definitions
    .filter((current) => isWorse(current.match, pairedWith.get(current)?.match))
    .map(({ match }) => match);
}

function isWorse({ measure = 0, tolerance = 0 }: Match, old: Match | undefined): boolean {
  return !old || measure > (old.measure ?? 0) + tolerance;
}

function definitionsOf({ text, matches }: FileVersion): Definition[] {
  const lines = splitLines(text);
  return matches.map((match) => {
    const { line, endLine } = match.fullRange ?? match.finding;
    const name = match.subject?.split('.').at(-1) ?? '';
    const code = lines
      .slice(line - 1, endLine)
      .map((row, at) => (line + at === match.finding.line ? withoutWord(row, name) : row))
      .map(withoutSpacing);
    // Lines of punctuation alone are ignored, since any two functions share closing brackets.
    return { match, lines: new Set(code.filter((row) => /\w/.test(row))) };
  });
}

function withoutWord(row: string, word: string): string {
  return row.replace(/[\p{L}\d_$]+/gu, (each) => (each === word ? '' : each));
}

function similarityOf(a: Definition, b: Definition): number {
  const shared = [...a.lines].filter((line) => b.lines.has(line)).length;
  return shared / Math.max(a.lines.size, b.lines.size, 1);
}
