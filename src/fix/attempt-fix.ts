import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../agent/prompt-text.js';
import type { AgentSession } from '../agent/session.js';
import type { Change } from '../core/records/change.js';
import type { Memory } from '../core/records/memory.js';
import type { Fix } from '../core/records/report.js';
import type { SourceFile } from '../core/text/source.js';
import type { AdmittedTarget } from '../gate/admit-target.js';
import type { ProjectGate } from '../gate/context.js';
import { hunksOf } from '../gate/diff.js';
import { findingLinesIn } from '../gate/fix-target.js';
import type { StackedPatch } from '../gate/patch-stack.js';
import { isWorthRetrying, type Refusal, rejected } from '../gate/refusal.js';
import type { OpenBatch } from '../gate/verify.js';
import { editSchema } from '../review/claims/locate-claim.js';
import { LISTING_LEGEND, promptsAround } from '../review/prompt/code-listing.js';
import { describeAcceptedFixes } from '../review/prompt/past-feedback.js';
import {
  describeFinding,
  describeIntent,
  UNTRUSTED_NOTICE,
} from '../review/prompt/shared-sections.js';
import { applyScannerFixes, type RefusedEdit } from './proposed-fix.js';
import { applyStoredDiff } from './stored-diff.js';
import { writePatch } from './write-patch.js';

const MAX_EDITS = 4;

const SYSTEM = joinSections(
  `You fix one bug with the smallest edit that treats its cause. The project's tests then decide.
- Edit only the file shown, near the bug. Keep what the author meant to do, and their style.
- Never special-case a test's input, just delete the code, swallow an error, silence a checker or touch a test.
- Add no line that the tests do not run.
If you see no sound fix, give no edits.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const replySchema = z.object({
  cause: z.string().describe('The cause, in one sentence.'),
  edits: z.array(editSchema).max(MAX_EDITS),
});

/** Where patches come from, besides the scanners. */
export interface PatchSources {
  readonly session?: AgentSession;
  /** What the model is told of earlier pull requests. */
  readonly memory?: Memory;
  /** The fixes of stored reports, by finding id. If it is set, no other patch is tried. */
  readonly stored?: ReadonlyMap<string, Fix>;
}

interface AttemptResult {
  /** The last of the patches that got furthest. Absent if nothing was proposed. */
  readonly best?: { readonly kind: 'fixed'; readonly by: StackedPatch } | RefusedEdit;
  /** Why the model could not be asked. */
  readonly modelFailure?: string;
}

/** Tries the scanner's own fix first, since it costs nothing, and then the model's. */
export async function attemptFix(
  target: AdmittedTarget,
  batch: OpenBatch,
  gate: ProjectGate,
  { session, stored, memory = [] }: PatchSources,
): Promise<AttemptResult> {
  const before = target.current;
  const refusals = new Map<string, Refusal>();
  let best: AttemptResult['best'];

  /** Returns the refusal if another patch could do better. */
  async function submit(after: SourceFile): Promise<Refusal | undefined> {
    const result =
      refusals.get(after.text) ??
      (await batch.submit({ kind: 'fix', gate, files: [{ target, after }] }));
    if (!('reason' in result)) {
      best = { kind: 'fixed', by: result };
      return undefined;
    }
    refusals.set(after.text, result);
    const hasSuggestion = best?.kind === 'refused' && best.refusal.kind === 'unverified';
    if (result.kind === 'unverified' || !hasSuggestion) {
      best = { kind: 'refused', edit: { before, after }, refusal: result };
    }
    // Only where a test shows the bug can a smaller patch avoid the lines that no test runs.
    return result.kind === 'rejected' || (target.proof && isWorthRetrying(result))
      ? result
      : undefined;
  }

  if (stored) {
    const version = applyStoredDiff(target, stored.get(target.finding.id)?.diff ?? '');
    if (version) await submit(version);
    return { best };
  }

  const scannerFix = await applyScannerFixes(target, before, gate.rescan);
  const isSettled = scannerFix?.pushable && !(await submit(scannerFix.file));
  if (isSettled || !session) return { best };

  let invalid: RefusedEdit | undefined;
  const outcome = await writePatch(
    {
      name: 'fix',
      system: SYSTEM,
      ...(await buildPrompts(target, gate.project.change, memory)),
      reply: replySchema,
      maxOutputTokens: 1200,
      existing: [before],
      check: async ([file]) => file && submit(file.after),
      onInvalidEdits(problem) {
        invalid = { kind: 'refused', edit: { before, after: before }, refusal: rejected(problem) };
      },
    },
    session,
  );
  return outcome.kind === 'failed'
    ? { best, modelFailure: outcome.reason }
    : { best: best ?? invalid };
}

function buildPrompts(target: AdmittedTarget, change: Change, memory: Memory) {
  const { finding, file, current } = target;
  const { evidence } = finding;
  const lines = findingLinesIn(current, target);
  // The listing shows the file with the earlier fixes in it, still marked against the base.
  const hunks = current === file.head ? file.hunks : hunksOf({ before: file.base, after: current });
  return promptsAround({ ...file, head: current, hunks }, [lines], (listing) =>
    joinSections(
      describeIntent(change),
      describeAcceptedFixes(memory, finding),
      listing,
      quoteUntrusted('bug', describeFinding({ ...finding, ...lines })),
      evidence.kind === 'proven' ? quoteUntrusted('failing-test', evidence.test) : '',
      evidence.kind === 'proven' ? quoteUntrusted('output', evidence.output) : '',
    ),
  );
}
