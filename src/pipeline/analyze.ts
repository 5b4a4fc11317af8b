import type { Report } from '../core/records/report.js';
import { assembleReport } from './assemble.js';
import { inspectChange } from './inspection.js';
import type { Job } from './job.js';
import { planTests, type TestPlan } from './projects.js';
import { rehearseChange } from './rehearsing.js';
import { assembleSkippedReport, reasonToSkip } from './skip-pull-request.js';
import { fixProvenFindings } from './stages/fix-findings.js';
import { proveFindings } from './stages/prove-findings.js';
import { whileTesting } from './testing.js';

/**
 * The stages behind `review`, `test`, `fix` and `analyze`, in order. Nothing is published here.
 * A shard passes the `plan` for its own projects.
 */
export async function analyzeChange(job: Job, plan?: TestPlan): Promise<Report> {
  const skipReason = reasonToSkip(job);
  if (skipReason) return assembleSkippedReport(job, skipReason);

  return whileTesting(job, plan ?? (await planTests(job)), async (runningTests) => {
    const [inspection, testing] = await Promise.all([inspectChange(job), runningTests]);
    const proving = await proveFindings(job, inspection, testing);
    const fixing = await fixProvenFindings(job, inspection, testing, proving);
    const rehearsal = await rehearseChange(job, testing);
    return assembleReport(job, { inspection, testing, proving, fixing, rehearsal });
  });
}
