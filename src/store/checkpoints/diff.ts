import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { type FileDifference, isSameFile, type SavedFile } from '../../core/records/checkpoint.js';
import { decodeSource } from '../../core/text/source.js';
import type { FileContents } from './save.js';

const DIFF_TIMEOUT_MS = 5000;

/** Compares only the paths that are listed in both. */
export function diffContents(before: FileContents, after: FileContents): FileDifference[] {
  const later = new Map(after.files.map((file) => [file.path, file]));
  return before.files.flatMap((old): FileDifference | [] => {
    const { path } = old;
    const now = later.get(path);
    if (!now || isSameFile(old, now)) return [];
    const diff = diffOf(path, textOf(old, before), textOf(now, after));
    if (old.kind === 'absent') return { path, change: 'added', diff };
    if (now.kind === 'absent') return { path, change: 'removed', diff };
    const modes = old.mode === now.mode ? undefined : ([octal(old.mode), octal(now.mode)] as const);
    return { path, change: 'modified', modes, diff };
  });
}

function octal(mode: number): string {
  return mode.toString(8).padStart(3, '0');
}

/** Null for an absent file, and undefined for a binary one. */
function textOf(file: SavedFile, { blobs }: FileContents): string | null | undefined {
  if (file.kind === 'absent') return null;
  const bytes = blobs.get(file.blob);
  return bytes && decodeSource(file.path, { bytes, mode: '100644' })?.text;
}

function diffOf(path: string, before?: string | null, after?: string | null): string | undefined {
  if (before === undefined || after === undefined) return undefined;
  if (before === after) return '';
  return createTwoFilesPatch(
    before === null ? '/dev/null' : `a/${path}`,
    after === null ? '/dev/null' : `b/${path}`,
    before ?? '',
    after ?? '',
    undefined,
    undefined,
    { context: 3, headerOptions: FILE_HEADERS_ONLY, timeout: DIFF_TIMEOUT_MS },
  );
}
