import type { Report } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';
import { findingsTable } from './findings-table.js';
import { code, joinBlocks, link } from './syntax.js';

const MAX_ROWS = 10;
const UNFOLDED_ROWS = 5;

export interface UnfinishedReview {
  readonly state: 'running' | 'stopped';
  readonly startedAt: Date;
  readonly runUrl?: string;
}

/** The summary of a review that has not ended. It has no score, status or other part of a verdict. */
export function renderUnfinishedSummary(report: Report, review: UnfinishedReview): string {
  const { state, startedAt, runUrl } = review;
  const commit = code(report.subject.pullRequest?.headSha.slice(0, 7) ?? '');
  const time = `${startedAt.toISOString().slice(0, 16).replace('T', ' at ')} UTC`;
  const run = runUrl ? link('the run', runUrl) : 'the run';
  const { block, leftOut } = findingsTable(report, MAX_ROWS, UNFOLDED_ROWS);
  const hasFindings = report.findings.length > 0;
  // A killed job cannot edit its comment, so the first text must stay true after that too.
  const opening = {
    running: [
      '## CodeCraft: review in progress',
      `The review of ${commit} started on ${time}, and **has no verdict yet**. Its result will replace this text. If ${run} has already ended, start it again.`,
    ],
    stopped: [
      '## CodeCraft: review stopped',
      `The review of ${commit} was cancelled or failed before it finished, and **has no verdict**. Start ${run} again.`,
    ],
  };
  return joinBlocks([
    ...opening[state],
    hasFindings && '### Found so far',
    hasFindings && block,
    leftOut > 0 && `${count(leftOut, 'more finding is', 'more findings are')} not listed.`,
  ]);
}
