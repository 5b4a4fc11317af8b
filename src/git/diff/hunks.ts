import type { Hunk } from '../../core/records/change.js';
import type { LineRange } from '../../core/text/lines.js';
import type { Git } from '../run.js';

export interface BlobPair {
  readonly base: string;
  readonly head: string;
}

const FILE_HEADER = /^diff --git a\/(\d+) /;
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/**
 * Git's own hunks for each pair, since GitHub accepts comments only on the lines that git shows.
 * The blobs get numbers as file names, so no path needs unquoting, and no attribute in the change
 * can hide a file from the diff.
 */
export async function diffBlobs(git: Git, pairs: readonly BlobPair[]): Promise<Hunk[][]> {
  const hunks = pairs.map((): Hunk[] => []);
  if (pairs.length === 0) return hunks;

  const numberedTree = (side: keyof BlobPair): Promise<string> =>
    git.text(['mktree'], pairs.map((pair, at) => `100644 blob ${pair[side]}\t${at}\n`).join(''));
  const trees = await Promise.all([numberedTree('base'), numberedTree('head')]);
  // A line does not count as changed if only its line ending differs.
  const flags = ['--patch', '--text', '--unified=0', '--ignore-cr-at-eol'];
  const diff = await git.text(['diff-tree', ...flags, ...trees]);

  let current: Hunk[] | undefined;
  for (const line of diff.split('\n')) {
    const file = FILE_HEADER.exec(line);
    if (file) current = hunks[Number(file[1])];
    const hunk = HUNK_HEADER.exec(line);
    if (hunk) current?.push({ base: rangeOf(hunk[1], hunk[2]), head: rangeOf(hunk[3], hunk[4]) });
  }
  return hunks;
}

function rangeOf(start: string | undefined, length = '1'): LineRange {
  // For an empty side, git names the line before the gap.
  const line = Number(start) + (length === '0' ? 1 : 0);
  return { line, endLine: line + Number(length) - 1 };
}
