import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { groupBy } from '../../core/group-by.js';
import type { Finding } from '../../core/records/finding.js';
import { count, listSome } from '../../core/text/format.js';
import { pad } from './columns.js';
import { limitLine, location, omittedNote, oneLine, type Page, paintSeverity } from './layout.js';

interface Column {
  readonly heading: string;
  text(finding: Finding, index: number): string;
  paint?(page: Page, text: string, finding: Finding): string;
}

const MAX_ROWS = 50;
const GAP = '  ';
const LOCATION_SHARE = 0.45;
/** The width that the location and the title must have before the evidence column is shown. */
const MIN_TEXT_WIDTH = 50;

const NUMBER: Column = {
  heading: '#',
  text: (_, index) => String(index + 1),
  paint: (page, text) => page.colors.dim(text),
};
const SEVERITY: Column = {
  heading: 'Severity',
  text: (finding) => finding.severity,
  paint: (page, text, finding) => paintSeverity(page, finding.severity, text),
};
const SCORE: Column = { heading: 'Score', text: ({ score }) => score.toFixed(1).padStart(5) };
const EVIDENCE: Column = { heading: 'Evidence', text: ({ evidence }) => evidence.kind };
const LOCATION: Column = { heading: 'Location', text: (it) => limitLine(location(it.path, it)) };
const TITLE: Column = { heading: 'Finding', text: ({ title }) => limitLine(oneLine(title)) };

export function formatFindingsTable(page: Page, findings: readonly Finding[]): string[] {
  if (findings.length === 0) return [];
  const rows = findings.slice(0, MAX_ROWS);
  const layout = chooseColumns(page, rows);

  const heading = layout.map(([column, width]) => pad(column.heading, width));
  const body = rows.flatMap((finding, index) => {
    const cells = layout.map(([column, width]) => {
      const text = column.text(finding, index);
      if (column.paint) return [column.paint(page, text, finding)];
      return column === LOCATION ? wrapPath(text, width) : wrap(text, width);
    });
    const height = Math.max(...cells.map((lines) => lines.length));
    return Array.from({ length: height }, (_, line) =>
      joinCells(layout.map(([, width], at) => pad(cells[at]?.[line] ?? '', width))),
    );
  });
  const rest = summarizeOmitted(page, findings.slice(MAX_ROWS));
  return [page.colors.dim(joinCells(heading)), ...body, ...rest];
}

/** Drops the score column before anything wraps, and the evidence column if little room is left. */
function chooseColumns(page: Page, rows: readonly Finding[]): [Column, width: number][] {
  const widthLeftBy = (columns: readonly Column[]): number =>
    columns.reduce((room, it) => room - widthOf(it, rows) - GAP.length, page.width - GAP.length);
  const [location, title] = [widthOf(LOCATION, rows), widthOf(TITLE, rows)];

  let fixed = [NUMBER, SEVERITY, SCORE, EVIDENCE];
  if (widthLeftBy(fixed) < location + title) fixed = [NUMBER, SEVERITY, EVIDENCE];
  if (widthLeftBy(fixed) < Math.min(location + title, MIN_TEXT_WIDTH)) fixed = [NUMBER, SEVERITY];

  const room = widthLeftBy(fixed);
  const shown = Math.min(location, Math.max(Math.floor(room * LOCATION_SHARE), room - title));
  return [
    ...fixed.map((column): [Column, number] => [column, widthOf(column, rows)]),
    [LOCATION, shown],
    [TITLE, room - shown],
  ];
}

function wrap(text: string, width: number): string[] {
  return stringWidth(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
}

/** Wraps a path, after a slash where possible. */
function wrapPath(path: string, width: number): string[] {
  const lines: string[] = [];
  for (const part of path.split(/(?<=\/)/)) {
    const last = lines.at(-1);
    if (last !== undefined && stringWidth(last + part) <= width) lines[lines.length - 1] += part;
    else lines.push(...wrap(part, width));
  }
  return lines;
}

function joinCells(cells: readonly string[]): string {
  return cells.join(GAP).trimEnd();
}

function widthOf(column: Column, rows: readonly Finding[]): number {
  const texts = [column.heading, ...rows.map(column.text)];
  return Math.max(...texts.map((text) => stringWidth(text)));
}

function summarizeOmitted(page: Page, findings: readonly Finding[]): string[] {
  if (findings.length === 0) return [];
  const commonest = [...groupBy(findings, ({ rule }) => rule)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([rule, { length }]) => `${length.toLocaleString('en-US')} × ${rule}`);
  return omittedNote(page, `${count(findings.length, 'more finding')} (${listSome(commonest, 5)})`);
}
