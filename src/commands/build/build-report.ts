import type { Build, Plan } from '../../core/records/build.js';
import type { Rehearsal } from '../../core/records/rehearsal.js';
import type { Report, Skipped } from '../../core/records/report.js';
import { toFix } from '../../fix/fix-report.js';
import { unifiedDiff } from '../../gate/diff.js';
import type { Job } from '../../pipeline/job.js';
import { assembleTaskReport } from '../../pipeline/report/task-report.js';
import type { TestResults } from '../../pipeline/testing/test-projects.js';
import type { PlanResult } from './plan-files.js';
import type { WrittenCode } from './write-code.js';

export interface BuildResults {
  readonly plan: Plan;
  readonly code: WrittenCode;
  /** The rehearsal of the last draft. */
  readonly rehearsal?: Rehearsal;
  readonly testResults?: TestResults;
}

/** The report of a run that writes no code, because it only plans or could make no plan. */
export function createPlanReport(job: Job, result: PlanResult): Promise<Report> {
  const isPlanned = result.kind === 'planned';
  const build: Build = isPlanned
    ? { outcome: 'planned', plan: result.plan, attempts: [] }
    : { outcome: 'failed', reason: result.reason, attempts: [] };
  const skipped = result.kind === 'failed' ? skippedBuild(result.reason) : [];
  return assembleTaskReport(job, { succeeded: isPlanned, parts: { build }, skipped });
}

export function createBuildReport(job: Job, results: BuildResults): Promise<Report> {
  const { plan, code, rehearsal, testResults } = results;
  const { attempts, patch, verdict, modelFailure } = code;
  const refusal = verdict?.kind === 'verified' ? undefined : verdict;
  const outcome = verdict && verdict.kind !== 'rejected' ? verdict.kind : 'failed';
  const reason = [refusal?.reason, modelFailure].filter(Boolean).join(' ') || undefined;
  const hasCode = verdict && patch.length > 0;

  return assembleTaskReport(job, {
    succeeded: outcome === 'verified',
    parts: { build: { outcome, reason, plan, attempts }, rehearsals: rehearsal && [rehearsal] },
    fixes: hasCode ? [{ ...toFix(plan.kind, unifiedDiff(patch), verdict), reason }] : [],
    commits: verdict?.kind === 'verified' ? verdict.commits : [],
    skipped: skippedBuild(modelFailure),
    testResults,
  });
}

function skippedBuild(reason: string | undefined): Skipped[] {
  return reason ? [{ stage: 'build', reason, incomplete: true }] : [];
}
