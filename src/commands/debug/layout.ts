import { splitLines } from '../../core/text/lines.js';

/** One line of Python, read without a parser, since its file does not parse. */
export interface Row {
  /** Its strings are filled with `_` and its comment is cut off, so that columns still hold. */
  readonly code: string;
  readonly indent: string;
  /** Whether a statement starts on it. */
  readonly starts: boolean;
  /** Whether it begins inside a string, where its indentation is data. */
  readonly isInString: boolean;
}

export interface Bracket {
  readonly row: number;
  readonly closer: string;
}

const STRING_OR_COMMENT = /('''|""")(?:\\[\s\S]|[^\\])*?\1|(['"])(?:\\[\s\S]|[^\\\n])*?\2|#.*/g;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
/** Stands for a line break inside a string. */
const CARRIED = '\0';

/** The rows, and the brackets that are never closed, outermost first. */
export function readLayout(text: string): { rows: Row[]; unclosed: Bracket[] } {
  const lines = splitLines(text);
  const masked = lines
    .join('\n')
    .replaceAll(STRING_OR_COMMENT, (found) =>
      found.startsWith('#') ? '' : found.replaceAll(/[^\n]/g, '_').replaceAll('\n', `\n${CARRIED}`),
    );

  const unclosed: Bracket[] = [];
  const rows: Row[] = [];
  for (const [row, line] of masked.split('\n').entries()) {
    const isInString = line.startsWith(CARRIED);
    const code = line.replace(CARRIED, '').trimEnd();
    const goesOn = isInString || unclosed.length > 0 || rows.at(-1)?.code.endsWith('\\');
    const indent = /^[ \t]*/.exec(code)?.[0] ?? '';
    rows.push({ code, indent, isInString, starts: code !== '' && !goesOn });

    for (const character of code) {
      const closer = CLOSERS[character];
      if (closer) unclosed.push({ row, closer });
      else if (unclosed.at(-1)?.closer === character) unclosed.pop();
    }
  }
  return { rows, unclosed };
}
