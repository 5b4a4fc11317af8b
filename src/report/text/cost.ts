import type { Report } from '../../core/records/report.js';
import type { Usage } from '../../core/records/usage.js';
import { count } from '../../core/text/format.js';
import {
  describeTokensByAgent,
  formatDuration,
  STAGE_NAMES,
  STAGES,
} from '../wording/time-and-tokens.js';
import { type Page, paragraph, SEPARATOR } from './layout.js';

/** Stages quicker than this are not listed, because they explain nothing of the total time. */
const MIN_LISTED_MS = 100;

export function formatCost(page: Page, { usage, timings }: Report): string[] {
  const agents = describeTokensByAgent(usage);
  const lines = [
    describeUsage(usage),
    agents && `Tokens by agent: ${agents}.`,
    describeTime(timings),
  ];
  return lines.filter(Boolean).flatMap((line) => paragraph(page, page.colors.dim(line)));
}

function describeUsage(usage: Usage): string {
  const { calls, inputTokens, cachedTokens, outputTokens, reused, models } = usage;
  const cached = reused ? [`${count(reused, 'answer')} from the cache`] : [];
  if (calls === 0)
    return reused ? ['No model call', ...cached].join(SEPARATOR) : 'No model was used.';
  const cheaper = cachedTokens ? ` (${cachedTokens.toLocaleString('en-US')} cached)` : '';
  const tokens = `${count(inputTokens, 'token')} in${cheaper}, ${outputTokens.toLocaleString('en-US')} out`;
  return [count(calls, 'model call'), tokens, ...cached, ...models].join(SEPARATOR);
}

function describeTime(timings: Report['timings']): string {
  const stages = STAGES.flatMap((stage) => {
    const milliseconds = timings[stage] ?? 0;
    return milliseconds < MIN_LISTED_MS
      ? []
      : `${STAGE_NAMES[stage]} ${formatDuration(milliseconds)}`;
  });
  const total = `Took ${formatDuration(timings.total)}`;
  return stages.length > 0 ? `${total} (${stages.join(', ')}).` : `${total}.`;
}
