export type Row = Readonly<Record<string, string | number>>;

/** A Markdown table whose columns are the first row's keys. */
export function formatTable(rows: readonly Row[]): string {
  const columns = Object.keys(rows[0] ?? {}).map((heading) => {
    const cells = rows.map((row) => String(row[heading]));
    const width = Math.max(heading.length, ...cells.map((cell) => cell.length));
    return [heading, '-'.repeat(width), ...cells].map((cell) => cell.padEnd(width));
  });
  const lines = (columns[0] ?? []).map((_, line) => columns.map((column) => column[line]));
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

/** Such as `2 high, 1 low`, in order of first appearance. */
export function tally(values: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].map(([value, count]) => `${count} ${value}`).join(', ') || 'none';
}
