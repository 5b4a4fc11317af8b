import type { Finding } from '../../core/records/finding.js';
import { canBeVerified } from '../../fix/can-be-verified.js';
import { type FixContext, type FixResults, fixFindings, NO_FIXES } from '../../fix/fix-findings.js';
import { catchAbortedRun } from '../aborted-run.js';
import { COMMAND_STAGES, type Job } from '../job.js';
import { reasonNotToPush } from '../previous-runs/push-limits.js';
import type { TestResults } from '../testing/test-projects.js';
import { createFixContext } from './fix-context.js';
import type { InspectionResults } from './inspect-change.js';
import type { ProofResults } from './prove-findings.js';

/** What to fix, without the context that `createFixContext` derives from the job. */
type FixRequest = Omit<Parameters<typeof fixFindings>[0], keyof FixContext> &
  Pick<FixContext, 'stored'>;

/** Proposes and verifies fixes, and verifies the generated tests that are to be committed. */
export async function fixProvenFindings(
  job: Job,
  { proposals }: InspectionResults,
  testResults: TestResults,
  proofs: ProofResults,
): Promise<FixResults> {
  const findings = fixableFindings(job, proofs.findings);
  const testsToCommit = !job.shard && mayCommitTests(job) ? proofs.tests : [];
  if (findings.length === 0 && testsToCommit.length === 0) return NO_FIXES;
  const { reverts } = testResults;
  return runFixStage(job, testResults, { proposals, reverts, findings, testsToCommit });
}

export function fixableFindings({ command, config }: Job, findings: readonly Finding[]): Finding[] {
  return COMMAND_STAGES[command].fixes && config.fix !== 'off'
    ? findings.filter(canBeVerified)
    : [];
}

export function mayCommitTests(job: Job): boolean {
  return job.config['commit-tests'] && !reasonNotToPush(job);
}

export function runFixStage(job: Job, testResults: TestResults, request: FixRequest) {
  const work = job.stopwatch.time('fix', () =>
    fixFindings({ ...createFixContext(job, testResults), ...request }),
  );
  return catchAbortedRun('fix', work, (skipped) => ({ ...NO_FIXES, skipped }));
}
