import { explain } from '../../core/errors.js';
import { memoizeWeakly } from '../../core/memoize.js';
import {
  type FindingDraft,
  isAtLeast,
  type Severity,
  SYNTAX_ERROR_TITLE,
} from '../../core/records/finding.js';
import { overlaps } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Match, Scanner } from '../../scan/scanner.js';
import { hunksOf } from '../diff.js';
import { createLineMapper, type FileEdit, type FixTarget, findingLinesIn } from '../fix-target.js';

interface RescanResult {
  readonly matches: readonly Match[];
  /** A scanner could not run, so the lack of a match means nothing. */
  readonly failure?: string;
}

/** Scans one version of a file, and caches the result. */
export type Rescan = (file: SourceFile) => Promise<RescanResult>;

export function createRescan(scanners: readonly Scanner[]): Rescan {
  return memoizeWeakly(async (file: SourceFile) => {
    const results = await Promise.allSettled(scanners.map((scanner) => scanner.scan([file])));
    const failed = results.find((result) => result.status === 'rejected');
    return {
      matches: results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
      failure: failed && `The file could not be scanned. ${explain(failed.reason)}`,
    };
  });
}

/** The matches on the target's lines, in a version of its file. */
export async function matchesAt(
  rescan: Rescan,
  version: SourceFile,
  target: FixTarget,
): Promise<Match[]> {
  const place = findingLinesIn(version, target);
  const { matches } = await rescan(version);
  return matches.filter(({ finding }) => overlaps(finding, place));
}

/** The matches of the target's own rule on its lines, in a version of its file. */
export async function matchesOfTargetRule(
  rescan: Rescan,
  version: SourceFile,
  target: FixTarget,
): Promise<Match[]> {
  if (target.file.path !== target.finding.path) return [];
  // A syntax error may be reported far from where a parser stops, so the whole file counts.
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
  minSeverity: Severity = 'medium',
): Promise<FindingDraft[]> {
  const [before, after] = await Promise.all([rescan(edit.before), rescan(edit.after)]);
  const counted = ({ matches }: RescanResult): Match[] =>
    matches.filter(({ finding }) => isAtLeast(finding.severity, minSeverity));
  const follow = createLineMapper(edit);
  const known = new Set(counted(before));

  const fresh = counted(after).filter(({ finding, detail }) => {
    const equivalent = [...known].find(
      (old) =>
        old.finding.rule === finding.rule &&
        old.detail === detail &&
        overlaps(follow(old.finding), finding),
    );
    return !(equivalent && known.delete(equivalent));
  });

  // Fixing a syntax error reveals the file's old findings, which are not the edit's fault.
  const wasHidden = before.matches.some((match) => match.isParseFailure);
  const written = hunksOf(edit).map(({ head }) => head);
  const isCausedByEdit = ({ finding, isParseFailure }: Match): boolean =>
    !wasHidden || Boolean(isParseFailure) || written.some((range) => overlaps(range, finding));
  return fresh.filter(isCausedByEdit).map(({ finding }) => finding);
}
