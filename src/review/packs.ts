import { type ChangedFile, rangesWithContext } from '../core/change.js';
import { isLockFile, isTestFile } from '../core/file-roles.js';
import { type LineRange, splitLines } from '../core/lines.js';
import { changedSurroundings, listCode } from './listing.js';

/** About 10,000 tokens. Models miss more as their input grows. */
const PACK_CHARACTERS = 36_000;
const MINIFIED_LINE_LENGTH = 2000;
const GENERATED_MARK = /@generated|do not edit|auto-?generated/i;
const DATA_FILE = /\.(csv|tsv|jsonl|ndjson|svg|map|snap|ipynb|po|pem|key|log)$|(^|\/)\.env[^/]*$/i;

/** Some of one file's lines. */
export interface Part {
  readonly file: ChangedFile;
  readonly ranges: readonly LineRange[];
}

/** What one model call reads. */
export type Pack = readonly Part[];

/** Why a file is kept from the models, if it is. The scanners read it all the same. */
export function reasonToWithhold({ path, head }: ChangedFile): string | undefined {
  const lines = splitLines(head.text);
  if (isLockFile(path)) return 'A lock file: scanned, but not sent to a model.';
  if (DATA_FILE.test(path)) return 'Data: scanned, but not sent to a model.';
  const isGenerated =
    lines.slice(0, 5).some((line) => GENERATED_MARK.test(line)) ||
    lines.some((line) => line.length > MINIFIED_LINE_LENGTH);
  return isGenerated ? 'Generated: scanned, but not sent to a model.' : undefined;
}

/** Tests come last, so that they are the first to go when the budget runs out. */
export async function packFiles(files: readonly ChangedFile[]): Promise<Pack[]> {
  const ordered = files.toSorted((a, b) => Number(isTestFile(a.path)) - Number(isTestFile(b.path)));
  const packs: Part[][] = [];
  let room = 0;
  for (const file of ordered) {
    for (const part of splitToFit({ file, ranges: await changedSurroundings(file) })) {
      const size = sizeOf(part);
      if (size > room) {
        packs.push([]);
        room = PACK_CHARACTERS;
      }
      packs.at(-1)?.push(part);
      room -= size;
    }
  }
  return packs;
}

export function listPack(pack: Pack): string {
  return pack.map(({ file, ranges }) => listCode(file, ranges)).join('\n\n');
}

/** The same changes with hardly any context, for a model that could not take the whole. */
export function tighten(pack: Pack): Pack {
  return pack.map(({ file, ranges }) => ({
    file,
    ranges: rangesWithContext(file, 1).flatMap((changed) =>
      ranges.flatMap((range) => intersection(range, changed)),
    ),
  }));
}

function intersection(a: LineRange, b: LineRange): LineRange[] {
  const line = Math.max(a.line, b.line);
  const endLine = Math.min(a.endLine, b.endLine);
  return line <= endLine ? [{ line, endLine }] : [];
}

function sizeOf({ file, ranges }: Part): number {
  return listCode(file, ranges).length;
}

function splitToFit(part: Part): Part[] {
  const line = part.ranges[0]?.line ?? 1;
  const endLine = part.ranges.at(-1)?.endLine ?? 1;
  if (line === endLine || sizeOf(part) <= PACK_CHARACTERS) return [part];

  const middle = Math.floor((line + endLine) / 2);
  const halves = [
    { line, endLine: middle },
    { line: middle + 1, endLine },
  ];
  return halves.flatMap((half) =>
    splitToFit({ ...part, ranges: part.ranges.flatMap((range) => intersection(range, half)) }),
  );
}
