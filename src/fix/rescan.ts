import { type FindingDraft, isAtLeast } from '../core/finding.js';
import { overlaps } from '../core/lines.js';
import { followLine } from '../core/rewrite.js';
import type { SourceFile } from '../core/source.js';
import type { Match, Scanner } from '../scan/scanner.js';
import { hunksOf } from './diff.js';
import { type FileEdit, placeIn, type Target } from './target.js';

/** The scanners' matches in one version of a file. Each version is scanned once. */
export type Rescan = (file: SourceFile) => Promise<readonly Match[]>;

export function createRescan(scanners: readonly Scanner[]): Rescan {
  const scans = new WeakMap<SourceFile, Promise<Match[]>>();
  async function scan(file: SourceFile): Promise<Match[]> {
    return (await Promise.all(scanners.map((scanner) => scanner.scan([file])))).flat();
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
  return (await rescan(version)).filter(({ finding }) => overlaps(finding, place));
}

export async function stillMatches(
  rescan: Rescan,
  version: SourceFile,
  target: Target,
): Promise<boolean> {
  const matches = await matchesAt(rescan, version, target);
  return matches.some(({ finding }) => finding.rule === target.finding.rule);
}

/** A finding of `medium` or above that the edit brings in, or moves to another line. */
export async function newFinding(
  rescan: Rescan,
  edit: FileEdit,
): Promise<FindingDraft | undefined> {
  const [before, after] = await Promise.all([rescan(edit.before), rescan(edit.after)]);
  const hunks = hunksOf(edit);
  const known = before.map(({ finding }) => `${finding.rule} ${followLine(hunks, finding.line)}`);
  return after
    .map(({ finding }) => finding)
    .filter(({ severity }) => isAtLeast(severity, 'medium'))
    .find(({ rule, line }) => {
      const at = known.indexOf(`${rule} ${line}`);
      if (at !== -1) known.splice(at, 1);
      return at === -1;
    });
}
