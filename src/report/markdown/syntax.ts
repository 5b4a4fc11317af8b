import { stripVTControlCharacters } from 'node:util';
import { count, listSome, truncate } from '../../core/text/format.js';

/** A complete paragraph, list, table, fence or collapsible, so any one can be left out safely. */
export type Block = string | false | undefined;

const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;

/**
 * Words that GitHub links or renders even when they are escaped, but never inside code: mentions,
 * e-mail addresses, issue numbers, URLs, emoji, mathematics and commit ids.
 */
const AUTO_LINKED =
  /@|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,40}(?![a-z\d])/i;

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '`': '&#96;',
  '|': '&#124;',
};

interface Segment {
  readonly text: string;
  readonly isCode: boolean;
}

/** Removes terminal escape codes, and replaces control and text-direction characters. */
function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\uFFFD');
}

function oneLine(text: string, limit: number): string {
  return printable(truncate(text, limit)).replace(/\s+/g, ' ').trim();
}

function backticksAround(text: string, minLength: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), minLength));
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

function splitAutoLinked(text: string): Segment[] {
  return text.split(/( )/).flatMap((word): Segment[] => {
    if (!AUTO_LINKED.test(word)) return [{ text: word, isCode: false }];
    const [, before = '', linked = '', after = ''] =
      /^([("']*)(.+?)([)"'.,;!?]*)$/.exec(word) ?? [];
    if (!AUTO_LINKED.test(linked)) return [{ text: word, isCode: true }];
    return [
      { text: before, isCode: false },
      { text: linked, isCode: true },
      { text: after, isCode: false },
    ];
  });
}

function splitSegments(text: string): Segment[] {
  // Splitting on a pattern with two groups gives text, backticks, code, text and so on.
  return text.split(CODE_SPAN).flatMap((part, index): Segment[] => {
    if (index % 3 === 0) return splitAutoLinked(part);
    return index % 3 === 2 ? [{ text: part.trim() || part, isCode: true }] : [];
  });
}

/** Merges neighbours of the same kind, since touching code spans would join their backticks. */
function mergeSegments(segments: readonly Segment[]): Segment[] {
  const joined: Segment[] = [];
  for (const { text, isCode } of segments.filter((segment) => segment.text !== '')) {
    const previous = joined.at(-1)?.isCode === isCode ? joined.pop() : undefined;
    joined.push({ text: (previous?.text ?? '') + text, isCode });
  }
  return joined;
}

/** Escapes untrusted text and puts it on one line. Code spans are the only markup that is kept. */
export function safeText(text: string, limit = 500): string {
  return mergeSegments(splitSegments(oneLine(text, limit)))
    .map((segment) => (segment.isCode ? codeSpan(segment.text) : escapeText(segment.text)))
    .join('')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** Untrusted text as a code span. */
export function code(text: string, limit = 200): string {
  return codeSpan(oneLine(text, limit) || ' ');
}

/** The first few names as code spans, and how many more there are. */
export function codeList(names: readonly string[], limit?: number): string {
  const spans = names.map((name) => code(name));
  return listSome(spans, limit);
}

/** An untrusted value as a code span that keeps every space, since values may differ only there. */
export function exactCode(text: string): string {
  const shown = printable(text)
    .replaceAll('\t', '\\t')
    .replace(/[\n\p{Zl}\p{Zp}]/gu, '↵');
  // Markdown strips one space from each end of a code span that has a space at both ends.
  const isTrimmed = /^ .*[^ ].* $/.test(shown) && !shown.includes('`');
  return codeSpan(isTrimmed ? ` ${shown} ` : shown || ' ');
}

/** Exactly these lines, in a fence that none of them can close. */
export function fence(lines: readonly string[], language: string): string {
  const ticks = backticksAround(lines.join('\n'), 3);
  return [`${ticks}${language}`, ...lines, ticks].join('\n');
}

/** Untrusted text as a code block. Beyond `maxLength` characters it is cut, with a note. */
export function codeBlock(text: string, language: string, limit: number): string {
  const block = fence(printable(text.slice(0, limit)).replace(/\n$/, '').split('\n'), language);
  if (text.length <= limit) return block;
  return `${block}\n\n*Cut here. The full report has ${count(text.length - limit, 'more character')}.*`;
}

/** `label` is Markdown. If `url` is not an HTTP(S) address, the label is returned unlinked. */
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

/** `label` must be trusted text: it goes into HTML, where Markdown's escapes do not work. */
export function collapsible(label: string, blocks: readonly Block[]): Block {
  const content = joinBlocks(blocks);
  return content && `<details>\n<summary>${label}</summary>\n\n${content}\n\n</details>`;
}

/** The first `limit` entries in a collapsible, with a note of how many more `noun`s there are. */
export function collapsibleList(label: string, entries: Block[][], limit: number, noun: string) {
  const omitted = entries.length - limit;
  const note = omitted > 0 && `The full report has ${count(omitted, `more ${noun}`)}.`;
  return collapsible(label, [...entries.slice(0, limit).flat(), note]);
}

export function list(items: readonly string[], limit: number): Block {
  const rest =
    items.length > limit ? [`and ${(items.length - limit).toLocaleString('en-US')} more`] : [];
  return [...items.slice(0, limit), ...rest].map((item) => `- ${item}`).join('\n');
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): Block {
  if (rows.length === 0) return undefined;
  return [headings, headings.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`)
    .join('\n');
}

/** A pipe ends a cell even in code. Parsers disagree on `\\|`, so a word joiner separates them. */
function escapeCell(cell: string): string {
  return cell.replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}

/** A heading and its blocks, or nothing if every block is empty. */
export function section(heading: string, blocks: readonly Block[]): Block[] {
  return blocks.some(Boolean) ? [`### ${heading}`, ...blocks] : [];
}
