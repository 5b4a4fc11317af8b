import type { TestFailure, TestRun } from '../../core/ports/tests.js';
import type { Change, ChangedFile, Hunk } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { containsLine, type LineRange, lineNumbers, splitLines } from '../../core/text/lines.js';
import { definitionAt, isInFunctionBody, type Outline, outline } from '../../syntax/outline.js';
import { LOAD_FAILURES } from '../test-outcomes.js';
import { type FileLines, splitHunk } from './split-hunk.js';

/** How strongly a failure points at an edit. Its depth in a traceback is added to the score. */
export const RELEVANCE = { none: 0, loaded: 1, besideCalled: 2, called: 3, inTraceback: 4 };

const MAX_FINDING_LINES = 5;
const DECLARATION =
  /(?:\b(?:function\*?|class|interface|enum|type|def|func(?: \([^)]*\))?) |^(?:export )?(?:const|let|var) |\bexports\.)([\w$]+)/;
const TRIVIAL_LINE = /^(#.*|\/\/.*|try:|else:|finally:|)$/;

/**
 * A part of the change that can be reverted: a hunk, part of one, or a file with no hunks. Its line
 * range is where a finding about it goes.
 */
export interface SuspectEdit extends LineRange {
  readonly path: string;
  readonly relevance: number;
  readonly edit?: { readonly file: ChangedFile; readonly hunk: Hunk };
  /** Groups the hunks of one function, which seldom parse or work without each other. */
  readonly unit: string;
  /** Whether the edit only moves or indents lines, or adds comments. */
  readonly isCosmetic?: boolean;
  /** The edits that make up a hunk, if there are several. */
  readonly parts?: readonly SuspectEdit[];
}

interface FileEvidence {
  readonly file: ChangedFile;
  readonly failure: TestFailure;
  readonly fileOutline: Outline;
  readonly sides: FileLines;
  readonly executed: ReadonlySet<number>;
  readonly rewritten: ReadonlySet<number>;
}

/** Lists every edit of the change, likeliest cause first. Reverting them all gives the base. */
export async function rankSuspects(
  change: Change,
  failure: TestFailure,
  coverage: TestRun['coverage'],
): Promise<SuspectEdit[]> {
  const suspects: SuspectEdit[] = [];
  for (const file of change.files) {
    const sides = { base: splitLines(file.base?.text ?? ''), head: splitLines(file.head.text) };
    const evidence = {
      file,
      failure,
      sides,
      fileOutline: await outline(file.head),
      executed: new Set(coverage.get(file.path)?.executed),
      rewritten: rewrittenLines(file.hunks, sides),
    };
    for (const hunk of file.hunks) {
      // A new file is not split, because it is reverted by removing it.
      const edits = file.base ? splitHunk(hunk, sides) : [];
      const parts = edits.length > 1 ? edits.map((edit) => toSuspect(edit, evidence)) : undefined;
      suspects.push({ ...toSuspect(hunk, evidence), parts });
    }
  }
  // Deleted, renamed, binary and ignored files have no hunks, and are one suspect each.
  const withHunks = new Set(suspects.map(({ path }) => path));
  for (const path of change.touchedPaths.filter((touched) => !withHunks.has(touched))) {
    const relevance = isNamedIn(failure.message, path) ? RELEVANCE.inTraceback : RELEVANCE.none;
    suspects.push({ path, line: 1, endLine: 1, relevance, unit: path });
  }
  return suspects.sort(likeliestFirst);
}

export function likeliestFirst(a: SuspectEdit, b: SuspectEdit): number {
  return b.relevance - a.relevance;
}

/** The changed lines that are new code: not moved, blank, a comment or a bare `else:` or `try:`. */
function rewrittenLines(hunks: readonly Hunk[], { base, head }: FileLines): Set<number> {
  const trim = (line: string): string => line.trim();
  const [before, after] = [base.map(trim), head.map(trim)];
  const removed = new Set(hunks.flatMap((hunk) => sliceLines(before, hunk.base)));
  const isNew = (text = ''): boolean => !removed.has(text) && !TRIVIAL_LINE.test(text);
  const changed = hunks.flatMap((hunk) => lineNumbers(hunk.head));
  return new Set(changed.filter((line) => isNew(after[line - 1])));
}

function toSuspect(hunk: Hunk, evidence: FileEvidence): SuspectEdit {
  const { file, fileOutline } = evidence;
  const lines = lineNumbers(hunk.head);
  const rewritten = lines.filter((line) => evidence.rewritten.has(line));
  const { line, relevance } = rateHunk(hunk, evidence);
  const outermost = fileOutline.definitions.find(
    (each) => each.kind === 'function' && containsLine(each, line),
  );
  return {
    path: file.path,
    ...(file.base ? spanAround(line, rewritten, fileOutline) : { line, endLine: line }),
    relevance,
    edit: { file, hunk },
    unit: `${file.path}:${outermost?.line ?? line}`,
    isCosmetic: lines.length > 0 && rewritten.length === 0,
  };
}

/** Spans all of a short edit, since coverage cannot tell a wrong condition from what it guards. */
function spanAround(line: number, rewritten: readonly number[], fileOutline: Outline): LineRange {
  const body = definitionAt(fileOutline, line)?.body;
  const near = rewritten.filter((at) =>
    body ? containsLine(body, at) : !definitionAt(fileOutline, at),
  );
  const [first = line, last = line] = [near[0], near.at(-1)];
  return last - first < MAX_FINDING_LINES
    ? { line: first, endLine: last }
    : { line, endLine: line };
}

/** Whether the message names the file, as in `No module named 'shop.tax'` or `'rates.csv'`. */
function isNamedIn(message: string, path: string): boolean {
  const stem = /([\w-]+)(\/__init__)?\.\w+$/.exec(path)?.[1];
  return stem !== undefined && message.split(/[^\w-]+/).includes(stem);
}

/** Whether the hunk removes a declaration that a build or import error names, as in a rename. */
function removesNameInError({ base, head }: Hunk, { failure, sides }: FileEvidence): boolean {
  if (!LOAD_FAILURES.has(failure.kind)) return false;
  const quoted = new Set(failure.message.split(/[^\w$]+/));
  const kept = new Set(sliceLines(sides.head, head).flatMap(declaredNames));
  const removed = sliceLines(sides.base, base).flatMap(declaredNames);
  return removed.some((name) => quoted.has(name) && !kept.has(name));
}

function declaredNames(line: string): string[] {
  const listed = /^\s*export (?:type )?\{([^}]*)/.exec(line)?.[1]?.split(',') ?? [];
  const exported = listed.map((entry) => entry.trim().split(/\s+/).at(-1));
  return [...exported, DECLARATION.exec(line)?.[1]].filter((name) => name !== undefined);
}

function rateHunk(hunk: Hunk, evidence: FileEvidence): { line: number; relevance: number } {
  const { head } = hunk;
  const { file, failure, fileOutline, sides, executed } = evidence;
  const depth = failure.frames.findLastIndex(
    ({ path, line }) => path === file.path && containsLine(head, line),
  );
  const frame = failure.frames[depth];
  if (frame) return { line: frame.line, relevance: RELEVANCE.inTraceback + depth };

  const start = Math.min(head.line, Math.max(1, sides.head.length));
  if (removesNameInError(hunk, evidence)) return { line: start, relevance: RELEVANCE.inTraceback };

  const lines = lineNumbers(head);
  const isCalled = (line: number) => executed.has(line) && isInFunctionBody(fileOutline, line);
  const called = likeliestLine(lines.filter(isCalled), evidence);
  if (called) return { line: called, relevance: RELEVANCE.called };

  // A removal has no line of its own, so the lines beside it are checked.
  const neighbour = lines.length === 0 && [head.line, head.endLine].find(isCalled);
  if (neighbour) return { line: neighbour, relevance: RELEVANCE.besideCalled };

  const loaded = lines.find((line) => executed.has(line));
  if (loaded) return { line: loaded, relevance: RELEVANCE.loaded };
  return { line: start, relevance: RELEVANCE.none };
}

/** Picks the last rewritten line, preferring a function that the failing statement names. */
function likeliestLine(called: readonly number[], evidence: FileEvidence): number | undefined {
  const { failure, fileOutline, rewritten } = evidence;
  const statement = splitLines(failure.output).filter((line) => /^[>E] /.test(line));
  const words = new Set([failure.message, ...statement].join(' ').split(/\W+/));
  const isNamed = (line: number): boolean =>
    words.has(definitionAt(fileOutline, line)?.name.split('.').at(-1) ?? '?');
  const lines = called.filter((line) => rewritten.has(line));
  return lines.findLast(isNamed) ?? lines.at(-1) ?? called.at(-1);
}
