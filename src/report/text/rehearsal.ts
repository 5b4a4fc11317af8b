import { failedStage, type Rehearsal, type RehearsalStage } from '../../core/records/rehearsal.js';
import { wrappedColumns } from '../columns.js';
import { formatDuration } from '../stages.js';
import { rehearsalHeadline } from '../task-words.js';
import { output } from './code.js';
import { indented, oneLine, type Page, stack, verdictLine } from './page.js';

export function rehearsalLines(page: Page, rehearsals: readonly Rehearsal[] = []): string[] {
  return stack(
    rehearsals.map((rehearsal) => {
      const failure = failedStage(rehearsal);
      const rows = rehearsal.stages.map((stage) => rowOf(page, stage));
      return [
        ...verdictLine(page, failure ? 'failure' : 'success', rehearsalHeadline(rehearsal)),
        ...indented(page, (inner) => [
          ...wrappedColumns(inner, rows),
          ...output(inner, failure?.log ?? ''),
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
