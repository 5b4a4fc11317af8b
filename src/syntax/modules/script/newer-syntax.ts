const TYPE_STAR = /(?<=^export )type(?= \*)/gm;
const VARIANCE =
  /\b(?:in out|in|out)(?= [A-Z]\w*(?: extends| =|[,>]))(?<=(?:^|[<,/])\s{0,40}[inout ]{2,6})/gm;
/** The end of one signature, any comments, and the indent of a signature that starts with `<`. */
const UNENDED_SIGNATURE =
  /(?<=[\w)\]}]|[^=]>)(\r?\n(?:[ \t]*(?:(?:\/[/*]|\*).*)?\r?\n){0,60}) (?= *<)/g;

/**
 * Rewrites valid TypeScript that the grammar does not know, such as `export type *`, `<out T>` and
 * call signatures without semicolons. Every position stays the same.
 */
export function withoutNewerSyntax(text: string): string {
  const blank = (word: string): string => ' '.repeat(word.length);
  return text
    .replaceAll(TYPE_STAR, blank)
    .replaceAll(VARIANCE, blank)
    .replaceAll(UNENDED_SIGNATURE, '$1;');
}
