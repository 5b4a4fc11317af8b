import { canBeVerified } from '../../fix/admission.js';
import { type Fixing, fixFindings, NO_FIXES } from '../../fix/fixes.js';
import { unlessOutOfDisk } from '../disk-limit.js';
import { openGate } from '../gating.js';
import type { InspectionResults } from '../inspection.js';
import { type Job, STEPS } from '../job.js';
import { reasonNotToPush } from '../past/decisions.js';
import type { Testing } from '../testing.js';
import type { ProofResults } from './prove-findings.js';

/** Proposes and verifies fixes, and verifies the generated tests that are to be committed. */
export async function fixProvenFindings(
  job: Job,
  { proposals }: InspectionResults,
  testing: Testing,
  proving: ProofResults,
): Promise<Fixing> {
  const { config } = job;
  const shouldFix = STEPS[job.command].fixes && config.fix !== 'off';
  const findings = shouldFix ? proving.findings.filter(canBeVerified) : [];
  const commitsTests = config['commit-tests'] && !job.shard && !reasonNotToPush(job);
  const testsToCommit = commitsTests ? proving.tests : [];
  if (findings.length === 0 && testsToCommit.length === 0) return NO_FIXES;

  const { undoings } = testing;
  const work = job.stopwatch.time('fix', () =>
    fixFindings({ ...openGate(job, testing), proposals, undoings, findings, testsToCommit }),
  );
  return unlessOutOfDisk('fix', work, (skipped) => ({ ...NO_FIXES, skipped }));
}
