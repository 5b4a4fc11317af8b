import { groupBy } from '../../core/group-by.js';
import { type ChangedFile, touchesChange } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import {
  joinRanges,
  type LineRange,
  lineNumbers,
  padRange,
  splitLines,
} from '../../core/text/lines.js';
import { definitionAt, outline } from '../../syntax/outline.js';

export const CONTEXT_LINES = 8;
const MAX_NARROW_LINES = 30;
const MAX_LINE_LENGTH = 1000;
export const MAX_HEADER_LINES = 40;
export const MAX_DEFINITION_LINES = 150;
const MAX_REMOVED_LINES = 60;
const MAX_COMMENT_LINES = 60;
const COMMENT_LINE = /^\s*(#|\/\/|\/\*|\*)/;

export const LISTING_LEGEND = `Code is listed as \`NUMBER MARK| CODE\`. The mark + is a line that the change wrote, - one that it removed. Neither the number nor the mark is part of the code.`;

/** The ranges of the file's imports, and of each place widened to the function around it. */
export async function contextRanges(
  file: ChangedFile,
  places: readonly LineRange[],
): Promise<LineRange[]> {
  const fileOutline = await outline(file.head);
  const lines = splitLines(file.head.text);
  const lastLine = lines.length;
  const headerEnd = (fileOutline.definitions[0]?.line ?? 1) - 1;

  const widened = places.flatMap((place) => {
    const definitions = [place.line, place.endLine]
      .flatMap((line) => definitionAt(fileOutline, line) ?? [])
      .filter(({ line, endLine }) => endLine - line < MAX_DEFINITION_LINES)
      .map((definition) => withLeadingComment(definition, lines));
    return [padRange(place, CONTEXT_LINES, lastLine), ...definitions];
  });
  const header = { line: 1, endLine: Math.min(headerEnd, MAX_HEADER_LINES) };
  return joinRanges([header, ...widened].filter(({ line, endLine }) => line <= endLine));
}

/** Adds the comment right above a definition, where most languages document it. */
export function withLeadingComment(
  { line, endLine }: LineRange,
  lines: readonly string[],
): LineRange {
  const above = lines.slice(Math.max(0, line - 1 - MAX_COMMENT_LINES), line - 1);
  // JSDoc is often set apart from its function by a blank line.
  const gap = above.at(-1)?.trim() === '' && above.at(-2)?.trimEnd().endsWith('*/') ? 1 : 0;
  const start =
    above.slice(0, above.length - gap).findLastIndex((text) => !COMMENT_LINE.test(text)) + 1;
  return { line: line - (above.length - start), endLine };
}

/** The ranges of only a few lines around each place, for a model with a small request limit. */
function narrowContextRanges(file: ChangedFile, places: readonly LineRange[]): LineRange[] {
  const lastLine = splitLines(file.head.text).length;
  const limitOf = ({ line }: LineRange): number => Math.min(lastLine, line + MAX_NARROW_LINES);
  return joinRanges(places.map((place) => padRange(place, CONTEXT_LINES, limitOf(place))));
}

/** Formats numbered lines of the head, with the lines that the change removed between them. */
export function listCode(file: ChangedFile, ranges: readonly LineRange[]): string {
  const lines = splitLines(file.head.text);
  const baseLines = splitLines(file.base?.text ?? '');
  const removedBefore = new Map(file.hunks.map(({ base, head }) => [head.line, base]));

  function removedAt(line: number): string[] {
    const range = removedBefore.get(line);
    const removed = range ? sliceLines(baseLines, range) : [];
    const listed = removed.slice(0, MAX_REMOVED_LINES).map((text) => `-| ${displayLine(text)}`);
    return removed.length > listed.length ? [...listed, '-| ...'] : listed;
  }

  function listLine(line: number): string[] {
    const mark = touchesChange(file, { line, endLine: line }) ? '+' : '';
    const removedAtEnd = line === lines.length ? removedAt(line + 1) : [];
    const numbered = `${line} ${mark}| ${displayLine(lines[line - 1])}`;
    return [...removedAt(line), numbered, ...removedAtEnd];
  }

  const blocks = ranges.map((range) => lineNumbers(range).flatMap(listLine).join('\n'));
  return `<file path=${JSON.stringify(file.path)}>\n${blocks.join('\n...\n')}\n</file>`;
}

/** Like `promptsAround`, for places in several files. */
export async function promptsAroundFiles(
  places: readonly { readonly file: ChangedFile; readonly range: LineRange }[],
  compose: (listings: readonly string[]) => string,
) {
  const wide: string[] = [];
  const narrow: string[] = [];
  for (const [file, inFile] of groupBy(places, (place) => place.file)) {
    const ranges = inFile.map(({ range }) => range);
    wide.push(listCode(file, await contextRanges(file, ranges)));
    narrow.push(listCode(file, narrowContextRanges(file, ranges)));
  }
  return { prompt: compose(wide), shorterPrompt: () => compose(narrow) };
}

/** Builds a prompt with the code around the places, and a shorter one with less of that code. */
export async function promptsAround(
  file: ChangedFile,
  places: readonly LineRange[],
  compose: (listing: string) => string,
): Promise<{ prompt: string; shorterPrompt: () => string }> {
  return {
    prompt: compose(listCode(file, await contextRanges(file, places))),
    shorterPrompt: () => compose(listCode(file, narrowContextRanges(file, places))),
  };
}

/** A long line is left out whole, because the redactor would miss a secret that is cut in half. */
function displayLine(line = ''): string {
  return line.length > MAX_LINE_LENGTH ? `(a line of ${line.length} characters)` : line;
}
