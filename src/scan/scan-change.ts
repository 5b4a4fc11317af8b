import { explain } from '../core/errors.js';
import { describeFileKind } from '../core/paths/file-kinds.js';
import {
  type Change,
  type ChangedFile,
  SIZE_LIMITS,
  touchesChange,
} from '../core/records/change.js';
import type { Skipped, Suppression } from '../core/records/report.js';
import { count, listSome } from '../core/text/format.js';
import { splitLines } from '../core/text/lines.js';
import { withoutMoved, withoutReformatted } from './baseline/moved-matches.js';
import { findNewMatches } from './baseline/new-matches.js';
import { type Match, matchesByPath, type Scanner } from './scanner.js';
import { secretScanner } from './secret-scanner.js';
import { findScannerSuppressions } from './suppressions/apply-suppressions.js';

interface ChangeScan {
  /** The matches that the change introduced. */
  readonly matches: Match[];
  /** The suppression comments that the change adds. They are obeyed, and listed in the report. */
  readonly suppressions: Suppression[];
  readonly skipped: Skipped[];
}

export async function scanChange(
  change: Change,
  scanners: readonly Scanner[],
): Promise<ChangeScan> {
  const skipped = listSkippedFiles(change);
  const matches = await Promise.all(
    scanners.map((scanner) =>
      scanFiles(change, scanner, skipped).catch((error: unknown) => {
        const reason = `The ${scanner.name} scanner did not run. ${explain(error)}`;
        skipped.push({ stage: 'scan', reason, incomplete: true });
        return [];
      }),
    ),
  );
  // Without a base, whole files are being scanned, so no comment counts as added.
  const added = change.base ? await Promise.all(change.files.map(addedSuppressions)) : [];
  return { matches: matches.flat(), suppressions: added.flat(), skipped };
}

async function scanFiles(change: Change, scanner: Scanner, skipped: Skipped[]): Promise<Match[]> {
  const abandoned = new Set<string>();
  function skipFile(path: string, reason: string): void {
    abandoned.add(path);
    skipped.push({ path, stage: 'scan', reason, incomplete: true });
  }

  const files = change.files.filter((file) => !file.kind || scanner.name === secretScanner.name);
  if (scanner.compare) {
    const compared = await scanner.compare(files);
    skipped.push(...compared.skipped);
    return compared.matches;
  }

  const heads = files.map(({ head }) => head);
  const inHead = matchesByPath(await scanner.scan(heads, skipFile));
  const matched = files.filter((file) => inHead.has(file.path));
  // The base is scanned under the head's path, so that the same settings apply after a rename.
  const bases = matched.flatMap(({ base, path }) => (base ? [{ ...base, path }] : []));
  const inBase = matchesByPath(bases.length > 0 ? await scanner.scan(bases, skipFile) : []);

  // A file that was skipped on either side is dropped, or its old matches would look new.
  const comparable = matched.filter(({ path }) => !abandoned.has(path));
  const newMatches = comparable.flatMap((file) => {
    const [before, after] = [inBase.get(file.path) ?? [], inHead.get(file.path) ?? []];
    return withoutReformatted(file, { before, after, added: findNewMatches(file, before, after) });
  });
  const added = await withoutMoved({ ...change, files }, newMatches, scanner);
  return [...added, ...((await scanner.summarizeChange?.(files)) ?? [])];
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
  const headLines = splitLines(file.head.text);
  const baseLines = splitLines(file.base?.text ?? '');
  const removed = file.hunks.flatMap(({ base }) => baseLines.slice(base.line - 1, base.endLine));
  const moved = new Set(removed.map((line) => line.trim()));
  return (await findScannerSuppressions(file.head)).filter(
    ({ line }) =>
      touchesChange(file, { line, endLine: line }) && !moved.has(headLines[line - 1]?.trim() ?? ''),
  );
}
