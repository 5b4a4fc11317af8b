import type { ModelFault } from '../../core/ports/model.js';
import { attemptRepair, type RepairJob } from '../repair/attempt-repair.js';
import { createIssueContext } from '../repair/issue-context.js';
import { type RepairCommandOptions, withRepairJob } from '../repair/repair-command.js';
import { bestAttempt, createRepairReport } from '../repair/repair-report.js';
import { patchWithSingleAgent } from '../repair/single-agent-baseline.js';
import type { Prediction } from './predictions-file.js';

interface EvalSolution extends Pick<Prediction['codecraft'], 'outcome' | 'reason' | 'score'> {
  /** The patch is unredacted, so that it applies. It omits our test: the harness has its own. */
  readonly diff: string;
}

/** Faults that are the model's own doing count as misses, as a spent budget does. */
const FAULTS_COUNTED_AS_MISSES: readonly ModelFault[] = ['too-large', 'invalid-output'];

/** Throws if the provider failed before there was a patch, so an outage is not scored as a miss. */
export function solveTask(options: RepairCommandOptions, useBaseline = false) {
  const solve = useBaseline ? solveWithBaseline : solveWithRepair;
  // Old commits seldom have a passing suite, and the harness does not require one.
  const settings = { 'allow-failing-tests': true, fix: 'suggest', ...options.settings } as const;
  return withRepairJob({ ...options, settings }, async ({ job, ...rest }) => {
    let outage: string | undefined;
    function onFaults(faults: readonly ModelFault[], reason: string): void {
      if (faults.some((fault) => !FAULTS_COUNTED_AS_MISSES.includes(fault))) outage ??= reason;
    }
    const session = job.session && { ...job.session, onFaults };
    const solution = await solve({ ...rest, job: { ...job, session } });
    if (outage && !solution.diff) throw new Error(outage);
    return { ...solution, usage: job.budget.usage() };
  });
}

async function solveWithRepair(repairJob: RepairJob): Promise<EvalSolution> {
  const progress = await attemptRepair(repairJob);
  const { repair } = await createRepairReport(repairJob.job, progress);
  const { outcome = 'failed', reason, score = null } = repair ?? {};
  return { diff: bestAttempt(progress)?.attempt.diff ?? '', outcome, reason, score };
}

async function solveWithBaseline({ job, issue }: RepairJob): Promise<EvalSolution> {
  if (!job.session) return { diff: '', outcome: 'failed', score: null };
  const context = { ...(await createIssueContext(job, issue)), session: job.session };
  const { diff, modelFailure } = await patchWithSingleAgent(context);
  return { diff, outcome: diff ? 'unverified' : 'failed', reason: modelFailure, score: null };
}
