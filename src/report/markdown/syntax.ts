import { stripVTControlCharacters } from 'node:util';
import { count, truncate } from '../../core/text/words.js';

/** A paragraph, list, table, fence or fold. Each is whole, so any may be left out. */
export type Block = string | false | undefined;

const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;

/**
 * GitHub finds these in the rendered text, where escapes are gone, but never in code: mentions
 * and e-mail addresses, issues, links, emoji, mathematics and commits.
 */
const LIVE_WORD =
  /@|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,40}(?![a-z\d])/i;

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '`': '&#96;',
  '|': '&#124;',
};

interface Piece {
  readonly text: string;
  readonly isCode: boolean;
}

/** Without the characters that steer a terminal or reorder text. */
function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\uFFFD');
}

function oneLine(text: string, most: number): string {
  return printable(truncate(text, most)).replace(/\s+/g, ' ').trim();
}

function backticksAround(text: string, fewest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), fewest));
}

function codeSpan(text: string): string {
  const ticks = backticksAround(text, 1);
  const padding = text.includes('`') ? ' ' : '';
  return `${ticks}${padding}${text}${padding}${ticks}`;
}

function escapeText(text: string): string {
  return text
    .replace(/[\\*[\]~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replace(/[&<>`|]/g, (character) => ENTITIES[character] ?? character);
}

function splitLiveWords(text: string): Piece[] {
  return text.split(/( )/).flatMap((word): Piece[] => {
    if (!LIVE_WORD.test(word)) return [{ text: word, isCode: false }];
    const [, before = '', live = '', after = ''] = /^([("']*)(.+?)([)"'.,;!?]*)$/.exec(word) ?? [];
    if (!LIVE_WORD.test(live)) return [{ text: word, isCode: true }];
    return [
      { text: before, isCode: false },
      { text: live, isCode: true },
      { text: after, isCode: false },
    ];
  });
}

function splitPieces(text: string): Piece[] {
  // Splitting on a pattern with two groups gives text, backticks, code, text and so on.
  return text.split(CODE_SPAN).flatMap((part, index): Piece[] => {
    if (index % 3 === 0) return splitLiveWords(part);
    return index % 3 === 2 ? [{ text: part.trim() || part, isCode: true }] : [];
  });
}

/** Two code spans that touch would run their backticks together. */
function joinAlike(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const { text, isCode } of pieces.filter((piece) => piece.text !== '')) {
    const previous = joined.at(-1)?.isCode === isCode ? joined.pop() : undefined;
    joined.push({ text: (previous?.text ?? '') + text, isCode });
  }
  return joined;
}

/** Untrusted words, on one line. Their code spans are kept, and no other markup. */
export function prose(text: string, most = 500): string {
  return joinAlike(splitPieces(oneLine(text, most)))
    .map((piece) => (piece.isCode ? codeSpan(piece.text) : escapeText(piece.text)))
    .join('')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** Untrusted text as a code span. */
export function code(text: string, most = 200): string {
  return codeSpan(oneLine(text, most) || ' ');
}

/** An untrusted value as a code span with all its spaces, since two values may differ in no more. */
export function literal(text: string): string {
  const shown = printable(text)
    .replaceAll('\t', '\\t')
    .replace(/[\n\p{Zl}\p{Zp}]/gu, '↵');
  // Markdown takes a space from both ends if both have one.
  const isTrimmed = /^ .*[^ ].* $/.test(shown) && !shown.includes('`');
  return codeSpan(isTrimmed ? ` ${shown} ` : shown || ' ');
}

/** Exactly these lines, in a fence that none of them can close. */
export function fence(lines: readonly string[], language: string): string {
  const ticks = backticksAround(lines.join('\n'), 3);
  return [`${ticks}${language}`, ...lines, ticks].join('\n');
}

/** Untrusted text as a code block. Beyond `most` characters it is cut, and says so. */
export function codeBlock(text: string, language: string, most: number): string {
  const block = fence(printable(text.slice(0, most)).replace(/\n$/, '').split('\n'), language);
  if (text.length <= most) return block;
  return `${block}\n\n*Cut here. The full report has ${count(text.length - most, 'more character')}.*`;
}

/** `label` is Markdown. An address that is not a web page's gives the label alone. */
export function link(label: string, url: string | undefined): string {
  if (!url || !/^https?:\/\//.test(url) || !URL.canParse(url)) return label;
  const target = new URL(url).href.replace(
    /[()|`\\]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `[${label}](${target})`;
}

export function joinBlocks(blocks: readonly Block[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** `label` is HTML, where Markdown's escapes do not work: it must be our own words. */
export function fold(label: string, blocks: readonly Block[]): Block {
  const content = joinBlocks(blocks);
  return content && `<details>\n<summary>${label}</summary>\n\n${content}\n\n</details>`;
}

export function list(items: readonly string[], most: number): Block {
  const rest =
    items.length > most ? [`and ${(items.length - most).toLocaleString('en-US')} more`] : [];
  return [...items.slice(0, most), ...rest].map((item) => `- ${item}`).join('\n');
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): Block {
  if (rows.length === 0) return undefined;
  return [headings, headings.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`)
    .join('\n');
}

/** A pipe ends a cell even in code. Parsers disagree on `\\|`, so a word joiner parts the two. */
function escapeCell(cell: string): string {
  return cell.replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}

/** A heading over whichever blocks there are, or nothing. */
export function section(heading: string, blocks: readonly Block[]): Block[] {
  return blocks.some(Boolean) ? [`### ${heading}`, ...blocks] : [];
}
