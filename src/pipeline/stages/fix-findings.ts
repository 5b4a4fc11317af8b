import { canBeVerified } from '../../fix/can-be-verified.js';
import { type FixResults, fixFindings, NO_FIXES } from '../../fix/fix-findings.js';
import { catchDiskLimit } from '../disk-limit.js';
import { COMMAND_STAGES, type Job } from '../job.js';
import { reasonNotToPush } from '../previous-runs/push-limits.js';
import type { TestResults } from '../testing/test-projects.js';
import { createFixContext } from './fix-context.js';
import type { InspectionResults } from './inspect-change.js';
import type { ProofResults } from './prove-findings.js';

/** Proposes and verifies fixes, and verifies the generated tests that are to be committed. */
export async function fixProvenFindings(
  job: Job,
  { proposals }: InspectionResults,
  testResults: TestResults,
  proofs: ProofResults,
): Promise<FixResults> {
  const { config } = job;
  const shouldFix = COMMAND_STAGES[job.command].fixes && config.fix !== 'off';
  const findings = shouldFix ? proofs.findings.filter(canBeVerified) : [];
  const commitsTests = config['commit-tests'] && !job.shard && !reasonNotToPush(job);
  const testsToCommit = commitsTests ? proofs.tests : [];
  if (findings.length === 0 && testsToCommit.length === 0) return NO_FIXES;

  const { reverts } = testResults;
  const work = job.stopwatch.time('fix', () =>
    fixFindings({
      ...createFixContext(job, testResults),
      proposals,
      reverts,
      findings,
      testsToCommit,
    }),
  );
  return catchDiskLimit('fix', work, (skipped) => ({ ...NO_FIXES, skipped }));
}
