import { groupBy } from '../core/groups.js';
import { splitLines } from '../core/text/lines.js';
import { withoutSpacing } from './old-code.js';
import type { Match } from './scanner.js';

/** One version of a file, and those of its matches that have a subject. */
interface Side {
  readonly text: string;
  readonly matches: readonly Match[];
}

interface Subject {
  readonly match: Match;
  /** Its lines, without its own name or what a formatter changes. */
  readonly lines: ReadonlySet<string>;
}

/** The share of their lines that two definitions of different names must have in common. */
const SAME_DEFINITION = 0.5;
const MOST_CANDIDATES = 200;

/** Matches on definitions that the base did not have, under any name, or that have grown since. */
export function newOrWorseSubjects(base: Side, head: Side): Match[] {
  const unclaimed = new Set(subjectsOf(base));
  const subjects = subjectsOf(head);
  const twins = new Map<Subject, Subject>();

  function pairBy(keyOf: (match: Match) => string, leastLikeness: number): void {
    const groups = groupBy([...unclaimed], (old) => keyOf(old.match));
    const pairs = subjects
      .filter((now) => !twins.has(now))
      .flatMap((now) =>
        (groups.get(keyOf(now.match)) ?? [])
          .slice(0, MOST_CANDIDATES)
          .map((old) => ({ now, old, likeness: likenessOf(now, old) }))
          .filter(({ likeness }) => likeness >= leastLikeness),
      );
    // Overloads and callbacks share a name, so the closest are paired first.
    for (const { now, old } of pairs.sort((a, b) => b.likeness - a.likeness)) {
      if (!twins.has(now) && unclaimed.delete(old)) twins.set(now, old);
    }
  }

  pairBy(({ finding, subject }) => `${finding.rule}\0${subject}`, 0);
  pairBy(({ finding }) => finding.rule, SAME_DEFINITION);
  return subjects
    .filter((now) => isWorse(now.match, twins.get(now)?.match))
    .map(({ match }) => match);
}

function isWorse({ measure = 0, slack = 0 }: Match, old: Match | undefined): boolean {
  return !old || measure > (old.measure ?? 0) + slack;
}

function subjectsOf({ text, matches }: Side): Subject[] {
  const lines = splitLines(text);
  return matches.map((match) => {
    const { line, endLine } = match.extent ?? match.finding;
    const name = match.subject?.split('.').at(-1) ?? '';
    const code = lines
      .slice(line - 1, endLine)
      .map((row, at) => (line + at === match.finding.line ? withoutWord(row, name) : row))
      .map(withoutSpacing);
    // Any two functions have their closing brackets in common.
    return { match, lines: new Set(code.filter((row) => /\w/.test(row))) };
  });
}

function withoutWord(row: string, word: string): string {
  return row.replace(/[\p{L}\d_$]+/gu, (each) => (each === word ? '' : each));
}

function likenessOf(a: Subject, b: Subject): number {
  const shared = [...a.lines].filter((line) => b.lines.has(line)).length;
  return shared / Math.max(a.lines.size, b.lines.size, 1);
}
