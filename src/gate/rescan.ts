import { explain } from '../core/errors.js';
import {
  type FindingDraft,
  isAtLeast,
  type Severity,
  SYNTAX_ERROR_TITLE,
} from '../core/records/finding.js';
import { overlaps } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import type { Match, Scanner } from '../scan/scanner.js';
import { hunksOf } from './diff.js';
import { type FileEdit, follower, placeIn, type Target } from './target.js';

export interface Scan {
  readonly matches: readonly Match[];
  /** A scanner could not run, so the lack of a match means nothing. */
  readonly failure?: string;
}

/** Scans one version of a file, once. */
export type Rescan = (file: SourceFile) => Promise<Scan>;

export function createRescan(scanners: readonly Scanner[]): Rescan {
  const scans = new WeakMap<SourceFile, Promise<Scan>>();

  async function scan(file: SourceFile): Promise<Scan> {
    const results = await Promise.allSettled(scanners.map((scanner) => scanner.scan([file])));
    const failed = results.find((result) => result.status === 'rejected');
    return {
      matches: results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
      failure: failed && `The file could not be scanned. ${explain(failed.reason)}`,
    };
  }

  return (file) => {
    const result = scans.get(file) ?? scan(file);
    scans.set(file, result);
    return result;
  };
}

/** The matches on the target's lines, in a version of its file. */
export async function matchesAt(
  rescan: Rescan,
  version: SourceFile,
  target: Target,
): Promise<Match[]> {
  const place = placeIn(version, target);
  const { matches } = await rescan(version);
  return matches.filter(({ finding }) => overlaps(finding, place));
}

/** Of those, the matches of the target's own rule. */
export async function ownMatches(
  rescan: Rescan,
  version: SourceFile,
  target: Target,
): Promise<Match[]> {
  // A syntax error is reported on the line that causes it, which is not always where a parser stops.
  const isSyntaxError = target.finding.title === SYNTAX_ERROR_TITLE;
  const matches = isSyntaxError
    ? (await rescan(version)).matches
    : await matchesAt(rescan, version, target);
  return matches.filter(({ finding }) => finding.rule === target.finding.rule);
}

/** The findings of this severity or worse that the edit brings in, or moves elsewhere. */
export async function newFindings(
  rescan: Rescan,
  edit: FileEdit,
  floor: Severity = 'medium',
): Promise<FindingDraft[]> {
  const [before, after] = await Promise.all([rescan(edit.before), rescan(edit.after)]);
  const counted = ({ matches }: Scan): Match[] =>
    matches.filter(({ finding }) => isAtLeast(finding.severity, floor));
  const follow = follower(edit);
  const known = new Set(counted(before));

  const fresh = counted(after).filter(({ finding, detail }) => {
    const twin = [...known].find(
      (old) =>
        old.finding.rule === finding.rule &&
        old.detail === detail &&
        overlaps(follow(old.finding), finding),
    );
    return !(twin && known.delete(twin));
  });

  // Mending a syntax error brings all of a file's old faults to light.
  const wasHidden = before.matches.some((match) => match.hidesOthers);
  const written = hunksOf(edit).map(({ head }) => head);
  const isOwn = ({ finding, hidesOthers }: Match): boolean =>
    !wasHidden || Boolean(hidesOthers) || written.some((range) => overlaps(range, finding));
  return fresh.filter(isOwn).map(({ finding }) => finding);
}
