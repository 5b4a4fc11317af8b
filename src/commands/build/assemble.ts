import type { Build, Plan } from '../../core/records/build.js';
import type { Rehearsal } from '../../core/records/rehearsal.js';
import type { Fix, Report, Skipped } from '../../core/records/report.js';
import { unifiedDiff } from '../../gate/diff.js';
import type { Verified } from '../../gate/sealing.js';
import { bareReport } from '../../pipeline/bare.js';
import type { Job } from '../../pipeline/job.js';
import type { Testing } from '../../pipeline/testing.js';
import type { Building } from './builder.js';
import type { Planning } from './planner.js';

const FIX_STATUSES = { verified: 'verified', unverified: 'suggested', failed: 'rejected' } as const;

export interface Made {
  readonly plan: Plan;
  readonly building: Building<Verified>;
  /** Of the last draft. */
  readonly rehearsal?: Rehearsal;
  readonly testing?: Testing;
}

/** For a run that ends with its plan, or for want of one. */
export function assemblePlan(job: Job, planning: Planning): Promise<Report> {
  const isPlanned = planning.kind === 'planned';
  const build: Build = isPlanned
    ? { outcome: 'planned', plan: planning.plan, attempts: [] }
    : { outcome: 'failed', reason: planning.reason, attempts: [] };
  const skipped = planning.kind === 'failed' ? gapFor(planning.reason) : [];
  return bareReport(job, { succeeded: isPlanned, parts: { build }, skipped });
}

export function assembleBuild(
  job: Job,
  { plan, building, rehearsal, testing }: Made,
): Promise<Report> {
  const { attempts, patch, verdict, modelFailure } = building;
  const verified = verdict?.kind === 'verified' ? verdict : undefined;
  const refusal = verdict?.kind === 'verified' ? undefined : verdict;
  const outcome = verdict && verdict.kind !== 'rejected' ? verdict.kind : 'failed';
  const reason = [refusal?.reason, modelFailure].filter(Boolean).join(' ') || undefined;
  const fix: Fix = {
    findingId: plan.kind,
    status: FIX_STATUSES[outcome],
    reason,
    diff: unifiedDiff(patch),
    verification: verified?.verification,
  };

  return bareReport(job, {
    succeeded: outcome === 'verified',
    parts: { build: { outcome, reason, plan, attempts }, rehearsals: rehearsal && [rehearsal] },
    fixes: patch.length > 0 ? [fix] : [],
    commits: verified?.commits,
    skipped: gapFor(modelFailure),
    testing,
  });
}

function gapFor(reason: string | undefined): Skipped[] {
  return reason ? [{ stage: 'build', reason, incomplete: true }] : [];
}
