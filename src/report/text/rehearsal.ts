import { failedStage, type Rehearsal, type RehearsalStage } from '../../core/records/rehearsal.js';
import { rehearsalHeadline } from '../wording/task-results.js';
import { formatDuration } from '../wording/time-and-tokens.js';
import { formatOutput } from './code-blocks.js';
import { wrappedColumns } from './columns.js';
import { indented, joinBlocks, oneLine, type Page, statusLine } from './layout.js';

export function formatRehearsals(page: Page, rehearsals: readonly Rehearsal[] = []): string[] {
  return joinBlocks(
    rehearsals.map((rehearsal) => {
      const failure = failedStage(rehearsal);
      const rows = rehearsal.stages.map((stage) => rowOf(page, stage));
      return [
        ...statusLine(page, failure ? 'failure' : 'success', rehearsalHeadline(rehearsal)),
        ...indented(page, (inner) => [
          ...wrappedColumns(inner, rows),
          ...formatOutput(inner, failure?.log ?? ''),
        ]),
      ];
    }),
  );
}

function rowOf(page: Page, { name, status, summary, milliseconds }: RehearsalStage): string[] {
  const { dim, green, red } = page.colors;
  if (status === 'not-run') return [dim(`– ${name}`), '', dim('Not run.')];
  if (status === 'skipped') return [dim(`– ${name}`), '', dim(oneLine(summary))];
  const mark = status === 'passed' ? green('✔') : red('✖');
  return [`${mark} ${name}`, dim(formatDuration(milliseconds)), oneLine(summary)];
}
