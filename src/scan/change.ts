import { type Change, type ChangedFile, touchesChange } from '../core/change.js';
import { explain } from '../core/errors.js';
import { splitLines } from '../core/lines.js';
import type { Skipped, Suppression } from '../core/report.js';
import { newMatches } from './blame.js';
import type { Match, Scanner } from './scanner.js';
import { findScannerSuppressions } from './suppressions.js';

export interface ChangeScan {
  /** What the change wrote, or made match. */
  readonly matches: Match[];
  /** The comments that it adds to silence our scanners. They are obeyed. */
  readonly suppressions: Suppression[];
  readonly skipped: Skipped[];
}

export async function scanChange(
  change: Change,
  scanners: readonly Scanner[],
): Promise<ChangeScan> {
  const skipped: Skipped[] = [];
  const matches = await Promise.all(
    scanners.map((scanner) =>
      scanFiles(change.files, scanner).catch((error: unknown) => {
        const reason = `The ${scanner.name} scanner did not run. ${explain(error)}`;
        skipped.push({ stage: 'scan', reason, incomplete: true });
        return [];
      }),
    ),
  );
  // With whole files as the subject, nobody added anything.
  const suppressions = change.base ? change.files.flatMap(addedSuppressions) : [];
  return { matches: matches.flat(), suppressions, skipped };
}

async function scanFiles(files: readonly ChangedFile[], scanner: Scanner): Promise<Match[]> {
  const after = byPath(await scanner.scan(files.map((file) => file.head)));
  const matched = files.filter((file) => after.has(file.path));
  // Under the new name, so that the same settings apply and a rename alone changes nothing.
  const bases = matched.flatMap(({ base, path }) => (base ? [{ ...base, path }] : []));
  const before = byPath(bases.length > 0 ? await scanner.scan(bases) : []);
  return matched.flatMap((file) =>
    newMatches(file, before.get(file.path) ?? [], after.get(file.path) ?? []),
  );
}

function byPath(matches: readonly Match[]): Map<string, Match[]> {
  const groups = new Map<string, Match[]>();
  for (const match of matches) {
    const group = groups.get(match.finding.path) ?? [];
    group.push(match);
    groups.set(match.finding.path, group);
  }
  return groups;
}

/** A line that was only moved or indented brings no new comment. */
function addedSuppressions(file: ChangedFile): Suppression[] {
  const headLines = splitLines(file.head.text);
  const baseLines = splitLines(file.base?.text ?? '');
  const removed = file.hunks.flatMap(({ base }) => baseLines.slice(base.line - 1, base.endLine));
  const moved = new Set(removed.map((line) => line.trim()));
  return findScannerSuppressions(file.head).filter(
    ({ line }) =>
      touchesChange(file, { line, endLine: line }) && !moved.has(headLines[line - 1]?.trim() ?? ''),
  );
}
