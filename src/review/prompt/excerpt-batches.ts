import { type ChangedFile, rangesWithContext } from '../../core/records/change.js';
import type { LineRange } from '../../core/text/lines.js';
import { listCode } from './code-listing.js';
import { selectExcerptRanges } from './excerpt-ranges.js';

/** About 10,000 tokens. Models miss more bugs as their input grows. */
export const MAX_BATCH_BYTES = 36_000;

/** Selected lines of one file, and their numbered listing. */
export interface FileExcerpt {
  readonly file: ChangedFile;
  readonly ranges: readonly LineRange[];
  readonly listing: string;
}

/** The code that one model call reads. */
export type ExcerptBatch = readonly FileExcerpt[];

export async function excerptOf(file: ChangedFile): Promise<FileExcerpt> {
  return toExcerpt(file, await selectExcerptRanges(file));
}

/** Fills batches with the excerpts in order, and splits an excerpt that is too large for one. */
export function batchExcerpts(excerpts: readonly FileExcerpt[], bytes: number): ExcerptBatch[] {
  const batches: FileExcerpt[][] = [];
  let room = 0;
  for (const excerpt of excerpts.flatMap((whole) => splitToFit(whole, bytes))) {
    if (batches.length === 0 || sizeOf([excerpt]) > room) {
      batches.push([]);
      room = bytes;
    }
    batches.at(-1)?.push(excerpt);
    room -= sizeOf([excerpt]);
  }
  return batches;
}

export function sizeOf(batch: ExcerptBatch): number {
  return batch.reduce((sum, { listing }) => sum + Buffer.byteLength(listing), 0);
}

export function pathsOf(batch: ExcerptBatch): string[] {
  return [...new Set(batch.map(({ file }) => file.path))];
}

/** Keeps the changed lines with one line of context, for a model that refused the full batch. */
export function shortenBatch(batch: ExcerptBatch): ExcerptBatch {
  return batch.map(({ file, ranges }) => {
    const changed = rangesWithContext(file, 1).flatMap((range) => within(ranges, range));
    return toExcerpt(file, changed);
  });
}

function toExcerpt(file: ChangedFile, ranges: readonly LineRange[]): FileExcerpt {
  return { file, ranges, listing: listCode(file, ranges) };
}

function within(ranges: readonly LineRange[], bounds: LineRange): LineRange[] {
  return ranges
    .map(({ line, endLine }) => ({
      line: Math.max(line, bounds.line),
      endLine: Math.min(endLine, bounds.endLine),
    }))
    .filter(({ line, endLine }) => line <= endLine);
}

function splitToFit(excerpt: FileExcerpt, bytes: number): FileExcerpt[] {
  const line = excerpt.ranges[0]?.line ?? 1;
  const endLine = excerpt.ranges.at(-1)?.endLine ?? 1;
  if (line === endLine || sizeOf([excerpt]) <= bytes) return [excerpt];

  const middle = Math.floor((line + endLine) / 2);
  const halves = [
    { line, endLine: middle },
    { line: middle + 1, endLine },
  ];
  return halves.flatMap((half) =>
    splitToFit(toExcerpt(excerpt.file, within(excerpt.ranges, half)), bytes),
  );
}
