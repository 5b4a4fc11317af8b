import { memoizeWeakly } from '../../core/memoize.js';
import type { Change, ChangedFile } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { type LineRange, overlaps, splitLines } from '../../core/text/lines.js';

/** Shorter code, such as `except:`, often appears twice by chance, so it cannot prove a move. */
const MIN_DISTINCT_LENGTH = 30;
const MAX_NEIGHBOUR_DISTANCE = 6;

/** Removes everything that a formatter may add, drop or change. */
function normalizeCode(text: string): string {
  return text.replaceAll(/[\s,;()\\]+/g, '').replaceAll("'", '"');
}

export function normalizedLines(text: string): string[] {
  return splitLines(text).map(normalizeCode);
}

export interface NormalizedSnippet {
  readonly code: string;
  readonly firstLine: string;
  /** If the change removed code that contains one of these strings, the snippet was moved. */
  readonly moveSignatures: readonly string[];
}

export function snippetAt(lines: readonly string[], range: LineRange): NormalizedSnippet {
  const code = sliceLines(lines, range).join('');
  const above = lines.slice(Math.max(0, range.line - 1 - MAX_NEIGHBOUR_DISTANCE), range.line - 1);
  const below = lines.slice(range.endLine, range.endLine + MAX_NEIGHBOUR_DISTANCE);
  const [previous] = above.filter(Boolean).reverse();
  const [next] = below.filter(Boolean);
  const joinComplete = (...candidates: (string | undefined)[][]): string[] =>
    candidates.filter((parts) => parts.every(Boolean)).map((parts) => parts.join(''));

  const isDistinct = code.length >= MIN_DISTINCT_LENGTH || (!previous && !next);
  return {
    code,
    firstLine: lines[range.line - 1] ?? '',
    moveSignatures: isDistinct ? [code] : joinComplete([previous, code], [code, next]),
  };
}

/** Returns a test of whether changed lines were only moved or reformatted, from text alone. */
export function createMovedCodeTest(
  change: Change,
): (place: LineRange & { path: string }) => boolean {
  const files = new Map(change.files.map((file) => [file.path, file]));
  const removedBy = new Map(
    (change.whole ?? change).files.map((file) => [file, removedCodeByHunk(file)]),
  );
  const deleted = (change.deleted ?? []).map(({ text }) => normalizeCode(text));
  const removed = [...[...removedBy.values()].flat(), ...deleted].join('\n');
  const headLines = memoizeWeakly((file: ChangedFile) => normalizedLines(file.head.text));

  return ({ path, ...range }) => {
    const file = files.get(path);
    if (!file) return false;
    const { code, moveSignatures } = snippetAt(headLines(file), range);
    if (code === '') return false;
    const hunk = file.hunks.findIndex(({ head }) => overlaps(head, range));
    const wasInPlace = removedBy.get(file)?.[hunk]?.includes(code) ?? false;
    return wasInPlace || moveSignatures.some((signature) => removed.includes(signature));
  };
}

function removedCodeByHunk({ base, hunks }: ChangedFile): string[] {
  const lines = splitLines(base?.text ?? '');
  return hunks.map((hunk) => normalizeCode(sliceLines(lines, hunk.base).join('')));
}

/** Removes whitespace and unifies quotes, so that reformatting does not change a line. */
export function withoutSpacing(line: string): string {
  return line.replace(/\s+/g, '').replaceAll("'", '"');
}
