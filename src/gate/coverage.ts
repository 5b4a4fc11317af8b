import type { FileCoverage } from '../core/ports/tests.js';
import { type LineRange, linesOf } from '../core/text/lines.js';
import { sliceLines } from '../core/text/rewrite.js';
import type { SourceFile } from '../core/text/source.js';
import { listSome } from '../core/text/words.js';
import { belowHeader, outline } from '../syntax/outline.js';
import { codeLines } from './code.js';
import { hunksOf } from './diff.js';
import { type Refusal, unverified } from './stack.js';
import type { FileEdit } from './target.js';

/** A green suite says nothing of lines that it never ran, whether they come or go. */
export async function checkCoverage(
  coverage: FileCoverage,
  edit: FileEdit,
  unrunBefore: readonly number[],
): Promise<Refusal | undefined> {
  const { path } = edit.after;
  const unrun = new Set([...coverage.missed, ...(await uncalledLines(edit.after, coverage))]);
  const written = writtenLines(edit).filter((line) => unrun.has(line));
  if (written.length > 0) return writesUnrun(path, written);
  const removed = removedLines(edit).filter((line) => unrunBefore.includes(line));
  return removed.length > 0 ? removesUnrun(path, removed) : undefined;
}

export function writtenLines(edit: FileEdit): number[] {
  return hunksOf(edit).flatMap(({ head }) => linesOf(head));
}

/** The old lines of each hunk that leaves less code than it found. */
export function removedLines(edit: FileEdit): number[] {
  const sizeOf = (code: readonly string[], range: LineRange): number =>
    sliceLines(code, range).filter(Boolean).length;
  const [before, after] = [codeLines(edit.before), codeLines(edit.after)];
  return hunksOf(edit)
    .filter(({ base, head }) => sizeOf(after, head) < sizeOf(before, base))
    .flatMap(({ base }) => linesOf(base));
}

export function writesUnrun(path: string, lines: readonly number[]): Refusal {
  return lacking(`No test runs ${nameLines(lines)} of the patched ${path}.`);
}

export function removesUnrun(path: string, lines: readonly number[]): Refusal {
  return lacking(`It removes ${nameLines(lines)} of ${path}, which no test runs.`);
}

/** Importing a file runs each `def` line, which shows nothing about a default value in it. */
async function uncalledLines(file: SourceFile, { executed }: FileCoverage): Promise<number[]> {
  const { definitions } = await outline(file);
  const ran = new Set(executed);
  return definitions
    .filter(({ kind }) => kind === 'function')
    .filter((definition) => !linesOf(belowHeader(definition)).some((line) => ran.has(line)))
    .flatMap(linesOf);
}

function lacking(reason: string): Refusal {
  return { ...unverified(reason), unrunLines: true };
}

function nameLines(lines: readonly number[]): string {
  return `${lines.length === 1 ? 'line' : 'lines'} ${listSome(lines.map(String), 5)}`;
}
