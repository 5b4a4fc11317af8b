import type { LineRange } from '../core/text/lines.js';

const MAX_MARKED_LINES = 6;

/** Returns a function that maps offsets (`end` is exclusive) to lines as git numbers them. */
export function lineLocator(text: string): (start: number, end: number) => LineRange {
  // The newline at the end of a file does not start another line.
  const breaks = Array.from(text.matchAll(/\n(?!$)/g), (match) => match.index);

  function lineAt(offset: number): number {
    let low = 0;
    let high = breaks.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((breaks[middle] ?? Infinity) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  }

  return (start, end) => ({ line: lineAt(start), endLine: lineAt(Math.max(start, end - 1)) });
}

/** Shortens a long range to its first line, so that one finding does not mark a whole function. */
export function markedLines({ line, endLine }: LineRange): LineRange {
  return { line, endLine: endLine - line < MAX_MARKED_LINES ? endLine : line };
}
