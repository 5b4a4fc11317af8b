import type { FileCoverage } from '../../core/ports/tests.js';
import { type LineRange, linesOf } from '../../core/text/lines.js';
import { sliceLines } from '../../core/text/rewrite.js';
import type { SourceFile } from '../../core/text/source.js';
import { listSome } from '../../core/text/words.js';
import { belowHeader, outline } from '../../syntax/outline.js';
import { hunksOf } from '../diff.js';
import type { FileEdit } from '../fix-target.js';
import { type Refusal, unverified } from '../refusal.js';
import { normalizeLines } from '../static/normalize-code.js';

/**
 * A passing suite says nothing of lines that it never ran, whether an edit adds or removes them.
 */
export async function checkCoverage(
  coverage: FileCoverage,
  edit: FileEdit,
  uncoveredBefore: readonly number[],
): Promise<Refusal | undefined> {
  const { path } = edit.after;
  const uncovered = new Set([...coverage.missed, ...(await uncalledLines(edit.after, coverage))]);
  const written = writtenLines(edit).filter((line) => uncovered.has(line));
  if (written.length > 0) return refuseUncoveredAddition(path, written);
  const removed = removedLines(edit).filter((line) => uncoveredBefore.includes(line));
  return removed.length > 0 ? refuseUncoveredRemoval(path, removed) : undefined;
}

export function writtenLines(edit: FileEdit): number[] {
  return hunksOf(edit).flatMap(({ head }) => linesOf(head));
}

/** The old lines of each hunk that leaves less code than it found. */
export function removedLines(edit: FileEdit): number[] {
  const sizeOf = (code: readonly string[], range: LineRange): number =>
    sliceLines(code, range).filter(Boolean).length;
  const [before, after] = [normalizeLines(edit.before), normalizeLines(edit.after)];
  return hunksOf(edit)
    .filter(({ base, head }) => sizeOf(after, head) < sizeOf(before, base))
    .flatMap(({ base }) => linesOf(base));
}

export function refuseUncoveredAddition(path: string, lines: readonly number[]): Refusal {
  return unverified(
    `No test runs ${formatLines(lines)} of the patched ${path}.`,
    'uncovered-lines',
  );
}

export function refuseUncoveredRemoval(path: string, lines: readonly number[]): Refusal {
  return unverified(
    `It removes ${formatLines(lines)} of ${path}, which no test runs.`,
    'uncovered-lines',
  );
}

/**
 * The lines of functions that no test calls. An import runs each `def` line, but tests no default
 * value in it.
 */
async function uncalledLines(file: SourceFile, { executed }: FileCoverage): Promise<number[]> {
  const { definitions } = await outline(file);
  const ran = new Set(executed);
  return definitions
    .filter(({ kind }) => kind === 'function')
    .filter((definition) => !linesOf(belowHeader(definition)).some((line) => ran.has(line)))
    .flatMap(linesOf);
}

function formatLines(lines: readonly number[]): string {
  return `${lines.length === 1 ? 'line' : 'lines'} ${listSome(lines.map(String), 5)}`;
}
