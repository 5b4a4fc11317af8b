import * as core from '@actions/core';
import { z } from 'zod';
import { REQUIRED_CHECK } from '../../commands/init/workflow-template.js';
import { ACTION_OUTPUTS } from '../../config/action-inputs.js';
import { explain } from '../../core/errors.js';
import type { PullRequest } from '../../core/records/pull-request.js';
import type { Report } from '../../core/records/report.js';
import { EXIT_CODES, isSkippedOnPurpose } from '../../core/records/verdict.js';
import { parseJson } from '../../core/text/json.js';
import { includesSkipLabel } from '../../pipeline/skip-pull-request.js';
import { logSafeJson, logSafeText } from '../../report/log-safe-text.js';
import { safeText } from '../../report/markdown/syntax.js';
import type { ActionStep } from './action-step.js';
import { outputsOf, skipStep, writeJobSummary, writeOutputs } from './outputs.js';
import { isLabelOrEdit, isRerun } from './read-event.js';

// GitHub uses a workflow's newest run, and counts a skipped job as passed. So after a label or
// title change the job must still run, and end with the same result. The result is stored in an
// annotation on the job, which is the only thing that a fork's job can write.
const ANNOTATION_TITLE = 'CodeCraft verdict, stored for later runs';

const verdictSchema = z.object({
  version: z.literal(1),
  workflow: z.string(),
  step: z.string(),
  pull: z.number(),
  base: z.string(),
  exitCode: z.literal(Object.values(EXIT_CODES)),
  outputs: z.partialRecord(z.enum(Object.keys(ACTION_OUTPUTS)), z.union([z.string(), z.number()])),
});

/** A stored verdict applies only to the same workflow, step, pull request and base branch. */
function verdictScope(pull: PullRequest, { event }: ActionStep) {
  const { workflow = '', job = '', action = '' } = event;
  return { workflow, step: `${job}/${action}`, pull: pull.number, base: pull.baseRef };
}

export function storeVerdict(
  report: Report,
  exitCode: number,
  pull: PullRequest,
  step: ActionStep,
) {
  // After a fix is pushed, the verdict describes the new commit, so it is not stored on this one.
  if (report.shard || report.published?.commit || pull.isQueued || isSkippedOnPurpose(report))
    return;
  const outputs = outputsOf(report);
  writeVerdictAnnotation({ version: 1, ...verdictScope(pull, step), exitCode, outputs });
}

function writeVerdictAnnotation(verdict: object): void {
  core.notice(logSafeJson(verdict), { title: ANNOTATION_TITLE });
}

/** Returns the stored exit code, if the event changed nothing that the verdict depends on. */
export async function repeatStoredVerdict(
  pull: PullRequest,
  step: ActionStep,
): Promise<number | undefined> {
  const { event, options, context } = step;
  if (!isLabelOrEdit(event) || isRerun(event) || event.payload.changes?.base) return;
  const verdict = await findVerdict(pull, step).catch((error: unknown) => {
    options.signal.throwIfAborted();
    context.log.debug(explain(error));
  });
  if (!verdict) return;
  // The event's own label counts too, because a skip label may have just been removed.
  const labels: string[] = [pull.labels ?? [], event.payload.label?.name ?? []].flat();
  if (await includesSkipLabel(labels, { ...options, pullRequest: pull }, context)) return;

  const result = verdict.exitCode === EXIT_CODES.passed ? 'passed' : 'failed';
  const text = `The code is unchanged since the last review, which ${result}. Run this job again for a new review.`;
  if (options.shard) return skipStep(text);
  (result === 'passed' ? core.info : core.error)(logSafeText(text));
  writeVerdictAnnotation(verdict);
  await writeOutputs(verdict.outputs);
  await writeJobSummary(`## CodeCraft: ${result}, as before\n\n${safeText(text)}`);
  return verdict.exitCode;
}

/** The base must match too, since this run may have replaced a queued run for a base change. */
async function findVerdict(pull: PullRequest, step: ActionStep) {
  const { github, shard } = step.options;
  const scope = verdictScope(pull, step);
  const annotations = await github.listJobAnnotations(pull, pull.headSha, REQUIRED_CHECK);
  return annotations
    .filter(({ title }) => title === ANNOTATION_TITLE)
    .flatMap(({ message }) => verdictSchema.safeParse(parseJson(message ?? '')).data ?? [])
    .filter((it) => it.workflow === scope.workflow && (shard || it.step === scope.step))
    .find((it) => it.pull === scope.pull && it.base === scope.base);
}
