import { groupBy } from '../../core/groups.js';
import { type ChangedFile, touchesChange } from '../../core/records/change.js';
import { linesOf, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { withoutSpacing } from '../old-code.js';
import type { Match } from '../scanner.js';
import { findNewOrWorseDefinitions } from './changed-definitions.js';

/** The head's matches that the base did not have. An old one excuses one, so a copy is reported. */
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
  // Mending a syntax error brings all of a file's old faults to light.
  const baseDidNotParse = before.some((match) => match.hidesOthers);
  return after.filter(
    (match) => added.has(match) && (!baseDidNotParse || touchesChange(file, match.finding)),
  );
}

function isLineMatch(match: Match): boolean {
  return match.subject === undefined;
}

/**
 * Two matches are the same one when they say the same and either share a line that the change
 * left alone, or cover the same code, moved or laid out anew.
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
    ({ finding }) => linesOf(finding),
    ({ finding }) => linesOf(finding).flatMap((line) => baseLines.get(line) ?? []),
  );
  return dropPaired(unpairedByLine, locateByCode(base.text), locateByCode(file.head.text));
}

/** Where a match is, in terms that hold for the base and the head alike. */
type Locator = (match: Match) => readonly (string | number)[];

function keysOf(match: Match, locationsOf: Locator): string[] {
  const { rule, severity } = match.finding;
  return locationsOf(match).map((location) => [rule, severity, match.detail, location].join('\0'));
}

/** A match's lines, without what a formatter changes. */
function locateByCode(text: string): Locator {
  const lines = splitLines(text).map(withoutSpacing);
  return ({ finding }) => [lines.slice(finding.line - 1, finding.endLine).join('')];
}

/** The base's number for each line of the head that the change left alone. */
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
