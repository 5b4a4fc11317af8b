import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import type { AgentSession } from '../../agent/session.js';
import type { ModelTool } from '../../core/ports/model.js';
import type { BuildAttempt, Plan } from '../../core/records/build.js';
import type { Issue } from '../../core/records/issue.js';
import type { Patch } from '../../core/records/patch.js';
import type { SourceFile } from '../../core/text/source.js';
import { fileEditSchema, newFileSchema } from '../../fix/apply-reply.js';
import { type TrialRuns, writePatch } from '../../fix/write-patch.js';
import { isWorthRetrying, rejected } from '../../gate/refusal.js';
import type { GateVerdict } from '../../gate/verify.js';
import { CODE_LEGEND, describeIssue, UNTRUSTED_NOTICE } from '../repair/issue-prompt.js';

const SYSTEM = joinSections(
  `You write the code and the tests that a plan lists. They are then scanned, run in a sandbox with no network, packaged and started.
- Write only the listed files. Give a new file whole, and change an existing one by edits.
- Write plain, typed, documented code, in the project's style. Leave no stub or placeholder.
- The tests check results, and run every statement that you write.
- Never swallow an error, silence a checker, or skip or weaken a test to make it pass.`,
  CODE_LEGEND,
  UNTRUSTED_NOTICE,
);

const replySchema = z.object({
  summary: z.string().describe('What you wrote or changed, in a sentence or two.'),
  files: z.array(newFileSchema),
  edits: z.array(fileEditSchema),
});

interface CodeRequest {
  readonly request: Issue;
  readonly plan: Plan;
  /** Those of the plan's files that exist. */
  readonly existing: readonly SourceFile[];
  /** What else the model must know, such as the text of the existing files. */
  readonly background?: string;
  readonly tools?: readonly ModelTool[];
  readonly trial?: TrialRuns;
  verifyDraft(patch: Patch): Promise<GateVerdict>;
}

export interface WrittenCode {
  readonly attempts: readonly BuildAttempt[];
  /** The last draft. */
  readonly patch: Patch;
  readonly verdict?: GateVerdict;
  readonly modelFailure?: string;
}

/** Has the model write the files of a plan. Each attempt revises the draft of the one before it. */
export async function writeCode(
  { request, plan, existing, background, tools, trial, verifyDraft }: CodeRequest,
  session: AgentSession,
): Promise<WrittenCode> {
  let code: WrittenCode = { attempts: [], patch: [] };

  function record(summary: string, verdict: GateVerdict, patch = code.patch) {
    const refusal = verdict.kind === 'verified' ? undefined : verdict;
    code = { attempts: [...code.attempts, { summary, reason: refusal?.reason }], patch, verdict };
    return refusal && isWorthRetrying(refusal) ? refusal : undefined;
  }

  const plannedPaths = plan.files.map(({ path }) => path);
  const purposes = plan.files.map(({ path, purpose }) => `${path}: ${purpose}`);
  const outcome = await writePatch(
    {
      name: 'builder',
      system: SYSTEM,
      prompt: joinSections(
        describeIssue(request),
        quoteUntrusted('plan', [plan.summary, ...purposes].join('\n')),
        background,
      ),
      reply: replySchema,
      maxOutputTokens: plan.kind === 'project' ? 8000 : 4000,
      tools,
      trial,
      existing,
      plannedPaths,
      async check(patch, { summary }) {
        const present = [...existing, ...patch.map(({ after }) => after)].map(({ path }) => path);
        const missing = plannedPaths.find((path) => !present.includes(path));
        const verdict = missing
          ? rejected(`${missing} is in the plan, and was not written.`)
          : await verifyDraft(patch);
        return record(summary, verdict, patch);
      },
      onInvalidEdits: (problem, { summary }) => record(summary, rejected(problem)),
    },
    session,
  );
  return outcome.kind === 'failed' ? { ...code, modelFailure: outcome.reason } : code;
}
