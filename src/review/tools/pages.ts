import { quoteUntrusted } from '../../agent/prompt-text.js';
import { count } from '../../core/text/format.js';

const ROWS_PER_PAGE = 40;
const MAX_ROW_CODE_LENGTH = 240;

/** One page of the rows, with their total and how to get the rest. `noun` names one row. */
export function formatPage(rows: readonly string[], noun: string, page = 1): string {
  const start = (page - 1) * ROWS_PER_PAGE;
  const shown = rows.slice(start, start + ROWS_PER_PAGE);
  const total = count(rows.length, noun);
  if (shown.length === 0)
    return rows.length === 0 ? `${total}.` : `${total}, all on earlier pages.`;
  const end = start + shown.length;
  const part = shown.length < rows.length ? `, of which these are ${start + 1} to ${end}` : '';
  const next = end < rows.length ? ` For more, ask for page ${page + 1}.` : '';
  return `${total}${part}.${next}\n${quoteUntrusted('list', shown.join('\n'))}`;
}

/** A long line is left out and not cut, since the redactor would miss half of a secret. */
export function codeOfRow(line = ''): string {
  return line.length > MAX_ROW_CODE_LENGTH ? '(a long line)' : line.trim();
}
