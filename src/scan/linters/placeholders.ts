import type { LinterContext } from './linter.js';

/** A workflow's expression, or a tag of a template or a build script. It may be inside quotes. */
const PLACEHOLDER = /\{\{.*\}\}|\{%|<%|<\?|@\w+@|%%?[A-Z_]+%|__[A-Z][A-Z_]*__/;

export function hasPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text.slice(0, 2000));
}

/** The check of a rule about constants, since text that is replaced before it runs is not one. */
export function isWrittenOut({ text }: LinterContext): boolean {
  return !hasPlaceholder(text);
}
