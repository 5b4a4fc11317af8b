import stringWidth from 'string-width';
import type { Finding } from '../../core/finding.js';
import { count, listSome } from '../../core/words.js';
import { codeLine, fit, leftOut, oneLine, type Page, paintSeverity } from './page.js';

interface Column {
  readonly heading: string;
  /** The narrowest page that has room for it. */
  readonly from?: number;
  text(finding: Finding, index: number): string;
  paint?(page: Page, text: string, finding: Finding): string;
}

const MOST_ROWS = 50;
const GAP = '  ';
const LOCATION_SHARE = 0.45;

const FIXED_COLUMNS: readonly Column[] = [
  {
    heading: '#',
    text: (_, index) => String(index + 1),
    paint: (page, text) => page.colors.dim(text),
  },
  {
    heading: 'Severity',
    text: (finding) => finding.severity,
    paint: (page, text, finding) => paintSeverity(page, finding.severity, text),
  },
  { heading: 'Score', from: 90, text: (finding) => finding.score.toFixed(1).padStart(5) },
  { heading: 'Evidence', from: 70, text: (finding) => finding.evidence.kind },
];

export function findingsTable(page: Page, findings: readonly Finding[]): string[] {
  if (findings.length === 0) return [];
  const rows = findings.slice(0, MOST_ROWS);
  const fixed = FIXED_COLUMNS.filter(({ from = 0 }) => page.width >= from);
  const used = fixed.reduce((sum, column) => sum + widthOf(column, rows) + GAP.length, 0);
  const columns = [...fixed, ...flexibleColumns(rows, page.width - used - GAP.length)];
  const widths = columns.map((column) => widthOf(column, rows));

  function line(cell: (column: Column) => string): string {
    const cells = columns.map((column, index) => pad(cell(column), widths[index] ?? 0));
    return cells.join(GAP).trimEnd();
  }

  const body = rows.map((finding, index) =>
    line((column) => {
      const text = column.text(finding, index);
      return column.paint?.(page, text, finding) ?? text;
    }),
  );
  const heading = page.colors.dim(line((column) => column.heading));
  return [heading, ...body, ...remainder(page, findings.slice(MOST_ROWS))];
}

/** The location and the title share the room that is left. A path keeps its end, a title its start. */
function flexibleColumns(rows: readonly Finding[], room: number): Column[] {
  const location: Column = { heading: 'Location', text: (it) => oneLine(`${it.path}:${it.line}`) };
  const title: Column = { heading: 'Finding', text: (it) => codeLine(oneLine(it.title)) };
  const fairShare = Math.max(Math.floor(room * LOCATION_SHARE), room - widthOf(title, rows));
  const locationWidth = Math.min(widthOf(location, rows), fairShare);
  return [cut(location, locationWidth, 'start'), cut(title, room - locationWidth, 'end')];
}

function cut(column: Column, width: number, position: 'start' | 'end'): Column {
  return {
    ...column,
    text: (finding, index) => fit(column.text(finding, index), width, position),
  };
}

function widthOf(column: Column, rows: readonly Finding[]): number {
  const texts = [column.heading, ...rows.map(column.text)];
  return Math.max(...texts.map((text) => stringWidth(text)));
}

function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

function remainder(page: Page, findings: readonly Finding[]): string[] {
  if (findings.length === 0) return [];
  const byRule = new Map<string, number>();
  for (const { rule } of findings) byRule.set(rule, (byRule.get(rule) ?? 0) + 1);
  const commonest = [...byRule]
    .sort(([, a], [, b]) => b - a)
    .map(([rule, times]) => `${times.toLocaleString('en-US')} × ${rule}`);
  return leftOut(page, `${count(findings.length, 'more finding')} (${listSome(commonest, 5)})`);
}
