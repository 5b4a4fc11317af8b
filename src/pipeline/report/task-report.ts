import type { VerifiedCommit } from '../../core/records/patch.js';
import type { Fix, Report, Skipped } from '../../core/records/report.js';
import type { Job } from '../job.js';
import type { TestResults } from '../testing/test-projects.js';
import { assembleReport } from './assemble-report.js';

/** The result of a command that reviews no change: run, debug, rehearse, plan or build. */
export interface TaskResult {
  readonly succeeded: boolean;
  readonly parts: Pick<Report, 'script' | 'rehearsals' | 'build'>;
  readonly fixes?: readonly Fix[];
  readonly commits?: readonly VerifiedCommit[];
  readonly skipped?: readonly Skipped[];
  readonly testResults?: TestResults;
}

export async function assembleTaskReport(job: Job, result: TaskResult): Promise<Report> {
  const { succeeded, parts, fixes = [], commits = [], skipped = [], testResults } = result;
  const report = await assembleReport(
    { ...job, skipped: [], change: { ...job.change, files: [], unreviewed: [] } },
    { testResults, proofs: { skipped }, fixResults: { fixes, commits }, parts },
  );
  const failure = report.status === 'incomplete' ? 'incomplete' : 'findings';
  const status = succeeded ? 'clean' : failure;
  return { ...report, status, score: null };
}
