import { isPython } from '../core/paths/file-roles.js';
import { splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';

const STRING_OR_COMMENT = /(["'])(?:\\.|[^\\])*?(?:\1|$)|#.*/g;
const STRING_OR_SLASH_COMMENT =
  /(["'])(?:\\.|[^\\\n])*?(?:\1|$)|`(?:\\[\s\S]|[^\\])*?`|\/\/.*|\/\*[\s\S]*?\*\//gm;

/**
 * Each line of a file without its comment, its choice of quotes or its inner spacing, none of
 * which makes it another line. In Python its depth does. A line with no code is empty.
 */
export function codeLines({ path, text }: SourceFile): string[] {
  const lines = isPython(path) ? splitLines(text).map(withoutComment) : bracedLines(text);
  return lines.map((line) =>
    line
      .replaceAll("'", '"')
      .trimEnd()
      .replaceAll(/(?<=\S)\s+/g, ''),
  );
}

function withoutComment(line: string): string {
  return line.replaceAll(STRING_OR_COMMENT, (found) => (found.startsWith('#') ? '' : found));
}

/** In a language with braces, neither depth nor a final semicolon means anything. */
function bracedLines(text: string): string[] {
  const code = text.replaceAll(STRING_OR_SLASH_COMMENT, (found) =>
    found.startsWith('/') ? found.replaceAll(/[^\n]/g, ' ') : found,
  );
  return splitLines(code).map((line) => line.trim().replace(/;$/, ''));
}

/** The same, with the lines inside brackets joined, so that wrapping makes no difference either. */
export function statements(file: SourceFile): string[] {
  const joined: string[] = [];
  // Outside Python, braces hold statements.
  const [opening, closing] = isPython(file.path) ? [/[([{]/, /[)\]}]/] : [/[([]/, /[)\]]/];
  let depth = 0;
  for (const line of codeLines(file)) {
    joined.push(depth > 0 ? `${joined.pop()}${line.trim()}` : line);
    const outsideStrings = line.replaceAll(STRING_OR_COMMENT, '');
    const change = outsideStrings.split(opening).length - outsideStrings.split(closing).length;
    depth = Math.max(0, depth + change);
  }
  return joined.map((line) => line.replaceAll(/,(?=[)\]}])|\((?!\))|(?<!\()\)/g, ''));
}
