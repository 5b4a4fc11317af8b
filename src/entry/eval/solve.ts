import { type Issue, textOfIssue } from '../../core/issue.js';
import { hideSecretsIn } from '../../core/redact.js';
import { chosenAttempt } from '../../core/repair.js';
import type { Stage, Usage } from '../../core/report.js';
import { patchAlone } from '../../repair/baseline.js';
import { createExplorerTools } from '../../repair/tools.js';
import { indexOf } from '../../workflows/issues/repair.js';
import { libraryOf } from '../../workflows/reviewing.js';
import { type RepairEntryOptions, runRepair } from '../repair.js';
import { withJob } from '../run.js';

export interface Solution {
  /** Without our own test, since the harness brings the real ones. */
  readonly diff: string;
  readonly outcome: string;
  readonly reason?: string;
  readonly score: number | null;
  readonly usage: Usage;
}

type Options = RepairEntryOptions & { readonly issue: Issue };

const MODEL_STAGES: readonly (Stage | undefined)[] = ['explore', 'prove', 'fix'];

/** Throws if the model gave out before there was a patch, so that an outage is not scored as a miss. */
export async function solveByWorkflow(options: Options): Promise<Solution> {
  // Old commits seldom have a green suite, and the harness does not ask for one.
  const settings = { 'allow-failing-tests': true, fix: 'suggest', ...options.settings } as const;
  const { repair, skipped, usage } = await runRepair({ ...options, settings });
  const diff = (repair && chosenAttempt(repair)?.diff) ?? '';
  const outage = skipped.find(
    ({ stage, incomplete }) => incomplete && MODEL_STAGES.includes(stage),
  );
  if (outage && !diff) throw new Error(outage.reason);
  const { outcome = 'failed', reason, score = null } = repair ?? {};
  return { diff, outcome, reason, score, usage };
}

export function solveByBaseline(options: Options): Promise<Solution> {
  const { issue } = options;
  return withJob('repair', options, async (job) => {
    const { session, redactor, budget } = job;
    if (!session) return { diff: '', outcome: 'failed', score: null, usage: budget.usage() };
    hideSecretsIn({ text: textOfIssue(issue), path: '' }, redactor);
    const index = await indexOf(job);
    const tools = createExplorerTools(index, libraryOf(job));
    const { diff, modelFailure } = await patchAlone(issue, index, tools, session);
    if (modelFailure) throw new Error(modelFailure);
    const outcome = diff ? 'unverified' : 'failed';
    return { diff: redactor.redact(diff), outcome, score: null, usage: budget.usage() };
  });
}
