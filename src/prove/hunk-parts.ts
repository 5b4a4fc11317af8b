import type { Hunk } from '../core/records/change.js';
import { type LineRange, linesOf } from '../core/text/lines.js';
import { sliceLines } from '../core/text/rewrite.js';

const MOST_PARTS = 40;
const MOST_PAIRS = 4000;
/** The share of their tokens that two lines have in common, if one is an edit of the other. */
const LEAST_LIKENESS = 0.5;
const STARTS_DEFINITION = /^\s*(@|((async|export|default)\s+)*(def|class|function|func)\s(?!=))/;

/** The lines of a file, before and after the change. */
export type Sides = Readonly<Record<keyof Hunk, readonly string[]>>;

/** Git joins edits that touch into one hunk. These are the edits, in order. */
export function splitHunk(hunk: Hunk, sides: Sides): Hunk[] {
  const parts = apartFromDefinitions(hunk, sides)
    .flatMap((part) => aroundPairs(part, editedLines(part, sides)))
    .filter(({ base, head }) => sizeOf(base) + sizeOf(head) > 0)
    .flatMap(lineByLine);
  return parts.length > MOST_PARTS ? [hunk] : parts;
}

/** An edit at the end of one function runs into the functions that are added or removed after it. */
function apartFromDefinitions(hunk: Hunk, sides: Sides): Hunk[] {
  const { base, head } = hunk;
  const baseCut = firstDefinition(base, sides.base);
  const headCut = firstDefinition(head, sides.head);
  if (baseCut <= base.endLine && headCut <= head.endLine) return [hunk];
  return [
    { base: { ...base, endLine: baseCut - 1 }, head: { ...head, endLine: headCut - 1 } },
    { base: { ...base, line: baseCut }, head: { ...head, line: headCut } },
  ];
}

/** With the blank lines above it. If there is none, the line after the range. */
function firstDefinition(range: LineRange, lines: readonly string[]): number {
  const own = sliceLines(lines, range);
  const start = own.findIndex((text) => STARTS_DEFINITION.test(text));
  if (start === -1) return range.endLine + 1;
  return range.line + own.slice(0, start).findLastIndex((text) => text.trim() !== '') + 1;
}

/** Pairs each old line with the new one most like it, as long as no two pairs cross. */
function editedLines({ base, head }: Hunk, sides: Sides): Hunk[] {
  if (sizeOf(base) * sizeOf(head) > MOST_PAIRS) return [];
  const candidates = linesOf(base).flatMap((from) =>
    linesOf(head).map((to) => ({
      from,
      to,
      score: likeness(sides.base[from - 1], sides.head[to - 1]),
    })),
  );
  const alike = candidates.filter(({ score }) => score >= LEAST_LIKENESS);

  const pairs: Hunk[] = [];
  for (const { from, to } of alike.sort((a, b) => b.score - a.score)) {
    const keepsOrder = pairs.every((pair) => (pair.base.line - from) * (pair.head.line - to) > 0);
    if (keepsOrder) pairs.push(pairOf(from, to));
  }
  return pairs.sort((a, b) => a.base.line - b.base.line);
}

/** Lines at different depths are never alike, since a block is indented as a whole. */
function likeness(before = '', after = ''): number {
  if (before.search(/\S/) !== after.search(/\S/)) return 0;
  const [older, newer] = [tokensOf(before), tokensOf(after)];
  const shared = [...older].filter((token) => newer.has(token)).length;
  return shared / Math.max(1, older.size + newer.size - shared);
}

function tokensOf(text: string): Set<string> {
  return new Set(text.match(/\w+|\S/g));
}

/** The pairs, and what lies before, between and after them. */
function aroundPairs({ base, head }: Hunk, pairs: readonly Hunk[]): Hunk[] {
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

/** With as many new lines as old, each is taken to replace one. */
function lineByLine(hunk: Hunk): Hunk[] {
  const { base, head } = hunk;
  if (sizeOf(base) !== sizeOf(head)) return [hunk];
  return linesOf(head).map((line, offset) => pairOf(base.line + offset, line));
}

function pairOf(from: number, to: number): Hunk {
  return { base: { line: from, endLine: from }, head: { line: to, endLine: to } };
}

function sizeOf({ line, endLine }: LineRange): number {
  return endLine - line + 1;
}
