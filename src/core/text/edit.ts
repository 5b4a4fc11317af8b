import { REDACTED } from '../secrets/redact.js';
import { reindent, usesTabs } from './indentation.js';
import { withLines } from './line-diff.js';
import { splitLines } from './lines.js';
import { canEncode, type SourceFile } from './source.js';

/** A model's search-and-replace edit. `search` must match exactly one place. */
export interface Edit {
  readonly search: string;
  readonly replace: string;
}

export type EditResult =
  | { readonly kind: 'applied'; readonly file: SourceFile }
  | { readonly kind: 'failed'; readonly problem: string };

const REPEATED_NEIGHBOUR =
  'The replacement repeats a line beside the search text. Put that line in the search text too.';

export function applyEdit(file: SourceFile, edit: Edit): EditResult {
  const search = trimBlankLines(edit.search);
  const replace = trimBlankLines(edit.replace);
  if (search.length === 0) return failed('The search text is empty.');
  if (edit.replace.includes(REDACTED)) return failed('The edit touches a redacted secret.');
  // Python ends a line at a lone CR and git does not, so code could hide behind one.
  if (/\0|\r(?!\n)/.test(edit.replace)) return failed('The edit has a control character.');
  if (!canEncode(file, edit.replace)) {
    return failed("The edit has characters that the file's encoding cannot hold.");
  }

  const lines = splitLines(file.text);
  const matches = findMatches(lines, search);
  const [match] = matches;
  if (!match) return failed(`The search text is not in ${file.path}. Copy it exactly.`);
  if (matches.length > 1) {
    return failed(
      `The search text matches ${matches.length} places. Add a line that sets it apart.`,
    );
  }

  const end = match.index + search.length;
  const repeatsAbove = repeatsLines(lines.slice(0, match.index), replace, search);
  const below = lines.slice(end).reverse();
  const repeatsBelow = repeatsLines(below, replace.toReversed(), search.toReversed());
  if (repeatsAbove || repeatsBelow) return failed(REPEATED_NEIGHBOUR);

  const found = lines.slice(match.index, end);
  const replacement = match.isWholeLines
    ? reindent(replace, search, found, usesTabs(found, lines))
    : spliceText(found, search, replace);
  if (!replacement)
    return failed("The replacement's nesting is unclear. Indent it as in the file.");
  const edited = withLines(file, lines.toSpliced(match.index, search.length, ...replacement));
  if (edited.text === file.text) return failed('The edit changes nothing.');
  return { kind: 'applied', file: edited };
}

/** Applies the edits in order, each to the result of the previous one. */
export function applyEdits(file: SourceFile, edits: readonly Edit[]): EditResult {
  let edited: EditResult = { kind: 'applied', file };
  for (const edit of edits) {
    if (edited.kind === 'applied') edited = applyEdit(edited.file, edit);
  }
  return edited;
}

function failed(problem: string): EditResult {
  return { kind: 'failed', problem };
}

/** Whether the replacement duplicates the lines before it, a mistake that often still parses. */
function repeatsLines(
  preceding: readonly string[],
  replace: readonly string[],
  search: readonly string[],
): boolean {
  if (replace[0]?.trim() === search[0]?.trim()) return false;
  const textOf = (lines: readonly string[]): string => lines.map((line) => line.trim()).join('\n');
  return replace.some((_, last) => {
    const start = textOf(replace.slice(0, last + 1));
    return /\w/.test(start) && start === textOf(preceding.slice(-1 - last));
  });
}

function trimBlankLines(text: string): string[] {
  const lines = splitLines(text);
  const isCode = (line: string): boolean => line.trim() !== '';
  return lines.slice(Math.max(lines.findIndex(isCode), 0), lines.findLastIndex(isCode) + 1);
}

interface SearchMatch {
  readonly index: number;
  readonly isWholeLines: boolean;
}

/** Tries exact whole lines first, then whole lines with any indentation, then parts of lines. */
function findMatches(lines: readonly string[], search: readonly string[]): SearchMatch[] {
  for (const normalize of [(line: string) => line.trimEnd(), (line: string) => line.trim()]) {
    const indexes = [...lines.keys()].filter((index) =>
      search.every((wanted, at) => {
        const line = lines[index + at];
        return line !== undefined && normalize(line) === normalize(wanted);
      }),
    );
    if (indexes.length > 0) return indexes.map((index) => ({ index, isWholeLines: true }));
  }

  const text = lines.join('\n');
  const wanted = search.join('\n');
  const matches: SearchMatch[] = [];
  let index = 0;
  let counted = 0;
  for (let at = text.indexOf(wanted); at !== -1; at = text.indexOf(wanted, at + 1)) {
    index += text.slice(counted, at).split('\n').length - 1;
    counted = at;
    matches.push({ index, isWholeLines: false });
  }
  return matches;
}

function spliceText(
  found: readonly string[],
  search: readonly string[],
  replace: readonly string[],
): string[] | undefined {
  const lines = found
    .join('\n')
    .replace(search.join('\n'), () => replace.join('\n'))
    .split('\n');
  // A line with too little indentation would fall out of its block, and might still parse.
  const depthOf = (line: string): number => line.search(/\S|$/);
  const minDepth = Math.min(...found.filter((line) => line.trim()).map(depthOf));
  return lines.some((line) => line.trim() && depthOf(line) < minDepth) ? undefined : lines;
}
