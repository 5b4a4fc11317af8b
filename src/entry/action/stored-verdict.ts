import * as core from '@actions/core';
import { z } from 'zod';
import { REQUIRED_CHECK } from '../../commands/init/workflow-template.js';
import { ACTION_OUTPUTS } from '../../config/inputs.js';
import { resolveConfig } from '../../config/resolve.js';
import { explain } from '../../core/errors.js';
import type { PullRequest } from '../../core/records/pull-request.js';
import type { Report } from '../../core/records/report.js';
import { EXIT_CODES, isPassedOver } from '../../core/records/verdict.js';
import { parseJson } from '../../core/text/json.js';
import { readPolicy } from '../../pipeline/policy.js';
import { openSubject } from '../../pipeline/setup/open-subject.js';
import { findSkipLabel } from '../../pipeline/skip-pull-request.js';
import { prose } from '../../report/markdown/syntax.js';
import { plainJson, plainText } from '../../report/plain-text.js';
import type { ActionStep } from './action-step.js';
import { outputsOf, skipStep, writeJobSummary, writeOutputs } from './outputs.js';
import { isLabelOrEdit, isRerun } from './read-event.js';

// GitHub goes by a workflow's newest run, and counts a skipped job as passed. So after a new label
// or title the job must run, and end as it did before. It stores its verdict in an annotation on
// itself, which is the one thing that a fork's job can write.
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

type StoredVerdict = z.output<typeof verdictSchema>;

/** What a verdict holds for, besides the commit that it is stored on. */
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
  // After a push, the verdict is that of the fixed commit and not of this one.
  if (report.shard || report.published?.commit || pull.isQueued || isPassedOver(report)) return;
  writeVerdictAnnotation({
    version: 1,
    ...verdictScope(pull, step),
    exitCode,
    outputs: outputsOf(report),
  });
}

function writeVerdictAnnotation(verdict: object): void {
  core.notice(plainJson(verdict), { title: ANNOTATION_TITLE });
}

/** Gives the exit code if the event changes nothing that the last verdict depends on. */
export async function repeatStoredVerdict(
  pull: PullRequest,
  step: ActionStep,
): Promise<number | undefined> {
  const { event, options, context } = step;
  if (!isLabelOrEdit(event) || isRerun(event) || event.payload.changes?.base) return;
  const verdict = await findVerdict(pull, step).catch((error: unknown) => {
    options.signal?.throwIfAborted();
    context.log.debug(explain(error));
  });
  if (!verdict || (await involvesSkipLabel(pull, step))) return;

  const result = verdict.exitCode === EXIT_CODES.passed ? 'passed' : 'failed';
  const text = `The code is unchanged since the last review, which ${result}. Run this job again for a new review.`;
  if (options.shard) {
    await skipStep(text);
    return EXIT_CODES.passed;
  }
  (result === 'passed' ? core.info : core.error)(plainText(text));
  writeVerdictAnnotation(verdict);
  await writeOutputs(verdict.outputs);
  await writeJobSummary(`## CodeCraft: ${result}, as before\n\n${prose(text)}`);
  return verdict.exitCode;
}

/** This run may have replaced a waiting one for a new base, so the stored scope must still match. */
async function findVerdict(
  pull: PullRequest,
  step: ActionStep,
): Promise<StoredVerdict | undefined> {
  const { github, shard } = step.options;
  const scope = verdictScope(pull, step);
  const annotations = await github.listJobAnnotations(pull, pull.headSha, REQUIRED_CHECK);
  return annotations
    .filter(({ title }) => title === ANNOTATION_TITLE)
    .flatMap(({ message }) => verdictSchema.safeParse(parseJson(message ?? '')).data ?? [])
    .filter((it) => it.workflow === scope.workflow && (shard || it.step === scope.step))
    .find((it) => it.pull === scope.pull && it.base === scope.base);
}

/** Whether a skip label is on the pull request, or has just been removed. */
async function involvesSkipLabel(pull: PullRequest, step: ActionStep): Promise<boolean> {
  const { event, options, context } = step;
  const labels: string[] = [pull.labels ?? [], event.payload.label?.name ?? []].flat();
  if (labels.length === 0) return false;
  const opened = await openSubject('review', { ...options, pullRequest: pull }, context);
  try {
    const file = await readPolicy(opened.change, options.configInBase);
    return findSkipLabel(labels, resolveConfig(file, options.settings ?? {})) !== undefined;
  } finally {
    await opened.dispose();
  }
}
