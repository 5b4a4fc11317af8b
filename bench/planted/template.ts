import { createHash } from 'node:crypto';
import { splitLines } from '../../src/core/text/lines.js';

/**
 * A case holds a fault and its twin in one text. Each line starts with a gutter of two columns:
 *
 *     !  only in the fault, and marked      -  only in the fault
 *     *  in both, and marked in the fault   +  only in the twin
 *
 * Lines between `{{repeat 12}}` and `{{end}}` are repeated, with `{{n}}` as the count.
 * `{{hex 32}}` draws that many characters from an alphabet, and `{{}}` is dropped, so that
 * nothing shaped like a secret is committed.
 */
const GUTTERS = { fault: ' *!-', twin: ' *+', shared: ' *' };
const MARKED = /^[!*]/;

const DIGITS = '0123456789';
const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LETTERS = UPPER + UPPER.toLowerCase();
const ALPHABETS: Readonly<Record<string, string>> = {
  x: 'x',
  digits: DIGITS,
  hex: `${DIGITS}abcdef`,
  base32: `${UPPER}234567`,
  letters: LETTERS,
  alnum: LETTERS + DIGITS,
  base64: `${LETTERS}${DIGITS}+/`,
  url: `${LETTERS}${DIGITS}-_`,
};

export interface Rendering {
  readonly text: string;
  readonly markedLines: readonly number[];
}

export function render(code: string, side: keyof typeof GUTTERS, seed: string): Rendering {
  const kept = splitLines(code).filter((line) => GUTTERS[side].includes(line[0] ?? ' '));
  const lines = splitLines(drawValues(unroll(`${kept.join('\n')}\n`), seed));
  return {
    text: lines.map((line) => `${line.slice(2)}\n`).join(''),
    markedLines: lines.flatMap((line, index) => (MARKED.test(line) ? [index + 1] : [])),
  };
}

function unroll(text: string): string {
  return text.replace(/^. \{\{repeat (\d+)\}\}\n(.*?)^. \{\{end\}\}\n/gms, (_, times, body) => {
    const counts = Array.from({ length: Number(times) }, (_, index) => String(index + 1));
    return counts.map((count) => body.replaceAll('{{n}}', count)).join('');
  });
}

function drawValues(text: string, seed: string): string {
  const drawn = text.replace(/\{\{(\w+) (\d+)\}\}/g, (_, name, length, offset) => {
    const alphabet = ALPHABETS[name];
    if (!alphabet) throw new Error(`${seed} names an unknown alphabet, ${name}.`);
    const hash = createHash('shake256', { outputLength: Number(length) });
    const bytes = [...hash.update(`${seed}/${offset}`).digest()];
    return bytes.map((byte) => alphabet[byte % alphabet.length]).join('');
  });
  return drawn.replaceAll('{{}}', '');
}
