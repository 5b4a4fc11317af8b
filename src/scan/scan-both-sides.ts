import { type Change, type ChangedFile, touchesChange } from '../core/records/change.js';
import type { Skipped } from '../core/records/report.js';
import type { SourceFile } from '../core/text/source.js';
import { findParseError } from '../syntax/errors/find-parse-error.js';
import { baseAtHeadPath, withoutMoved, withoutReformatted } from './baseline/moved-matches.js';
import { findNewMatches } from './baseline/new-matches.js';
import { type Match, matchesByPath, type ScanListener, type Scanner } from './scanner.js';
import { secretScanner } from './secret-scanner.js';

export interface ScannerResult {
  readonly matches: Match[];
  readonly skipped: Skipped[];
  /** The name of the scanner's tool, if it read a file. */
  readonly check?: string;
}

/** Runs one scanner on the head and the base, and returns the matches that the change introduced. */
export async function scanBothSides(change: Change, scanner: Scanner): Promise<ScannerResult> {
  const files = change.files.filter((file) => !file.kind || scanner.name === secretScanner.name);
  if (scanner.compare) return scanner.compare(files);

  const [result, summary = []] = await Promise.all([
    compareSides({ ...change, files }, scanner),
    scanner.summarizeChange?.(files),
  ]);
  return { ...result, matches: [...result.matches, ...summary] };
}

async function compareSides(change: Change, scanner: Scanner): Promise<ScannerResult> {
  const { files } = change;
  const heads = files.map(({ head }) => head);
  const head = await scanSide(scanner, heads);
  const matched = files.filter((file) => head.matches.has(file.path));
  const bases = matched.flatMap((file) => baseAtHeadPath(file) ?? []);
  const base = await scanSide(
    scanner,
    bases,
    (path, rule) => head.matches.get(path)?.some(({ finding }) => finding.rule === rule) === true,
  );
  const unfinished = [...head.unfinished, ...base.unfinished];

  function findAdded(file: ChangedFile): Match[] {
    // A file that is unfinished on either side is dropped, or its old matches would look new.
    if (unfinished.some(({ path }) => path === file.path)) return [];
    const before = base.matches.get(file.path) ?? [];
    const after = head.matches.get(file.path) ?? [];
    const added = findNewMatches(file, before, after).filter(
      ({ finding }) => !base.unparsed.has(file.path) || touchesChange(file, finding),
    );
    return withoutReformatted(file, { before, after, added });
  }

  const added = await withoutMoved(change, matched.flatMap(findAdded), scanner);
  const parsed = heads.filter(({ path }) => !head.unparsed.has(path));
  const unparsed = heads.filter(({ path }) => head.unparsed.has(path));
  return {
    matches: added,
    skipped: [...unfinished, ...(await listUnparsed(scanner, unparsed))],
    check: (await readsAny(scanner, parsed)) ? scanner.tool?.name : undefined,
  };
}

async function scanSide(
  scanner: Scanner,
  files: readonly SourceFile[],
  wants?: ScanListener['wants'],
) {
  const unfinished: Skipped[] = [];
  const unparsed = new Set<string>();
  const matches = await scanner.scan(files, {
    unfinished: (path, reason) =>
      unfinished.push({ path, stage: 'scan', reason, incomplete: true }),
    unparsed: (path) => unparsed.add(path),
    wants,
  });
  return { matches: matchesByPath(matches), unfinished, unparsed };
}

/** Leaves out the files that our own parsers reject too, since those are reported already. */
async function listUnparsed({ name }: Scanner, files: readonly SourceFile[]): Promise<Skipped[]> {
  const reason = `${name} cannot parse it, and it may be a template or use newer syntax: not fully scanned.`;
  const errors = await Promise.all(files.map(findParseError));
  return files
    .filter((_, index) => !errors[index])
    .map(({ path }) => ({ path, stage: 'scan', reason, incomplete: false }));
}

async function readsAny({ tool }: Scanner, files: readonly SourceFile[]): Promise<boolean> {
  for (const file of files) if (await tool?.reads(file)) return true;
  return false;
}
