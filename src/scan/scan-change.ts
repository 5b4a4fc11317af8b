import { explain } from '../core/errors.js';
import { describeFileKind } from '../core/paths/file-kinds.js';
import {
  type Change,
  type ChangedFile,
  findMovedLines,
  SIZE_LIMITS,
  touchesChange,
} from '../core/records/change.js';
import type { Skipped, Suppression } from '../core/records/report.js';
import { count, listSome } from '../core/text/format.js';
import { overlaps } from '../core/text/lines.js';
import { prepareToParse } from '../syntax/parser.js';
import { type ScannerResult, scanBothSides } from './scan-both-sides.js';
import { type Match, matchesByPath, type Scanner } from './scanner.js';
import { findScannerSuppressions } from './suppressions/apply-suppressions.js';

interface ChangeScan {
  /** The matches that the change introduced. */
  readonly matches: Match[];
  /** The suppression comments that the change adds. They are obeyed, and listed in the report. */
  readonly suppressions: Suppression[];
  readonly skipped: Skipped[];
  /** The names of the other tools that ran to their end. */
  readonly checks: string[];
}

export async function scanChange(
  change: Change,
  scanners: readonly Scanner[],
): Promise<ChangeScan> {
  prepareToParse(change.files.flatMap(({ kind, head }) => (kind ? [] : head)));
  const results = await Promise.all(
    scanners.map((scanner) =>
      scanBothSides(change, scanner).catch((error: unknown): ScannerResult => {
        const reason = `The ${scanner.name} scanner did not run. ${explain(error)}`;
        return { matches: [], skipped: [{ stage: 'scan', reason, incomplete: true }] };
      }),
    ),
  );
  // Without a base, whole files are being scanned, so no comment counts as added.
  const added = change.base ? await Promise.all(change.files.map(addedSuppressions)) : [];
  return {
    matches: withoutRepeats(results.flatMap(({ matches }) => matches)),
    suppressions: added.flat(),
    skipped: [...listSkippedFiles(change), ...results.flatMap(({ skipped }) => skipped)],
    checks: results.flatMap(({ check }) => check ?? []),
  };
}

/** Drops a linter's match where one of our own rules reports the same fault. */
function withoutRepeats(matches: readonly Match[]): Match[] {
  const byPath = matchesByPath(matches);
  return matches.filter(
    ({ finding, sameAs }) =>
      !sameAs ||
      !byPath
        .get(finding.path)
        ?.some(({ finding: own }) => sameAs.includes(own.rule) && overlaps(own, finding)),
  );
}

function listSkippedFiles({ files, cutPaths = [] }: Change): Skipped[] {
  const byKind = files.flatMap(({ path, kind }) =>
    kind ? [{ path, reason: describeFileKind(path, kind), incomplete: kind === 'oversized' }] : [],
  );
  if (cutPaths.length === 0) return byKind;

  const limit = `${count(SIZE_LIMITS.files, 'file')} or ${SIZE_LIMITS.mebibytes} MiB of text`;
  const reason = `The change is over the limit of ${limit}, which leaves ${count(cutPaths.length, 'file')} unread: ${listSome(cutPaths)}. Split it up, or list what needs no review under \`ignore\`.`;
  return [
    { stage: 'scan', reason, incomplete: true },
    ...byKind,
    ...cutPaths.map((path) => ({ path, reason: 'Over the size limit.', incomplete: false })),
  ];
}

/** The suppression comments on changed lines, except lines that were only moved or indented. */
async function addedSuppressions(file: ChangedFile): Promise<Suppression[]> {
  const suppressions = await findScannerSuppressions(file.head);
  if (suppressions.length === 0) return [];
  const isMoved = findMovedLines(file);
  return suppressions.filter(
    ({ line }) => touchesChange(file, { line, endLine: line }) && !isMoved(line),
  );
}
