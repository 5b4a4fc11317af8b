import cliTruncate from 'cli-truncate';
import picocolors from 'picocolors';
import type { Colors } from 'picocolors/types.js';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Severity } from '../../core/records/finding.js';
import { count, truncate } from '../../core/text/format.js';
import type { LineRange } from '../../core/text/lines.js';
import { formatLocation } from '../wording/labels.js';

/** The width and the colours available to a part of the report. Each part returns its lines. */
export interface Page {
  readonly colors: Colors;
  readonly width: number;
}

export const SEPARATOR = ' · ';

const DEFAULT_WIDTH = 100;
const MIN_WIDTH = 40;
const INDENT = '  ';
const MAX_LINE_LENGTH = 500;
const MAX_PARAGRAPH_LENGTH = 2000;
/** Prose is hard to read across a wide terminal. */
const MAX_PARAGRAPH_WIDTH = 100;

/** A pipe has no `columns`, and a terminal that does not know its size has 0. */
export function createPage(color: boolean, columns: number | undefined): Page {
  const width = Math.max(MIN_WIDTH, columns || DEFAULT_WIDTH);
  return { colors: picocolors.createColors(color), width };
}

export function indented(page: Page, draw: (inner: Page) => readonly string[]): string[] {
  const lines = draw({ ...page, width: page.width - INDENT.length });
  return lines.map((line) => line && INDENT + line);
}

/** A heading and its indented body, or nothing if the body is empty. */
export function section(
  page: Page,
  heading: string,
  draw: (inner: Page) => readonly string[],
): string[] {
  const body = indented(page, draw);
  return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}

/** Joins the blocks that are not empty, with a blank line between. */
export function joinBlocks(blocks: readonly (readonly string[])[]): string[] {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}

export function paragraph({ width }: Page, text: string): string[] {
  // `slice` bounds the work on a huge text, and the exact cut then keeps colour codes whole.
  const line = fitWidth(oneLine(text).slice(0, 2 * MAX_PARAGRAPH_LENGTH), MAX_PARAGRAPH_LENGTH);
  if (line === '') return [];
  return wrapAnsi(line, Math.min(width, MAX_PARAGRAPH_WIDTH), { hard: true }).split('\n');
}

/** An indented paragraph, with a one-column mark before its first line. */
export function listItem(page: Page, mark: string, text: string): string[] {
  const lines = indented(page, (inner) => paragraph(inner, text));
  return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}

const STATUS_STYLES = {
  success: { mark: '✔', color: 'green' },
  failure: { mark: '✖', color: 'red' },
  warning: { mark: '!', color: 'yellow' },
  info: { mark: '→', color: 'cyan' },
} as const;

/** A coloured mark and headline, such as `✔ Passed.`, followed by `detail`. */
export function statusLine(
  page: Page,
  status: keyof typeof STATUS_STYLES,
  headline: string,
  detail = '',
): string[] {
  const { mark, color } = STATUS_STYLES[status];
  const paint = page.colors[color];
  return listItem(page, paint(mark), `${page.colors.bold(paint(`${headline}.`))} ${detail}`);
}

/** Formats the first `maxItems` items, and says how many more there are. */
export function firstFew<Item>(
  page: Page,
  items: readonly Item[],
  draw: (item: Item) => readonly string[],
  maxItems = 10,
): string[] {
  const lines = items.slice(0, maxItems).flatMap(draw);
  if (items.length <= maxItems) return lines;
  return [...lines, ...omittedNote(page, count(items.length - maxItems, 'more', 'more'))];
}

export function omittedNote(page: Page, what: string): string[] {
  return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Cuts a very long line, such as minified code, before its width is measured. */
export function limitLine(text: string): string {
  return truncate(text, MAX_LINE_LENGTH);
}

/** Cuts text to a number of columns, with an ellipsis at the end. */
export function fitWidth(text: string, width: number): string {
  const cut = cliTruncate(text, width);
  // `cliTruncate` keeps a wide character that straddles the limit, so its result may be too wide.
  return stringWidth(cut) > width ? cliTruncate(text, width - 1) : cut;
}

export function location(path: string, at: LineRange): string {
  return formatLocation(oneLine(path), at);
}

export function paintSeverity({ colors }: Page, severity: Severity, text: string): string {
  if (severity === 'critical') return colors.bold(colors.red(text));
  const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
  return paints[severity](text);
}
