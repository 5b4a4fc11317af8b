import { groupBy } from '../core/groups.js';
import { type Change, type ChangedFile, touchesChange } from '../core/records/change.js';
import { overlaps } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { type Passage, passageAt, squeezedLines } from './old-code.js';
import type { Match, Scanner } from './scanner.js';

/** A match that the change took out of one file, which may excuse one in another. */
interface Origin {
  readonly match: Match;
  readonly passage: Passage;
}

/** A file of the base, and what the change made of it. A deleted one has no `file`. */
interface Donor {
  readonly source: SourceFile;
  readonly file?: ChangedFile;
}

/** The matches of one file, less those that a formatter only wrapped or unwrapped. */
export function withoutReformatted(
  { head, base }: ChangedFile,
  { before, after, fresh }: Record<'before' | 'after' | 'fresh', readonly Match[]>,
): Match[] {
  if (!base || fresh.length === 0) return [...fresh];
  const [baseLines, headLines] = [squeezedLines(base.text), squeezedLines(head.text)];
  const [baseCode, headCode] = [baseLines.join(''), headLines.join('')];
  const [old, current] = [groupBy(before, faultOf), groupBy(after, faultOf)];

  return fresh.filter((match) => {
    // Wrapping lines makes a function longer, and no worse.
    if (match.measure !== undefined) return baseCode !== headCode;
    const twins = old.get(faultOf(match)) ?? [];
    if ((current.get(faultOf(match))?.length ?? 0) > twins.length) return true;
    const { code } = passageAt(headLines, match.finding);
    if (!baseCode.includes(code)) return true;
    return !twins.some(({ finding }) => {
      const oldCode = passageAt(baseLines, finding).code;
      return (oldCode.includes(code) || code.includes(oldCode)) && headCode.includes(oldCode);
    });
  });
}

/** The matches, less those whose code moved here with its fault. A copy is a new fault. */
export async function withoutMoved(
  change: Change,
  matches: readonly Match[],
  scanner: Scanner,
): Promise<Match[]> {
  if (!change.base || matches.length === 0) return [...matches];
  const passages = addedPassages(change, matches);
  const origins = await findOrigins(donorsOf(change, [...passages.values()]), scanner);
  const byCode = groupBy(origins, ({ match, passage }) => faultOf(match) + passage.code);
  const spent = new Set<Origin>();

  return matches.filter((match) => {
    const passage = passages.get(match);
    if (!passage) return true;
    const candidates = (byCode.get(faultOf(match) + passage.code) ?? []).filter(
      ({ match: old }) =>
        old.finding.path !== match.finding.path &&
        (match.measure ?? 0) <= (old.measure ?? 0) + (match.slack ?? 0),
    );
    const moved = candidates.find(
      (origin) =>
        !spent.has(origin) && passage.ifMoved.some((run) => origin.passage.ifMoved.includes(run)),
    );
    if (moved) spent.add(moved);
    return !moved;
  });
}

function addedPassages(change: Change, matches: readonly Match[]): Map<Match, Passage> {
  const byPath = groupBy(matches, ({ finding }) => finding.path);
  const passages = new Map<Match, Passage>();
  for (const file of change.files) {
    const added = byPath.get(file.path)?.filter(({ finding }) => touchesChange(file, finding));
    if (!added) continue;
    const lines = squeezedLines(file.head.text);
    for (const match of added) passages.set(match, passageAt(lines, match.finding));
  }
  return passages;
}

/** Only the files that hold some of the code are worth a scan. */
function donorsOf(change: Change, passages: readonly Passage[]): Donor[] {
  const wanted = new Set(passages.map(({ firstLine }) => firstLine));
  const edited = (change.whole ?? change).files.flatMap((file) =>
    // Under the new name, so that a renamed file is not taken for another.
    file.base ? [{ file, source: { ...file.base, path: file.path } }] : [],
  );
  const deleted = (change.deleted ?? []).map((source) => ({ source }));
  return [...edited, ...deleted].filter(({ source }) =>
    squeezedLines(source.text).some((line) => wanted.has(line)),
  );
}

async function findOrigins(donors: readonly Donor[], scanner: Scanner): Promise<Origin[]> {
  if (donors.length === 0) return [];
  const matches = await scanner.scan(
    donors.map(({ source }) => source),
    () => {},
  );
  const byPath = groupBy(matches, ({ finding }) => finding.path);
  return donors.flatMap(({ source, file }) => {
    const lines = squeezedLines(source.text);
    return (byPath.get(source.path) ?? [])
      .filter(({ finding }) => !file || file.hunks.some(({ base }) => overlaps(base, finding)))
      .map((match) => ({ match, passage: passageAt(lines, match.finding) }));
  });
}

function faultOf({ finding, detail }: Match): string {
  return JSON.stringify([finding.rule, finding.severity, detail]);
}
