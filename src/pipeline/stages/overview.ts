import type { ChangeDescription, Overview } from '../../core/records/overview.js';
import type { CheckOf } from '../../overview/edited-functions.js';
import { checksFromTests } from '../../overview/function-checks.js';
import { listEdits } from '../../overview/list-edits.js';
import { describeChange } from '../../review/describe-change.js';
import { isMechanical } from '../../review/is-mechanical.js';
import { COMMAND_STAGES, codeAccessOf, type Job } from '../job.js';
import { pathsToReview } from '../previous-runs/incremental-review.js';
import type { TestResults } from '../testing/test-projects.js';

/** A smaller budget is left whole to the reviewers. */
const MIN_TOKENS = 100_000;

/** A model's account of the change, unless calls are scarce or the last run's still holds. */
export async function describeWithModel(job: Job): Promise<ChangeDescription | undefined> {
  const { command, change, config, session, previous } = job;
  if (!session || !change.base || !COMMAND_STAGES[command].inspects) return undefined;
  if (pathsToReview(job)?.size === 0) return previous?.state?.description;

  const whole = change.whole ?? change;
  const isScarce =
    config.depth === 'quick' ||
    config.agents.length === 0 ||
    config['max-tokens'] < MIN_TOKENS ||
    session.candidates[0]?.requestLimit !== undefined;
  // Of several shards, the one with the first file speaks for all.
  if (isScarce || change.files[0] !== whole.files[0] || (await isMechanical(whole)))
    return undefined;
  return describeChange(codeAccessOf(job), session);
}

export function checksOf({ byProject, comparison }: TestResults): CheckOf {
  const projects = byProject.flatMap(({ testedProject }) => testedProject ?? []);
  return checksFromTests(projects, comparison?.compared);
}

/** Undefined where whole files are reviewed, since nothing has changed. */
export async function buildOverview(
  { change }: Job,
  checkOf: CheckOf,
  description?: ChangeDescription,
): Promise<Overview | undefined> {
  const files = change.base ? await listEdits(change, checkOf) : [];
  return files.length > 0 ? { files, description } : undefined;
}
