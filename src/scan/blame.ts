import { groupBy } from '../core/groups.js';
import { type ChangedFile, touchesChange } from '../core/records/change.js';
import { linesOf, splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { withoutSpacing } from './old-code.js';
import type { Match } from './scanner.js';
import { newOrWorseSubjects } from './subjects.js';

/** The head's matches that the base did not have. An old one excuses one, so a copy is reported. */
export function newMatches(
  file: ChangedFile,
  before: readonly Match[],
  after: readonly Match[],
): Match[] {
  if (!file.base) return [...after];
  const fresh = new Set([
    ...newPlaces(file, file.base, before.filter(isOfAPlace), after.filter(isOfAPlace)),
    ...newOrWorseSubjects(
      { text: file.base.text, matches: before.filter((match) => !isOfAPlace(match)) },
      { text: file.head.text, matches: after.filter((match) => !isOfAPlace(match)) },
    ),
  ]);
  // Mending a syntax error brings all of a file's old faults to light.
  const baseIsUnknown = before.some((match) => match.hidesOthers);
  return after.filter(
    (match) => fresh.has(match) && (!baseIsUnknown || touchesChange(file, match.finding)),
  );
}

function isOfAPlace(match: Match): boolean {
  return match.subject === undefined;
}

/**
 * Two matches are the same one when they say the same and either share a line that the change
 * left alone, or cover the same code, moved or laid out anew.
 */
function newPlaces(
  file: ChangedFile,
  base: SourceFile,
  before: readonly Match[],
  after: readonly Match[],
): Match[] {
  const unclaimed = new Set(before);

  function unpaired(matches: readonly Match[], inBase: Places, inHead: Places): Match[] {
    const keyed = [...unclaimed].flatMap((match) =>
      keysOf(match, inBase).map((key) => ({ key, match })),
    );
    const old = groupBy(keyed, ({ key }) => key);
    return matches.filter((match) => {
      const twins = keysOf(match, inHead).flatMap((key) => old.get(key) ?? []);
      const twin = twins.find((candidate) => unclaimed.has(candidate.match))?.match;
      return !(twin && unclaimed.delete(twin));
    });
  }

  const baseLines = baseLineNumbers(file);
  const notInPlace = unpaired(
    after,
    ({ finding }) => linesOf(finding),
    ({ finding }) => linesOf(finding).flatMap((line) => baseLines.get(line) ?? []),
  );
  return unpaired(notInPlace, codeIn(base.text), codeIn(file.head.text));
}

/** Where a match is, in terms that hold for the base and the head alike. */
type Places = (match: Match) => readonly (string | number)[];

function keysOf(match: Match, places: Places): string[] {
  const { rule, severity } = match.finding;
  return places(match).map((place) => [rule, severity, match.detail, place].join('\0'));
}

/** A match's lines, without what a formatter changes. */
function codeIn(text: string): Places {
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
