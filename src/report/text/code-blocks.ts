import wrapAnsi from 'wrap-ansi';
import type { Finding } from '../../core/records/finding.js';
import { count } from '../../core/text/format.js';
import { splitLines } from '../../core/text/lines.js';
import { fitWidth, limitLine, omittedNote, type Page, paintSeverity } from './layout.js';

const MAX_EXCERPT_LINES = 15;
const MAX_OUTPUT_LINES = 15;
const LINES_BEFORE_ERROR = 5;
const MAX_SOURCE_LINES = 80;

export function formatExcerpt(page: Page, finding: Finding): string[] {
  if (!finding.excerpt) return [];
  const { dim } = page.colors;
  const { firstLine } = finding.excerpt;
  const lines = finding.excerpt.lines.slice(0, MAX_EXCERPT_LINES);
  const digits = String(firstLine + lines.length - 1).length;
  const room = page.width - `> ${'0'.repeat(digits)} │ `.length;

  return lines.map((text, index) => {
    const line = firstLine + index;
    const gutter = `${String(line).padStart(digits)} │`;
    const code = fitWidth(expandTabs(text), room);
    if (line < finding.line || line > finding.endLine) return dim(`  ${gutter} ${code}`.trimEnd());
    return `${paintSeverity(page, finding.severity, '>')} ${dim(gutter)} ${code}`.trimEnd();
  });
}

/** The part of a run's output that says why it failed: around the last error, or else the end. */
export function formatOutput(page: Page, text: string): string[] {
  const { dim, red } = page.colors;
  const lines = splitLines(text).filter((line) => line.trim() !== '');
  const error = lines.findLastIndex((line, index) => isError(line) && !isError(lines[index - 1]));
  const lastScreen = lines.length - MAX_OUTPUT_LINES;
  const start = Math.max(
    0,
    error < 0 ? lastScreen : Math.min(lastScreen, error - LINES_BEFORE_ERROR),
  );

  const shown = lines.slice(start, start + MAX_OUTPUT_LINES).flatMap((line) => {
    const painted = isError(line) ? red(expandTabs(line)) : expandTabs(line);
    return wrapAnsi(painted, page.width - 2, { hard: true, trim: false }).split('\n');
  });
  if (start > 0) shown.unshift(dim(`… ${count(start, 'earlier line')}`));
  if (start < lastScreen) shown.push(dim(`… ${count(lastScreen - start, 'later line')}`));
  return shown.map((line) => `${dim('│')} ${line}`.trimEnd());
}

/** pytest marks the lines of an error with an E. */
function isError(line = ''): boolean {
  return /^E(\s|$)/.test(line);
}

/** Source code is neither wrapped nor framed, so that it can be copied. */
export function formatSource(page: Page, text: string): string[] {
  return limitLines(page, splitLines(text).map(limitLine));
}

export function formatDiff(page: Page, text: string): string[] {
  const lines = splitLines(text).filter(
    (line) => !/^(diff |index |Index: |new file |===)/.test(line),
  );
  return limitLines(
    page,
    lines.map((line) => paintDiffLine(page, limitLine(line))),
  );
}

export function paintDiffLine({ colors }: Page, line: string): string {
  if (/^(--- (a\/|"a\/|\/dev\/null)|\+\+\+ "?b\/)/.test(line)) return colors.bold(line);
  if (line.startsWith('@@')) return colors.cyan(line);
  if (line.startsWith('+')) return colors.green(line);
  return line.startsWith('-') ? colors.red(line) : line;
}

function limitLines(page: Page, lines: readonly string[]): string[] {
  const more = lines.length - MAX_SOURCE_LINES;
  const note = more > 0 ? omittedNote(page, count(more, 'more line')) : [];
  return [...lines.slice(0, MAX_SOURCE_LINES), ...note];
}

function expandTabs(line: string): string {
  return limitLine(line)
    .replace(/[\t\n]/g, '    ')
    .trimEnd();
}
