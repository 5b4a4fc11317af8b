import { isPython } from '../../core/paths/file-roles.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';

const STRING_OR_COMMENT = /(["'])(?:\\.|[^\\])*?(?:\1|$)|#.*/g;
const STRING_OR_SLASH_COMMENT =
  /(["'])(?:\\.|[^\\\n])*?(?:\1|$)|`(?:\\[\s\S]|[^\\])*?`|\/\/.*|\/\*[\s\S]*?\*\//gm;

/**
 * The file's lines without comments, quote style and inner spacing, so that only changes of code
 * differ. Python keeps its indentation. A line with no code becomes empty.
 */
export function normalizeLines({ path, text }: SourceFile): string[] {
  const lines = isPython(path)
    ? splitLines(text).map(withoutComment)
    : normalizeBraceLanguage(text);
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

/** In a language with braces, indentation and a final semicolon are ignored too. */
function normalizeBraceLanguage(text: string): string[] {
  const code = text.replaceAll(STRING_OR_SLASH_COMMENT, (found) =>
    found.startsWith('/') ? found.replaceAll(/[^\n]/g, ' ') : found,
  );
  return splitLines(code).map((line) => line.trim().replace(/;$/, ''));
}

/** Like `normalizeLines`, but joins the lines inside brackets so that wrapping is ignored too. */
export function normalizeStatements(file: SourceFile): string[] {
  const joined: string[] = [];
  // Outside Python, braces contain statements, which must not be joined.
  const [opening, closing] = isPython(file.path) ? [/[([{]/, /[)\]}]/] : [/[([]/, /[)\]]/];
  let depth = 0;
  for (const line of normalizeLines(file)) {
    joined.push(depth > 0 ? `${joined.pop()}${line.trim()}` : line);
    const outsideStrings = line.replaceAll(STRING_OR_COMMENT, '');
    const change = outsideStrings.split(opening).length - outsideStrings.split(closing).length;
    depth = Math.max(0, depth + change);
  }
  return joined.map((line) => line.replaceAll(/,(?=[)\]}])|\((?!\))|(?<!\()\)/g, ''));
}
