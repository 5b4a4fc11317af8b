import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../agent/prompt-text.js';
import type { AgentSession } from '../agent/session.js';
import { type ChangedFile, readChangedFile } from '../core/records/change.js';
import type { Finding } from '../core/records/finding.js';
import type { Memory } from '../core/records/memory.js';
import type { Fix } from '../core/records/report.js';
import type { SourceFile } from '../core/text/source.js';
import { type AdmittedTarget, admitOtherFile } from '../gate/admit-target.js';
import type { ProjectGate } from '../gate/context.js';
import { hunksOf, rebaseEdit } from '../gate/diff.js';
import { findingLinesIn } from '../gate/fix-target.js';
import { combinePatches, patchedVersion, type StackedPatch } from '../gate/patch-stack.js';
import { isWorthRetrying, type Refusal, rejected } from '../gate/refusal.js';
import { generatedFixOf, generatedPatch } from '../gate/submissions/generated-fix.js';
import { withProofFile } from '../gate/test-runs/proof-tests.js';
import type { OpenBatch } from '../gate/verify.js';
import { editSchema } from '../review/claims/locate-claim.js';
import { LISTING_LEGEND, promptsAround } from '../review/prompt/code-listing.js';
import { describeAcceptedFixes } from '../review/prompt/past-feedback.js';
import {
  describeFinding,
  describeIntent,
  UNTRUSTED_NOTICE,
} from '../review/prompt/shared-sections.js';
import type { CodeAccess } from '../review/tools/code-access.js';
import { createReadingTools } from '../review/tools/reading-tools.js';
import { applyScannerFixes, type RefusedEdit } from './proposed-fix.js';
import { applyStoredDiff } from './stored-diff.js';
import { writePatch } from './write-patch.js';

const MAX_EDITS = 12;

const SYSTEM = joinSections(
  `You fix one bug with the smallest edit that treats its cause. The project's tests then decide.
- Keep what the author meant to do, and their style. Only undoing their edit is no fix.
- If a test or a type check shows the bug, you may edit what the change wrote in any file, and other source that the fix needs. Otherwise stay near the bug.
- Never special-case a test's input, just delete the code, swallow an error, silence a checker or touch a test.
- Add no line that the tests do not run. If the change has edited a test to expect the bug, still give the right fix.
If you see no sound fix, give no edits.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const replySchema = z.object({
  cause: z.string().describe('The cause, in one sentence.'),
  edits: z
    .array(
      z.object({
        path: z.string().nullish().describe("By default, the bug's file."),
        ...editSchema.shape,
      }),
    )
    .max(MAX_EDITS),
});

/** Where patches come from, besides the scanners. */
export interface PatchSources {
  readonly session?: AgentSession;
  readonly access: CodeAccess;
  /** All the findings that are being fixed. One cause may lie behind several. */
  readonly findings: readonly Finding[];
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
  { session, access, findings, stored, memory = [] }: PatchSources,
): Promise<AttemptResult> {
  const before = target.current;
  const refusals = new Map<string, Refusal>();
  let best: AttemptResult['best'];

  /** Returns the refusal if another patch could do better. */
  async function submit(versions: readonly SourceFile[]): Promise<Refusal | undefined> {
    const key = JSON.stringify(versions.map(({ path, text }) => [path, text]));
    const files = await Promise.all(
      versions.map(async (after) => ({
        file: await readChangedFile(access.change, after.path),
        after,
      })),
    );
    const result = refusals.get(key) ?? (await submitFiles(target, files, batch, gate));
    if (!('reason' in result)) {
      best = { kind: 'fixed', by: result };
      return undefined;
    }
    refusals.set(key, result);
    const hasSuggestion = best?.kind === 'refused' && best.refusal.kind === 'unverified';
    if (result.kind === 'unverified' || !hasSuggestion) {
      const edits = files.map(({ file: { head }, after }) =>
        rebaseEdit({ before: patchedVersion(batch.stack.patches, head), after }, head),
      );
      best = { kind: 'refused', edits, refusal: result };
    }
    // Only where a test shows the bug can a smaller patch avoid the lines that no test runs.
    return result.kind === 'rejected' || (target.proof && isWorthRetrying(result))
      ? result
      : undefined;
  }

  const generated = generatedFixOf(target.errors);
  if (generated) {
    const result = await batch.submit({ kind: 'generated', gate, target });
    if (!('reason' in result)) return { best: { kind: 'fixed', by: result } };
    return { best: { kind: 'refused', edits: generatedPatch(generated), refusal: result } };
  }

  if (stored) {
    const versions = await applyStoredDiff(
      stored.get(target.finding.id)?.diff ?? '',
      access,
      batch.stack,
    );
    if (versions) await submit(versions);
    return { best };
  }

  const scannerFix = await applyScannerFixes(target, before, gate.rescan);
  const isSettled = scannerFix?.pushable && !(await submit([scannerFix.file]));
  // Only the author knows what a migration should do to existing data.
  const needsAuthor = target.errors?.problems.some(({ title }) => title);
  if (isSettled || !session || needsAuthor) return { best };

  const earlier = combinePatches(batch.stack.patches);
  const current = access.withPatch(earlier);
  let invalid: RefusedEdit | undefined;
  const outcome = await writePatch(
    {
      name: 'fix',
      system: SYSTEM,
      ...(await buildPrompts(target, access, memory)),
      background: {
        change: access.change,
        places: [{ file: target.file, range: target.finding }],
        sections: describeRelated(target.finding, findings),
      },
      reply: replySchema,
      maxOutputTokens: 1200,
      tools: createReadingTools(current),
      trial: { projects: [gate.project], access, below: withProofFile(earlier, target.proof) },
      existing: [before],
      otherFiles: (target.proof ?? target.errors) && current,
      check: (patch) => submit(patch.map(({ after }) => after)),
      onInvalidEdits(problem) {
        invalid = { kind: 'refused', edits: [], refusal: rejected(problem) };
      },
    },
    session,
  );
  return outcome.kind === 'failed'
    ? { best, modelFailure: outcome.reason }
    : { best: best ?? invalid };
}

async function submitFiles(
  target: AdmittedTarget,
  versions: readonly { readonly file: ChangedFile; readonly after: SourceFile }[],
  batch: OpenBatch,
  gate: ProjectGate,
): Promise<StackedPatch | Refusal> {
  const files = [];
  for (const { file, after } of versions) {
    const admitted =
      file.path === target.file.path
        ? target
        : await admitOtherFile(target, file, batch.stack, gate);
    if ('reason' in admitted) return admitted;
    files.push({ target: admitted, after });
  }
  return batch.submit({ kind: 'fix', gate, files });
}

function describeRelated(
  { id, path, definition }: Finding,
  findings: readonly Finding[],
): string[] {
  return findings
    .filter((other) => other.id !== id && other.path === path && other.definition === definition)
    .filter(({ evidence }) => evidence.kind === 'proven')
    .map((other) => quoteUntrusted('another-bug-in-this-function', describeFinding(other)));
}

async function buildPrompts(
  target: AdmittedTarget,
  { change, filterOutput }: CodeAccess,
  memory: Memory,
) {
  const { finding, file, current } = target;
  const { evidence } = finding;
  const output = evidence.kind === 'proven' && (await filterOutput(evidence.output));
  const lines = findingLinesIn(current, target);
  // The listing shows the file with the earlier fixes in it, still marked against the base.
  const hunks = current === file.head ? file.hunks : hunksOf({ before: file.base, after: current });
  return promptsAround({ ...file, head: current, hunks }, [lines], (listing) =>
    joinSections(
      describeIntent(change),
      describeAcceptedFixes(memory, finding),
      listing,
      quoteUntrusted('bug', describeFinding({ ...finding, ...lines })),
      evidence.kind === 'proven'
        ? quoteUntrusted(target.errors ? 'failing-command' : 'failing-test', evidence.test)
        : '',
      target.proof?.file && `Every \`run\` has that test, as ${target.proof.file.path}.`,
      output ? quoteUntrusted('output', output) : '',
    ),
  );
}
