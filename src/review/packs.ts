import { type ChangedFile, rangesWithContext } from '../core/records/change.js';
import type { LineRange } from '../core/text/lines.js';
import { excerptOf } from './excerpt.js';
import { listCode } from './listing.js';

/** About 10,000 tokens. Models miss more bugs as their input grows. */
export const PACK_BYTES = 36_000;

/** Selected lines of one file, and their numbered listing. */
export interface Part {
  readonly file: ChangedFile;
  readonly ranges: readonly LineRange[];
  readonly listing: string;
}

/** The code that one model call reads. */
export type Pack = readonly Part[];

export async function partOf(file: ChangedFile): Promise<Part> {
  return partWith(file, await excerptOf(file));
}

/** Fills batches with the excerpts in order, and splits an excerpt that is too large for one. */
export function packParts(parts: readonly Part[], bytes: number): Pack[] {
  const packs: Part[][] = [];
  let room = 0;
  for (const part of parts.flatMap((whole) => splitToFit(whole, bytes))) {
    if (packs.length === 0 || sizeOf([part]) > room) {
      packs.push([]);
      room = bytes;
    }
    packs.at(-1)?.push(part);
    room -= sizeOf([part]);
  }
  return packs;
}

export function sizeOf(pack: Pack): number {
  return pack.reduce((sum, { listing }) => sum + Buffer.byteLength(listing), 0);
}

export function pathsOf(pack: Pack): string[] {
  return [...new Set(pack.map(({ file }) => file.path))];
}

/** Keeps the changed lines with one line of context, for a model that refused the full batch. */
export function tighten(pack: Pack): Pack {
  return pack.map(({ file, ranges }) => {
    const changed = rangesWithContext(file, 1).flatMap((range) => within(ranges, range));
    return partWith(file, changed);
  });
}

function partWith(file: ChangedFile, ranges: readonly LineRange[]): Part {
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

function splitToFit(part: Part, bytes: number): Part[] {
  const line = part.ranges[0]?.line ?? 1;
  const endLine = part.ranges.at(-1)?.endLine ?? 1;
  if (line === endLine || sizeOf([part]) <= bytes) return [part];

  const middle = Math.floor((line + endLine) / 2);
  const halves = [
    { line, endLine: middle },
    { line: middle + 1, endLine },
  ];
  return halves.flatMap((half) =>
    splitToFit(partWith(part.file, within(part.ranges, half)), bytes),
  );
}
