import type { Memory, MemoryEntry } from '../../core/records/memory.js';
import { logSafeText } from '../log-safe-text.js';
import { wrappedColumns } from './columns.js';
import type { Page } from './layout.js';

const EMPTY =
  'Nothing is remembered. Comment `/codecraft remember` or `/codecraft ignore` on a pull request.';

export function formatMemory(page: Page, entries: Memory): string[] {
  if (entries.length === 0) return [EMPTY];
  const heading = ['Id', 'Kind', 'From', 'What'].map(page.colors.dim);
  return wrappedColumns(page, [heading, ...entries.map(formatEntry)]);
}

function formatEntry(entry: MemoryEntry): string[] {
  const reason = entry.kind === 'dismissal' && entry.reason ? ` (${entry.reason})` : '';
  const what = entry.kind === 'rule' ? entry.text : `${entry.path}: ${entry.title}${reason}`;
  return [entry.id, entry.kind, `${entry.by}, #${entry.pull}, ${entry.on}`, what].map(logSafeText);
}
