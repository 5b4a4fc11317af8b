import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Hunk } from '../../core/records/change.js';
import { hunksBetween, mapLineNumber } from '../../core/text/line-diff.js';
import { contains, type LineRange, splitLines } from '../../core/text/lines.js';
import { decodeSource, type SourceFile } from '../../core/text/source.js';
import { markedLines } from '../line-ranges.js';
import type { SarifRegion } from './schema.js';

const MAX_FILE_BYTES = 8 * 1024 * 1024;

interface MappedLines extends LineRange {
  /** True when neither a snippet nor the tool's copy of the file confirms the line number. */
  readonly isAssumed: boolean;
}

/** Returns `undefined` for a line that the head does not have. */
type LineMapper = (region: SarifRegion) => MappedLines | undefined;

/**
 * Maps a tool's line numbers to the head's. In a workflow, a tool usually reads the merge commit,
 * where the same code may be on other lines. The workspace still holds the files that it read.
 */
export async function createLineMapper(head: SourceFile, workspace: string): Promise<LineMapper> {
  const lines = splitLines(head.text);
  const analysed = await readWorkspaceFile(workspace, head.path);
  const hunks = analysed && hunksBetween(splitLines(analysed.text), lines);

  return ({ startLine = 1, endLine = startLine, endColumn, snippet }) => {
    const followed = hunks ? followToHead(hunks, startLine) : startLine;
    if (followed === undefined) return undefined;
    const quoted = findNearestSnippet(lines, snippet?.text ?? '', followed);
    const line = quoted ?? followed;
    if (line > lines.length) return undefined;
    // A region that ends before the first column of a line does not include that line.
    const length = Math.max(0, endLine - startLine - (endColumn === 1 ? 1 : 0));
    const isAssumed = !hunks && quoted === undefined;
    // A result on a whole function is cut to one line, or any edit inside it would report it.
    const last = markedLines({ line, endLine: line + length }).endLine;
    return { line, endLine: Math.min(last, lines.length), isAssumed };
  };
}

function followToHead(hunks: readonly Hunk[], line: number): number | undefined {
  const isGone = hunks.some(({ base }) => contains(base, { line, endLine: line }));
  return isGone ? undefined : mapLineNumber(hunks, line);
}

function findNearestSnippet(
  lines: readonly string[],
  snippet: string,
  near: number,
): number | undefined {
  const quote = splitLines(snippet).map((line) => line.trim());
  if (!quote.some(Boolean)) return undefined;
  const startsAt = (line: number): boolean =>
    quote.every((text, at) => lines[line - 1 + at]?.includes(text));
  if (startsAt(near)) return near;
  const places = lines.map((_, at) => at + 1).filter(startsAt);
  return places.sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0];
}

async function readWorkspaceFile(workspace: string, path: string): Promise<SourceFile | undefined> {
  const copy = join(workspace, path);
  const stats = await lstat(copy).catch(() => undefined);
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
  const bytes = await readFile(copy).catch(() => undefined);
  return bytes && decodeSource(path, { bytes, mode: '100644' });
}
