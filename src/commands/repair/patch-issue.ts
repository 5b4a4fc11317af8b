import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import type { Patch } from '../../core/records/patch.js';
import type { RepairAttempt } from '../../core/records/repair.js';
import { fileEditSchema } from '../../fix/apply-reply.js';
import { type PatchObjection, writePatch } from '../../fix/write-patch.js';
import { unifiedDiff } from '../../gate/diff.js';
import { isWorthRetrying } from '../../gate/refusal.js';
import { proofOf, withProofFile } from '../../gate/test-runs/proof-tests.js';
import type { VerifiedPatch } from '../../gate/verify.js';
import type { TestedProject } from '../../prove/tested-project.js';
import type { PatchEvaluation, PatchEvaluator } from './evaluate-patch.js';
import { CODE_LEGEND, describeIssue, listPlaces, UNTRUSTED_NOTICE } from './issue-prompt.js';
import type { DiagnosedIssue } from './issue-targets.js';
import { askRootCause, type PatchUnderReview } from './review-patch.js';

const MAX_EDITS = 8;
/** An unverified patch below this score is rejected. No score makes a patch verified. */
const MIN_SCORE = 0.6;

const SYSTEM = joinSections(
  `You fix the bug in an issue with the smallest edit that treats its cause. The project's tests then decide.
- Edit in or near the functions shown. If a test shows the bug, you may also edit other source that the fix needs. Keep its style, and what it does for other input.
- Never special-case the reported input, just delete the code, swallow an error, silence a checker or touch a test.
- Add no line that the tests do not run.
If you see no sound fix, give no edits, and say why in the summary.`,
  CODE_LEGEND,
  UNTRUSTED_NOTICE,
);

export const patchSchema = z.object({
  summary: z.string().describe('What the patch changes, and why, in a sentence or two.'),
  edits: z.array(fileEditSchema).max(MAX_EDITS),
});

export interface CheckedAttempt {
  readonly attempt: RepairAttempt;
  /** Set if the patch may be pushed. */
  readonly verified?: VerifiedPatch;
  /** What the model is told, if another attempt could do better. */
  readonly objection?: PatchObjection;
  readonly modelFailure?: string;
}

export interface IssuePatches {
  readonly attempts: readonly CheckedAttempt[];
  /** The model's explanation, if it saw no sound fix. */
  readonly declineReason?: string;
  readonly modelFailures: readonly string[];
}

/** Asks the model for a patch until one passes both the evaluation and the root-cause review. */
export async function patchIssue(
  diagnosed: DiagnosedIssue,
  evaluate: PatchEvaluator,
  project: TestedProject | undefined,
): Promise<IssuePatches> {
  const { targets, access, tools, session } = diagnosed;
  const proof = proofOf(targets[0].finding);
  const background = await describeBackground(diagnosed);
  const attempts: CheckedAttempt[] = [];

  function record(checked: CheckedAttempt): PatchObjection | undefined {
    const { verdict, reason = '' } = checked.attempt;
    attempts.push(checked);
    session.log.info(`Patch ${attempts.length} is ${verdict}. ${reason}`.trim());
    return checked.objection;
  }

  async function check(patch: Patch, { summary }: z.output<typeof patchSchema>) {
    const review = { background, diff: unifiedDiff(patch), session };
    const checked = toAttempt({ summary, diff: review.diff }, await evaluate(patch, review));
    return record(checked.objection ? checked : await checkRootCause(checked, review));
  }

  const outcome = await writePatch(
    {
      name: 'coder',
      system: SYSTEM,
      prompt: background.full,
      shorterPrompt: () => background.short,
      reply: patchSchema,
      maxOutputTokens: 1600,
      tools,
      trial: project && { projects: [project], access, below: withProofFile([], proof) },
      otherFiles: proof && access,
      existing: targets.map(({ file }) => file.head),
      check,
      onInvalidEdits: (reason, { summary }) =>
        record({ attempt: { summary, diff: '', verdict: 'rejected', reason } }),
    },
    session,
  );
  const modelFailures = attempts.flatMap(({ modelFailure }) => modelFailure ?? []);
  if (outcome.kind === 'failed') modelFailures.push(outcome.reason);
  const declineReason = outcome.kind === 'declined' ? outcome.reply.summary : undefined;
  return { attempts, declineReason, modelFailures };
}

async function describeBackground({ issue, change, diagnosis, targets }: DiagnosedIssue) {
  const { evidence } = targets[0].finding;
  const compose = (code: string): string =>
    joinSections(
      describeIssue(issue),
      code,
      quoteUntrusted('suspected-cause', diagnosis.cause),
      evidence.kind === 'proven' ? quoteUntrusted('failing-test', evidence.test) : '',
      evidence.kind === 'proven' ? `Every \`run\` has that test, as ${evidence.testPath}.` : '',
      evidence.kind === 'proven' ? quoteUntrusted('output', evidence.output) : '',
    );
  const { places } = diagnosis;
  return {
    full: compose(await listPlaces(places, { change, maxLines: 300, withSurroundings: true })),
    short: compose(await listPlaces(places, { change, maxLines: 80 })),
  };
}

function toAttempt(
  patch: Pick<RepairAttempt, 'summary' | 'diff'>,
  { verdict, score, opinion = '', modelFailure }: PatchEvaluation,
): CheckedAttempt {
  if (verdict.kind === 'verified') {
    return { attempt: { ...patch, verdict: 'verified', score }, verified: verdict };
  }
  if (verdict.kind === 'unverified' && score && score.total < MIN_SCORE) {
    const reason = `It scores ${score.total}, which is below ${MIN_SCORE}. ${opinion}`.trim();
    return { attempt: { ...patch, verdict: 'rejected', reason, score }, objection: { reason } };
  }
  const attempt = { ...patch, verdict: verdict.kind, reason: verdict.reason, score };
  return { attempt, objection: isWorthRetrying(verdict) ? verdict : undefined, modelFailure };
}

/** A patch that special-cases the test's input passes every test, so a model reviews it too. */
async function checkRootCause(
  checked: CheckedAttempt,
  review: PatchUnderReview,
): Promise<CheckedAttempt> {
  const outcome = await askRootCause(review);
  if (outcome.kind === 'failed') {
    const concern = 'The model could not be asked whether it treats the root cause.';
    return { attempt: markUnverified(checked.attempt, concern), modelFailure: outcome.reason };
  }

  const { treatsRootCause: isTreated, reason: opinion } = outcome.reply;
  const attempt = { ...checked.attempt, rootCause: { isTreated, reason: opinion } };
  if (isTreated) return { ...checked, attempt };
  const concern = 'A second reading finds that it treats only the symptom.';
  return {
    attempt: markUnverified(attempt, concern),
    objection: { reason: `${concern} ${opinion}` },
  };
}

function markUnverified(attempt: RepairAttempt, concern: string): RepairAttempt {
  const reason = `${attempt.reason ?? 'The tests pass with it.'} ${concern}`;
  return { ...attempt, verdict: 'unverified', reason };
}
