const TAB_WIDTH = 4;

/**
 * Indents a replacement to fit the file. Models drop the indentation of a snippet or of its first
 * line, and write spaces for tabs. Code that fell out of its loop this way would still parse.
 */
export function reindent(
  replace: readonly string[],
  search: readonly string[],
  found: readonly string[],
  withTabs: boolean,
): string[] | undefined {
  // Spaces in place of a tab are ambiguous, unless they come to the same width.
  const [old = '', first = ''] = [found[0], replace[0]];
  const isGuess = old.startsWith('\t') && search[0]?.startsWith('\t') && first.startsWith(' ');
  if (isGuess && widthOf(first) !== widthOf(old)) return undefined;
  const widths = intendedWidths(replace, widthOf(search[0] ?? ''), widthOf(found[0] ?? ''));
  if (!widths) return undefined;
  const lines = replace.map((line, at) => {
    const width = widths[at] ?? 0;
    const text = line.trim();
    // A line that the edit leaves unchanged keeps its original whitespace.
    const kept = found.find((old) => old.trim() === text && (!text || widthOf(old) === width));
    return kept ?? (text && indented(line, width, withTabs));
  });
  return lines.every((line) => line !== undefined) ? lines : undefined;
}

function intendedWidths(
  replace: readonly string[],
  searchWidth: number,
  fileWidth: number,
): number[] | undefined {
  const [first, ...rest] = replace;
  if (first === undefined) return [];
  const widths = replace.map(widthOf);
  const shifted = (shift: number): number[] => widths.map((width) => width + shift);

  if (widthOf(first) === fileWidth) return widths;
  if (widthOf(first) === 0) {
    const lostOnlyFirst = searchWidth === 0 && isRestIndented(first, rest, fileWidth);
    return lostOnlyFirst ? [fileWidth, ...widths.slice(1)] : shifted(fileWidth);
  }
  // A change of depth is clear only if the search text is indented like the file or the new text.
  const isClear = searchWidth === fileWidth || searchWidth === widthOf(first);
  return isClear ? shifted(fileWidth - searchWidth) : undefined;
}

function indented(line: string, width: number, withTabs: boolean): string | undefined {
  if (width < 0) return undefined;
  if (!withTabs) return ' '.repeat(width) + line.trimStart();
  const alignment = width % TAB_WIDTH;
  if (alignment > 0 && !line.startsWith('\t')) return undefined;
  return '\t'.repeat(Math.floor(width / TAB_WIDTH)) + ' '.repeat(alignment) + line.trimStart();
}

export function usesTabs(found: readonly string[], lines: readonly string[]): boolean {
  const firstIndented = [...found, ...lines].find((line) => /^[ \t]+\S/.test(line));
  return firstIndented?.startsWith('\t') ?? false;
}

/** Whether only the first line lost its indentation, and the rest are at the right depth. */
function isRestIndented(first: string, rest: readonly string[], fileWidth: number): boolean {
  const widths = rest.filter((line) => line.trim() !== '').map(widthOf);
  const opensBlock = /[:{([]\s*(#.*)?$/.test(first);
  if (opensBlock && (widths[0] ?? Infinity) <= fileWidth) return false;
  return widths.every((width) => width > 0);
}

function widthOf(line: string): number {
  const indent = /^[ \t]*/.exec(line)?.[0] ?? '';
  return indent.replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;
}
