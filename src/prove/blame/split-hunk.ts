import type { Hunk } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { type LineRange, lineNumbers } from '../../core/text/lines.js';

const MAX_PARTS = 40;
const MAX_PAIRS = 4000;
/** Two lines that share at least this fraction of their tokens are taken for one edited line. */
const MIN_SIMILARITY = 0.5;
const STARTS_DEFINITION = /^\s*(@|((async|export|default)\s+)*(def|class|function|func)\s(?!=))/;

/** The lines of a file, before and after the change. */
export type FileLines = Readonly<Record<keyof Hunk, readonly string[]>>;

/** Splits a hunk into its separate edits, in order. Git joins adjacent edits into one hunk. */
export function splitHunk(hunk: Hunk, sides: FileLines): Hunk[] {
  const parts = splitAtDefinition(hunk, sides)
    .flatMap((part) => splitAroundPairs(part, pairEditedLines(part, sides)))
    .filter(({ base, head }) => sizeOf(base) + sizeOf(head) > 0)
    .flatMap(splitLineByLine);
  return parts.length > MAX_PARTS ? [hunk] : parts;
}

/** Separates an edit at the end of a function from the functions added or removed after it. */
function splitAtDefinition(hunk: Hunk, sides: FileLines): Hunk[] {
  const { base, head } = hunk;
  const baseCut = firstDefinition(base, sides.base);
  const headCut = firstDefinition(head, sides.head);
  if (baseCut <= base.endLine && headCut <= head.endLine) return [hunk];
  return [
    { base: { ...base, endLine: baseCut - 1 }, head: { ...head, endLine: headCut - 1 } },
    { base: { ...base, line: baseCut }, head: { ...head, line: headCut } },
  ];
}

/** Where the first definition starts, with its leading blank lines; else the line after `range`. */
function firstDefinition(range: LineRange, lines: readonly string[]): number {
  const own = sliceLines(lines, range);
  const start = own.findIndex((text) => STARTS_DEFINITION.test(text));
  if (start === -1) return range.endLine + 1;
  return range.line + own.slice(0, start).findLastIndex((text) => text.trim() !== '') + 1;
}

/** Pairs each old line with the most similar new one, as long as no two pairs cross. */
function pairEditedLines({ base, head }: Hunk, sides: FileLines): Hunk[] {
  if (sizeOf(base) * sizeOf(head) > MAX_PAIRS) return [];
  const alike = lineNumbers(base).flatMap((from) =>
    lineNumbers(head).flatMap((to) => {
      const score = similarity(sides.base[from - 1], sides.head[to - 1]);
      return score >= MIN_SIMILARITY ? { from, to, score } : [];
    }),
  );

  const pairs: Hunk[] = [];
  for (const { from, to } of alike.sort((a, b) => b.score - a.score)) {
    const keepsOrder = pairs.every((pair) => (pair.base.line - from) * (pair.head.line - to) > 0);
    if (keepsOrder) pairs.push(pairOf(from, to));
  }
  return pairs.sort((a, b) => a.base.line - b.base.line);
}

/** Lines with different indentation never match, so that a re-indented block stays whole. */
function similarity(before = '', after = ''): number {
  if (before.search(/\S/) !== after.search(/\S/)) return 0;
  const tokensOf = (text: string) => new Set(text.match(/\w+|\S/g));
  const [older, newer] = [tokensOf(before), tokensOf(after)];
  const shared = [...older].filter((token) => newer.has(token)).length;
  return shared / Math.max(1, older.size + newer.size - shared);
}

/** Splits the hunk into the pairs and the ranges before, between and after them. */
function splitAroundPairs({ base, head }: Hunk, pairs: readonly Hunk[]): Hunk[] {
  const parts: Hunk[] = [];
  let rest = { base, head };
  for (const pair of pairs) {
    const before = {
      base: { ...rest.base, endLine: pair.base.line - 1 },
      head: { ...rest.head, endLine: pair.head.line - 1 },
    };
    parts.push(before, pair);
    rest = {
      base: { ...base, line: pair.base.line + 1 },
      head: { ...head, line: pair.head.line + 1 },
    };
  }
  return [...parts, rest];
}

/** If a hunk has as many new lines as old ones, each new line is taken to replace one old line. */
function splitLineByLine(hunk: Hunk): Hunk[] {
  const { base, head } = hunk;
  if (sizeOf(base) !== sizeOf(head)) return [hunk];
  return lineNumbers(head).map((line, offset) => pairOf(base.line + offset, line));
}

function pairOf(from: number, to: number): Hunk {
  return { base: { line: from, endLine: from }, head: { line: to, endLine: to } };
}

function sizeOf({ line, endLine }: LineRange): number {
  return endLine - line + 1;
}
