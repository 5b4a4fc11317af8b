import { splitLines } from '../core/lines.js';
import type { SourceFile } from '../core/source.js';

const STRING_OR_COMMENT = /(["'])(?:\\.|[^\\])*?(?:\1|$)|#.*/g;

/**
 * Each line of a Python file without its comment, its choice of quotes or its inner spacing, none
 * of which makes it another line. Its depth does. A line with no code is empty.
 */
export function codeLines({ text }: SourceFile): string[] {
  return splitLines(text).map((line) =>
    line
      .replaceAll(STRING_OR_COMMENT, (found) => (found.startsWith('#') ? '' : found))
      .replaceAll("'", '"')
      .trimEnd()
      .replaceAll(/(?<=\S)\s+/g, ''),
  );
}

/** The same, with the lines inside brackets joined, so that wrapping makes no difference either. */
export function statements(file: SourceFile): string[] {
  const joined: string[] = [];
  let depth = 0;
  for (const line of codeLines(file)) {
    joined.push(depth > 0 ? `${joined.pop()}${line.trim()}` : line);
    const outsideStrings = line.replaceAll(STRING_OR_COMMENT, '');
    const change = outsideStrings.split(/[([{]/).length - outsideStrings.split(/[)\]}]/).length;
    depth = Math.max(0, depth + change);
  }
  return joined.map((line) => line.replaceAll(/,(?=[)\]}])|\((?!\))|(?<!\()\)/g, ''));
}
