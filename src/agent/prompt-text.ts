import { splitLines } from '../core/text/lines.js';

const QUOTED_LINES = /(?:^> .*\n)+/gm;
const MIN_LINES_TO_HALVE = 8;

/** Quotes untrusted text for a prompt. Every line is prefixed, so it cannot close its own tag. */
export function quoteUntrusted(tag: string, text: string): string {
  const lines = splitLines(text).map((line) => `> ${line}`);
  return `<${tag}>\n${lines.join('\n')}\n</${tag}>`;
}

/** Joins a prompt's parts, leaving out the empty ones. */
export function joinSections(...parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Removes the middle half of every long quotation. Code and instructions stay whole. */
export function halveQuotations(prompt: string): string {
  return prompt.replace(QUOTED_LINES, (run) => {
    const lines = splitLines(run);
    if (lines.length < MIN_LINES_TO_HALVE) return run;
    const kept = Math.ceil(lines.length / 4);
    return `${[...lines.slice(0, kept), '> ...', ...lines.slice(-kept)].join('\n')}\n`;
  });
}
