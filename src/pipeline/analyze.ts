import type { Report } from '../core/records/report.js';
import type { Job } from './job.js';
import { assembleReport } from './report/assemble-report.js';
import { assembleSkippedReport, reasonToSkip } from './skip-pull-request.js';
import { fixProvenFindings } from './stages/fix-findings.js';
import { inspectChange } from './stages/inspect-change.js';
import { judgeBehaviour } from './stages/judge-behaviour.js';
import { mutateChange } from './stages/mutate-change.js';
import { buildOverview, checksOf } from './stages/overview.js';
import { proveFindings } from './stages/prove-findings.js';
import { rehearseChange } from './stages/rehearse-change.js';
import { planTests, type TestPlan } from './testing/plan-tests.js';
import { withTestResults } from './testing/test-projects.js';

/**
 * The stages behind `review`, `test`, `fix` and `analyze`, in order. Nothing is published here.
 * A shard passes the `plan` for its own projects.
 */
export async function analyzeChange(job: Job, plan?: TestPlan): Promise<Report> {
  const skipReason = reasonToSkip(job);
  if (skipReason) return assembleSkippedReport(job, skipReason);
  job.watcher?.start(job);

  return withTestResults(job, plan ?? (await planTests(job)), async (runningTests) => {
    const [inspection, tested] = await Promise.all([
      inspectChange(job, runningTests),
      Promise.resolve(runningTests).then((results) => mutateChange(job, results)),
    ]);
    const testResults = await judgeBehaviour(job, inspection.findings, tested);
    job.watcher?.addFindings(testResults.findings);
    const proofs = await proveFindings(job, inspection, testResults);
    const fixResults = await fixProvenFindings(job, inspection, testResults, proofs);
    const rehearsal = await rehearseChange(job, testResults);
    const overview = await buildOverview(job, checksOf(testResults), inspection.description);
    const results = { inspection, testResults, proofs, fixResults, rehearsal };
    return assembleReport(job, { ...results, parts: { overview } });
  });
}
