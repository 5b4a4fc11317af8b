import type { Report, Stage, Usage } from '../../core/report.js';
import { count } from '../../core/words.js';
import { formatDuration, STAGE_NAMES } from '../stages.js';
import { type Page, paragraph, SEPARATOR } from './page.js';

/** A quicker stage explains nothing of the total. */
const NOTABLE_MS = 100;

export function cost(page: Page, { usage, timings }: Report): string[] {
  const lines = [describeUsage(usage), describeTime(timings)];
  return lines.flatMap((line) => paragraph(page, page.colors.dim(line)));
}

function describeUsage({ calls, inputTokens, outputTokens, models }: Usage): string {
  if (calls === 0) return 'No model was used.';
  const tokens = `${count(inputTokens, 'token')} in, ${outputTokens.toLocaleString('en-US')} out`;
  return [count(calls, 'model call'), tokens, ...models].join(SEPARATOR);
}

function describeTime(timings: Report['timings']): string {
  const stages = (Object.keys(STAGE_NAMES) as Stage[]).flatMap((stage) => {
    const milliseconds = timings[stage] ?? 0;
    return milliseconds < NOTABLE_MS ? [] : `${STAGE_NAMES[stage]} ${formatDuration(milliseconds)}`;
  });
  const total = `Took ${formatDuration(timings.total)}`;
  return stages.length > 0 ? `${total} (${stages.join(', ')}).` : `${total}.`;
}
