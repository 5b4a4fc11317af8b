import { failedStage } from '../../core/records/rehearsal.js';
import type { Report } from '../../core/records/report.js';
import { rehearsalHeadline } from '../wording/task-results.js';
import { formatDuration } from '../wording/time-and-tokens.js';
import type { MarkdownLimits } from './limits.js';
import { type Block, codeBlock, collapsible, safeText, section, table } from './syntax.js';

export function rehearsalSection({ rehearsals = [] }: Report, limits: MarkdownLimits): Block[] {
  const blocks = rehearsals.slice(0, limits.rows).flatMap((rehearsal): Block[] => {
    const rows = rehearsal.stages
      .filter(({ status }) => status === 'passed' || status === 'failed')
      .map((it) => [it.name, it.status, formatDuration(it.milliseconds), safeText(it.summary)]);
    const log = failedStage(rehearsal)?.log;
    return [
      `${safeText(rehearsalHeadline(rehearsal))}.`,
      table(['Stage', 'Result', 'Time', 'Details'], rows),
      limits.code > 0 &&
        log &&
        collapsible('Log of the failed stage', [codeBlock(log, 'text', limits.code)]),
    ];
  });
  return section('Release rehearsal', blocks);
}
