import stringWidth from 'string-width';
import { type Page, paragraph } from './layout.js';

const GAP = 2;
const MIN_LAST_COLUMN_WIDTH = 30;

/** Aligns rows of cells, which may be coloured. The last cell wraps within its column. */
export function wrappedColumns(page: Page, rows: readonly (readonly string[])[]): string[] {
  const indent = widthsOf(rows).reduce((sum, width) => sum + width, 0);
  const room = { ...page, width: Math.max(MIN_LAST_COLUMN_WIDTH, page.width - indent) };
  return columns(
    rows.flatMap((row) => {
      const lead = row.slice(0, -1);
      const [first = '', ...rest] = paragraph(room, row.at(-1) ?? '');
      return [[...lead, first], ...rest.map((line) => [...lead.map(() => ''), line])];
    }),
  );
}

/** Aligns rows of cells, one line to a row, so that `grep` finds whole rows. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = widthsOf(rows);
  return rows.map((row) => row.map((cell, index) => pad(cell, widths[index] ?? 0)).join(''));
}

/** The width of every column but the last. */
function widthsOf(rows: readonly (readonly string[])[]): number[] {
  const lead = rows[0]?.slice(0, -1) ?? [];
  return lead.map((_, index) => GAP + Math.max(...rows.map((it) => stringWidth(it[index] ?? ''))));
}

export function pad(cell: string, width: number): string {
  return cell + ' '.repeat(Math.max(0, width - stringWidth(cell)));
}
