import type { Patch, VerifiedCommit } from '../core/records/patch.js';
import { formatCommitMessage } from './commit-message.js';
import type { GateContext } from './context.js';
import { emptyStack, type PatchStack, type StackedPatch } from './patch-stack.js';
import { type Refusal, refuseIfOutOfTime, unverified } from './refusal.js';
import { type FeatureSubmission, prepareFeature } from './submissions/feature.js';
import { type FixSubmission, prepareFix } from './submissions/fix.js';
import { type GeneratedFixSubmission, prepareGeneratedFix } from './submissions/generated-fix.js';
import { prepareTests, type TestsSubmission } from './submissions/generated-tests.js';
import { checkNewProject, type NewProjectSubmission } from './submissions/new-project.js';
import { checkRevert, type RevertSubmission } from './submissions/revert.js';
import { prepareScript, type ScriptSubmission } from './submissions/script.js';
import { describeSuites, runFinalSuites } from './test-runs/final-suites.js';
import { type PatchCandidate, testCandidate } from './test-runs/test-candidate.js';

/** No other module can make one: it has a protected field, and is exported only as a type. */
class VerifiedPatch {
  readonly kind = 'verified';
  protected readonly passedTheGate = true;

  constructor(
    readonly patch: Patch,
    /** The commits of this patch and of all that go out with it. */
    readonly commits: readonly VerifiedCommit[],
    /** What showed that the patch is right, for the report. */
    readonly verification: string,
  ) {}
}

export type { VerifiedPatch };
export type GateVerdict = VerifiedPatch | Refusal;

/** A patch to an existing project. Its kind, and not its caller, decides which checks it meets. */
export type PatchSubmission =
  | FixSubmission
  | GeneratedFixSubmission
  | TestsSubmission
  | RevertSubmission
  | FeatureSubmission
  | ScriptSubmission;

/** Several patches that go out together. Each may depend on how those before it fared. */
export interface BatchSubmission {
  readonly kind: 'batch';
  readonly gate: GateContext;
  submitAll(batch: OpenBatch): Promise<unknown>;
}

export interface OpenBatch {
  /** The patches that have passed so far. */
  readonly stack: PatchStack;
  /** Tests a patch on top of the stack, and adds it if it passes. Await one before the next. */
  submit(submission: PatchSubmission): Promise<StackedPatch | Refusal>;
}

export interface BatchResult {
  readonly commits: readonly VerifiedCommit[];
  readonly flaky: readonly string[];
  /** `findingId` is the finding that the verdict is for, which may not be the patch's own. */
  verdictOn(submitted: StackedPatch | Refusal, findingId?: string): GateVerdict;
}

/** The one way to have a patch verified, and the only source of commits that may be published. */
export function verify(submission: PatchSubmission | NewProjectSubmission): Promise<GateVerdict>;
export function verify(submission: BatchSubmission): Promise<BatchResult>;
export async function verify(
  submission: PatchSubmission | NewProjectSubmission | BatchSubmission,
): Promise<GateVerdict | BatchResult> {
  if (submission.kind === 'new-project') {
    const result = checkNewProject(submission);
    // A new project has no commit, since there is no repository to push to.
    return 'reason' in result ? result : new VerifiedPatch(submission.patch, [], result.evidence);
  }

  let stack = emptyStack(submission.gate);
  async function submit(
    patch: PatchSubmission,
    prepared = prepare(patch),
  ): Promise<StackedPatch | Refusal> {
    const candidate = await refuseIfOutOfTime(prepared);
    if ('reason' in candidate) return candidate;
    const tested =
      checkProofForSecrets(candidate, patch.gate) ??
      (await refuseIfOutOfTime(testCandidate(candidate, stack)));
    if ('reason' in tested) {
      const mayOmitTest = tested.cause === 'new-test-file' && patch.kind === 'fix';
      return mayOmitTest ? submit(patch, prepareFix(patch, true)) : tested;
    }
    stack = tested;
    return candidate;
  }

  if (submission.kind === 'batch') {
    await submission.submitAll({
      submit: (patch) => submit(patch),
      get stack() {
        return stack;
      },
    });
    return commitStack(stack, submission.gate);
  }

  const submitted = await submit(submission);
  if ('reason' in submitted) return submitted;
  const verdict = (await commitStack(stack, submission.gate)).verdictOn(submitted);
  if (verdict.kind === 'verified') return verdict;
  return unverified(
    `${verdict.reason} To go on despite old failures, set \`allow-failing-tests\`.`,
  );
}

/** Runs the checks that are particular to the submission's kind. */
async function prepare(submission: PatchSubmission): Promise<PatchCandidate | Refusal> {
  switch (submission.kind) {
    case 'fix':
      return prepareFix(submission);
    case 'generated':
      return prepareGeneratedFix(submission);
    case 'tests':
      return prepareTests(submission);
    case 'revert':
      return checkRevert(submission);
    case 'feature':
      return prepareFeature(submission);
    case 'script':
      return prepareScript(submission);
  }
}

/** A generated test may hold a secret, as when it asserts a value that the code returned. */
function checkProofForSecrets({ proof }: PatchCandidate, { redact }: GateContext) {
  if (!proof?.file || redact(proof.file.text) === proof.file.text) return undefined;
  return unverified('The test that proves it holds a secret, so it cannot be committed.');
}

/** Makes a commit of each patch whose suites all pass on exactly the tree that will be pushed. */
async function commitStack(all: PatchStack, gate: GateContext): Promise<BatchResult> {
  const { stack, withheld } = await runFinalSuites(all, gate);
  const commits = stack.patches.map((stacked) => {
    const { findingId, patch } = stacked;
    const message = formatCommitMessage(stacked, gate.redact);
    return { findingId, message, patch } as VerifiedCommit;
  });

  function verdictOn(submitted: StackedPatch | Refusal, findingId?: string): GateVerdict {
    if ('reason' in submitted) return submitted;
    if (!stack.patches.includes(submitted)) {
      return unverified(withheld.get(submitted) ?? 'The suite did not run with it.');
    }
    const isOwn = findingId === undefined || findingId === submitted.findingId;
    const evidence = isOwn ? submitted.evidence : 'The fix of another finding fixes this too.';
    const verification = `${evidence} ${describeSuites(stack, submitted)}`;
    return new VerifiedPatch(submitted.patch, commits, verification);
  }
  return { commits, flaky: stack.flaky, verdictOn };
}
