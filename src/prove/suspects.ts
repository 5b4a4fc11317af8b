import type { Change, ChangedFile, FileWrite, Hunk } from '../core/change.js';
import { contains, linesOf, splitLines } from '../core/lines.js';
import { sliceLines, withLines } from '../core/rewrite.js';
import { encodeSource } from '../core/source.js';
import type { StackFrame, TestFailure, TestRun } from '../core/tests.js';
import { definitionAt, isInFunctionBody, type Outline, outline } from '../syntax/outline.js';
import type { Lab } from './lab.js';

/** How strongly a failure points at a piece of the change. Deeper in a traceback is stronger. */
export const CLUES = { none: 0, loaded: 1, besideCalled: 2, called: 3, inTraceback: 4 };

/** A piece of the change that can be undone by itself: a hunk, or a file that has none. */
export interface Suspect extends StackFrame {
  readonly clue: number;
  readonly edit?: { readonly file: ChangedFile; readonly hunk: Hunk };
}

interface Trace {
  readonly failure: TestFailure;
  readonly shape: Outline;
  readonly executed: ReadonlySet<number>;
}

/** Every piece of the change, likeliest first. Undoing them all gives the base. */
export async function rankSuspects(
  change: Change,
  failure: TestFailure,
  coverage: TestRun['coverage'],
): Promise<Suspect[]> {
  const suspects: Suspect[] = [];
  for (const file of change.files) {
    const executed = new Set(coverage.get(file.path)?.executed);
    const trace = { failure, executed, shape: await outline(file.head) };
    for (const hunk of file.hunks) {
      suspects.push({ path: file.path, ...findClue(file, hunk, trace), edit: { file, hunk } });
    }
  }
  // Deleted, renamed, binary and ignored files.
  const withHunks = new Set(change.files.map(({ path }) => path));
  for (const path of change.touchedPaths.filter((touched) => !withHunks.has(touched))) {
    const clue = isNamedIn(failure.message, path) ? CLUES.inTraceback : CLUES.none;
    suspects.push({ path, line: 1, clue });
  }
  return suspects.sort((a, b) => b.clue - a.clue);
}

/** As in `No module named 'shop.tax'` or `No such file or directory: 'rates.csv'`. */
function isNamedIn(message: string, path: string): boolean {
  const stem = /([\w-]+)(\/__init__)?\.\w+$/.exec(path)?.[1];
  return stem !== undefined && message.split(/[^\w-]+/).includes(stem);
}

function findClue(file: ChangedFile, { head }: Hunk, trace: Trace): Pick<Suspect, 'line' | 'clue'> {
  const { failure, shape, executed } = trace;
  const depth = failure.frames.findLastIndex(
    ({ path, line }) => path === file.path && contains(head, { line, endLine: line }),
  );
  const frame = failure.frames[depth];
  if (frame) return { line: frame.line, clue: CLUES.inTraceback + depth };

  const lines = linesOf(head);
  const isCalled = (line: number): boolean => executed.has(line) && isInFunctionBody(shape, line);
  const called = likeliestLine(lines.filter(isCalled), trace);
  if (called) return { line: called, clue: CLUES.called };

  // A removal has no line of its own.
  const neighbour = lines.length === 0 && [head.line, head.endLine].find(isCalled);
  if (neighbour) return { line: neighbour, clue: CLUES.besideCalled };

  const loaded = lines.find((line) => executed.has(line));
  if (loaded) return { line: loaded, clue: CLUES.loaded };

  const lastLine = Math.max(1, splitLines(file.head.text).length);
  return { line: Math.min(head.line, lastLine), clue: CLUES.none };
}

/** The last one that ran, in a function that the failing statement names if there is one. */
function likeliestLine(lines: readonly number[], { failure, shape }: Trace): number | undefined {
  const statement = splitLines(failure.output).filter((line) => /^[>E] /.test(line));
  const words = new Set([failure.message, ...statement].join(' ').split(/\W+/));
  const isNamed = (line: number): boolean =>
    words.has(definitionAt(shape, line)?.name.split('.').at(-1) ?? '?');
  return lines.findLast(isNamed) ?? lines.at(-1);
}

/** The writes that take these pieces out of the head. */
export async function undo(lab: Lab, suspects: readonly Suspect[]): Promise<FileWrite[]> {
  const edits = suspects.flatMap(({ edit }) => edit ?? []);
  const wholeFiles = suspects.filter(({ edit }) => !edit?.file.base).map(({ path }) => path);
  const writes = (await lab.baseOverlay()).filter(({ path }) => wholeFiles.includes(path));

  for (const file of new Set(edits.map((edit) => edit.file))) {
    if (!file.base) continue;
    const baseLines = splitLines(file.base.text);
    let lines = splitLines(file.head.text);
    for (const hunk of file.hunks.toReversed()) {
      if (!edits.some((edit) => edit.hunk === hunk)) continue;
      const before = lines.slice(0, hunk.head.line - 1);
      lines = [...before, ...sliceLines(baseLines, hunk.base), ...lines.slice(hunk.head.endLine)];
    }
    writes.push({ path: file.path, state: encodeSource(withLines(file.head, lines)) });
  }
  return writes;
}
