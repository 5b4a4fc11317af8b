import { groupBy } from '../../core/group-by.js';
import { type ChangedFile, touchesChange } from '../../core/records/change.js';
import { lineNumbers, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Match } from '../scanner.js';
import { findNewOrWorseDefinitions } from './changed-definitions.js';
import { withoutSpacing } from './normalized-code.js';

/** Returns the head's matches that the base lacks. They pair one to one, so a copy is new. */
export function findNewMatches(
  file: ChangedFile,
  before: readonly Match[],
  after: readonly Match[],
): Match[] {
  if (!file.base) return [...after];
  const added = new Set([
    ...findNewLineMatches(file, file.base, before.filter(isLineMatch), after.filter(isLineMatch)),
    ...findNewOrWorseDefinitions(
      { text: file.base.text, matches: before.filter((match) => !isLineMatch(match)) },
      { text: file.head.text, matches: after.filter((match) => !isLineMatch(match)) },
    ),
  ]);
  // Fixing a syntax error reveals a file's old problems, so then only changed lines count.
  const baseDidNotParse = before.some((match) => match.isParseFailure);
  return after.filter(
    (match) => added.has(match) && (!baseDidNotParse || touchesChange(file, match.finding)),
  );
}

function isLineMatch(match: Match): boolean {
  return match.subject === undefined;
}

/**
 * Pairs each match with an equal one in the base, first by a line that the change left alone, then
 * by code that was moved or reformatted. Returns the matches left without a pair.
 */
function findNewLineMatches(
  file: ChangedFile,
  base: SourceFile,
  before: readonly Match[],
  after: readonly Match[],
): Match[] {
  const unpairedOld = new Set(before);

  function dropPaired(matches: readonly Match[], inBase: Locator, inHead: Locator): Match[] {
    const keyed = [...unpairedOld].flatMap((match) =>
      keysOf(match, inBase).map((key) => ({ key, match })),
    );
    const old = groupBy(keyed, ({ key }) => key);
    return matches.filter((match) => {
      const candidates = keysOf(match, inHead).flatMap((key) => old.get(key) ?? []);
      const counterpart = candidates.find((candidate) => unpairedOld.has(candidate.match))?.match;
      return !(counterpart && unpairedOld.delete(counterpart));
    });
  }

  const baseLines = baseLineNumbers(file);
  const unpairedByLine = dropPaired(
    after,
    ({ finding }) => lineNumbers(finding),
    ({ finding }) => lineNumbers(finding).flatMap((line) => baseLines.get(line) ?? []),
  );
  return dropPaired(unpairedByLine, locateByCode(base.text), locateByCode(file.head.text));
}

/** Returns keys for a match's location that can be compared between the base and the head. */
type Locator = (match: Match) => readonly (string | number)[];

function keysOf(match: Match, locationsOf: Locator): string[] {
  const { rule, severity } = match.finding;
  return locationsOf(match).map((location) => [rule, severity, match.detail, location].join('\0'));
}

/** Locates a match by its code, ignoring spacing and the kind of quotes. */
function locateByCode(text: string): Locator {
  const lines = splitLines(text).map(withoutSpacing);
  return ({ finding }) => [lines.slice(finding.line - 1, finding.endLine).join('')];
}

/** Maps each unchanged line of the head to its line number in the base. */
function baseLineNumbers({ head, hunks }: ChangedFile): Map<number, number> {
  const numbers = new Map<number, number>();
  let line = 1;
  let shift = 0;
  for (const hunk of hunks) {
    for (; line < hunk.head.line; line += 1) numbers.set(line, line + shift);
    line = hunk.head.endLine + 1;
    shift = hunk.base.endLine - hunk.head.endLine;
  }
  const lastLine = splitLines(head.text).length;
  for (; line <= lastLine; line += 1) numbers.set(line, line + shift);
  return numbers;
}
