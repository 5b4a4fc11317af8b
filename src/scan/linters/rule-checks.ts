import type { LinterContext } from './linter.js';

/** A workflow's expression, or a tag of a template or a build script. It may be inside quotes. */
const PLACEHOLDER = /\{\{.*\}\}|\{%|<%|<\?|@\w+@|%%?[A-Z_]+%|__[A-Z][A-Z_]*__/;
const MAX_SEARCHED_LENGTH = 2000;

/** The check of a rule about constants, since text that is replaced before it runs is not one. */
export function isWrittenOut({ text }: LinterContext): boolean {
  return !PLACEHOLDER.test(text.slice(0, MAX_SEARCHED_LENGTH));
}

/** `from` and `to` count from the flagged line. */
export function linesAround({ file, line }: LinterContext, from: number, to: number): string {
  return file.text
    .split('\n', line + to)
    .slice(Math.max(0, line - 1 + from))
    .join('\n');
}
