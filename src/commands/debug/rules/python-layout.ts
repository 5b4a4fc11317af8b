import { splitLines } from '../../../core/text/lines.js';

/** One line of Python, read without a parser, since its file does not parse. */
export interface PythonLine {
  /** The line with its strings filled with `_` and its comment cut off. Columns stay valid. */
  readonly code: string;
  readonly indent: string;
  readonly startsStatement: boolean;
  /** Whether the line begins inside a string, where its indentation is data. */
  readonly isInString: boolean;
}

export interface OpenBracket {
  readonly row: number;
  readonly closer: string;
}

const STRING_OR_COMMENT = /('''|""")(?:\\[\s\S]|[^\\])*?\1|(['"])(?:\\[\s\S]|[^\\\n])*?\2|#.*/g;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
/** Marks a line that begins inside a string. */
const STRING_CONTINUES = '\0';

/** Returns the lines, and the brackets that are never closed, outermost first. */
export function readLayout(text: string): { rows: PythonLine[]; unclosed: OpenBracket[] } {
  const lines = splitLines(text);
  const masked = lines
    .join('\n')
    .replaceAll(STRING_OR_COMMENT, (found) =>
      found.startsWith('#')
        ? ''
        : found.replaceAll(/[^\n]/g, '_').replaceAll('\n', `\n${STRING_CONTINUES}`),
    );

  const unclosed: OpenBracket[] = [];
  const rows: PythonLine[] = [];
  for (const [row, line] of masked.split('\n').entries()) {
    const isInString = line.startsWith(STRING_CONTINUES);
    const code = line.replace(STRING_CONTINUES, '').trimEnd();
    const isContinuation = isInString || unclosed.length > 0 || rows.at(-1)?.code.endsWith('\\');
    const indent = /^[ \t]*/.exec(code)?.[0] ?? '';
    rows.push({ code, indent, isInString, startsStatement: code !== '' && !isContinuation });

    for (const character of code) {
      const closer = CLOSERS[character];
      if (closer) unclosed.push({ row, closer });
      else if (unclosed.at(-1)?.closer === character) unclosed.pop();
    }
  }
  return { rows, unclosed };
}
