/** Lines count from 1, and `endLine` is included. */
export interface LineRange {
  readonly line: number;
  readonly endLine: number;
}

/** A text's lines as git numbers them, without their endings. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function overlaps(a: LineRange, b: LineRange): boolean {
  return a.line <= b.endLine && b.line <= a.endLine;
}

export function contains(outer: LineRange, inner: LineRange): boolean {
  return outer.line <= inner.line && inner.endLine <= outer.endLine;
}

export function containsLine(range: LineRange, line: number): boolean {
  return range.line <= line && line <= range.endLine;
}

export function lineNumbers({ line, endLine }: LineRange): number[] {
  return Array.from({ length: Math.max(0, endLine - line + 1) }, (_, index) => line + index);
}

/** Adds `context` lines on both sides, and keeps the range between line 1 and `lastLine`. */
export function padRange({ line, endLine }: LineRange, context: number, lastLine: number) {
  return { line: Math.max(1, line - context), endLine: Math.min(lastLine, endLine + context) };
}

/** Sorts ranges, and joins those that overlap or touch. */
export function joinRanges(ranges: readonly LineRange[]): LineRange[] {
  const joined: LineRange[] = [];
  for (const { line, endLine } of ranges.toSorted((a, b) => a.line - b.line)) {
    const last = joined.at(-1);
    if (last && line <= last.endLine + 1) {
      joined[joined.length - 1] = { line: last.line, endLine: Math.max(last.endLine, endLine) };
    } else {
      joined.push({ line, endLine });
    }
  }
  return joined;
}
