import { splitLines } from './lines.js';
import { REDACTED } from './redact.js';
import { withLines } from './rewrite.js';
import type { SourceFile } from './source.js';

/** How a model edits: `search` must match exactly one place. */
export interface Edit {
  readonly search: string;
  readonly replace: string;
}

export type Edited =
  | { readonly kind: 'applied'; readonly file: SourceFile }
  | { readonly kind: 'failed'; readonly problem: string };

const TAB_WIDTH = 4;
const REPEATED_NEIGHBOUR =
  'The replacement repeats a line beside the search text. Put that line in the search text too.';

export function applyEdit(file: SourceFile, edit: Edit): Edited {
  const search = withoutBlankEnds(edit.search);
  const replace = withoutBlankEnds(edit.replace);
  if (search.length === 0) return failed('The search text is empty.');
  if (edit.replace.includes(REDACTED)) return failed('The edit touches a redacted secret.');
  if (file.encoding === 'latin1' && /[\u{100}-\u{10ffff}]/u.test(edit.replace)) {
    return failed("The edit has characters that the file's encoding cannot hold.");
  }

  const lines = splitLines(file.text);
  const places = findPlaces(lines, search);
  const [place] = places;
  if (!place) return failed(`The search text is not in ${file.path}. Copy it exactly.`);
  if (places.length > 1) {
    return failed(
      `The search text matches ${places.length} places. Add a line that sets it apart.`,
    );
  }

  const end = place.index + search.length;
  if (repeats(lines[place.index - 1], replace[0], search[0])) return failed(REPEATED_NEIGHBOUR);
  if (repeats(lines[end], replace.at(-1), search.at(-1))) return failed(REPEATED_NEIGHBOUR);

  const found = lines.slice(place.index, end);
  const replacement = place.isWholeLines
    ? reindent(replace, search, found)
    : spliceText(found, search, replace);
  if (!replacement)
    return failed("The replacement's nesting is unclear. Indent it as in the file.");
  const edited = withLines(file, lines.toSpliced(place.index, search.length, ...replacement));
  if (edited.text === file.text) return failed('The edit changes nothing.');
  return { kind: 'applied', file: edited };
}

function failed(problem: string): Edited {
  return { kind: 'failed', problem };
}

/** A `def` line written twice still parses, as a function inside a function. */
function repeats(neighbour = '', replaced = '', searched = ''): boolean {
  const text = replaced.trim();
  return /\w/.test(text) && text === neighbour.trim() && text !== searched.trim();
}

function withoutBlankEnds(text: string): string[] {
  const lines = splitLines(text);
  const isCode = (line: string): boolean => line.trim() !== '';
  return lines.slice(Math.max(lines.findIndex(isCode), 0), lines.findLastIndex(isCode) + 1);
}

interface Place {
  readonly index: number;
  readonly isWholeLines: boolean;
}

/** Whole lines as they are, or else with any indentation, or else a part of a line. */
function findPlaces(lines: readonly string[], search: readonly string[]): Place[] {
  for (const normal of [(line: string) => line.trimEnd(), (line: string) => line.trim()]) {
    const indexes = [...lines.keys()].filter((index) =>
      search.every((wanted, at) => {
        const line = lines[index + at];
        return line !== undefined && normal(line) === normal(wanted);
      }),
    );
    if (indexes.length > 0) return indexes.map((index) => ({ index, isWholeLines: true }));
  }

  const text = lines.join('\n');
  const wanted = search.join('\n');
  const places: Place[] = [];
  let index = 0;
  let counted = 0;
  for (let at = text.indexOf(wanted); at !== -1; at = text.indexOf(wanted, at + 1)) {
    index += text.slice(counted, at).split('\n').length - 1;
    counted = at;
    places.push({ index, isWholeLines: false });
  }
  return places;
}

function spliceText(
  found: readonly string[],
  search: readonly string[],
  replace: readonly string[],
): string[] {
  return found
    .join('\n')
    .replace(search.join('\n'), () => replace.join('\n'))
    .split('\n');
}

/**
 * Models drop the indentation of a snippet, or of only its first line, and write spaces in files
 * that use tabs. A replacement that left its loop this way would still parse.
 */
function reindent(
  replace: readonly string[],
  search: readonly string[],
  found: readonly string[],
): string[] | undefined {
  const [first, ...rest] = replace;
  if (first === undefined) return [];
  const indent = indentOf(found[0] ?? '');
  const fileWidth = widthOf(indent);

  let widths = replace.map(widthOf);
  if (widthOf(first) > 0) {
    const shift = fileWidth - widthOf(search[0] ?? '');
    // A replacement that is indented as the file is needs no shift, however the search was written.
    if (widthOf(first) !== fileWidth) widths = widths.map((width) => width + shift);
  } else if (widthOf(search[0] ?? '') === 0 && isPlacedAlready(first, rest, fileWidth)) {
    widths = widths.with(0, fileWidth);
  } else {
    widths = widths.map((width) => width + fileWidth);
  }

  const usesTabs = found.some((line) => line.startsWith('\t'));
  if (widths.some((width) => width < 0 || (usesTabs && width % TAB_WIDTH !== 0))) return undefined;
  return replace.map((line, at) => {
    const width = widths[at] ?? 0;
    if (line.trim() === '') return '';
    return (usesTabs ? '\t'.repeat(width / TAB_WIDTH) : ' '.repeat(width)) + line.trimStart();
  });
}

/** Whether the lines after a flush-left first one already stand at their depth in the file. */
function isPlacedAlready(first: string, rest: readonly string[], fileWidth: number): boolean {
  const widths = rest.filter((line) => line.trim() !== '').map(widthOf);
  const opensBlock = /[:{([]$/.test(first.trimEnd());
  if (opensBlock && (widths[0] ?? Infinity) <= fileWidth) return false;
  return widths.every((width) => width > 0);
}

function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? '';
}

function widthOf(line: string): number {
  return indentOf(line).replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;
}
