import { z } from 'zod';
import { quoted, sections } from '../../agent/quoting.js';
import { runAgent } from '../../agent/run.js';
import type { AgentSession } from '../../agent/session.js';
import type { Tool } from '../../core/ports/model.js';
import type { BuildAttempt, Plan } from '../../core/records/build.js';
import type { Issue } from '../../core/records/issue.js';
import type { FilePatch, Patch } from '../../core/records/patch.js';
import { REDACTED } from '../../core/secrets/redact.js';
import { applyEdits } from '../../core/text/edit.js';
import { newSource, type SourceFile } from '../../core/text/source.js';
import { TRIES } from '../../fix/agent.js';
import { type Refusal, rejected } from '../../gate/stack.js';
import { editSchema } from '../../review/claims.js';
import { CODE_LEGEND, describeIssue, UNTRUSTED_NOTICE } from '../repair/briefing.js';

const SYSTEM = sections(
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
  files: z.array(z.object({ path: z.string(), content: z.string() })),
  edits: z.array(z.object({ path: z.string(), ...editSchema.shape })),
});

type Reply = z.output<typeof replySchema>;

export interface Commission<Result> {
  readonly request: Issue;
  readonly plan: Plan;
  /** Those of the plan's files that exist. */
  readonly existing: readonly SourceFile[];
  /** What else it must know, such as their text. */
  readonly briefing?: string;
  readonly tools?: readonly Tool[];
  /** Runs a draft. */
  judge(patch: Patch): Promise<Result | Refusal>;
}

export interface Building<Result> {
  readonly attempts: readonly BuildAttempt[];
  /** The last draft, and what became of it. */
  readonly patch: Patch;
  readonly verdict?: Result | Refusal;
  readonly modelFailure?: string;
}

/** Each try builds on the one before it, with its failure in hand. */
export async function writeCode<Result extends { readonly kind: 'verified' }>(
  commission: Commission<Result>,
  session: AgentSession,
): Promise<Building<Result>> {
  const { request, plan, briefing, tools } = commission;
  const attempts: BuildAttempt[] = [];
  let patch: Patch = [];
  let verdict: Result | Refusal | undefined;

  const files = plan.files.map(({ path, purpose }) => `${path}: ${purpose}`);
  const outcome = await runAgent(
    {
      name: 'builder',
      system: SYSTEM,
      prompt: sections(
        describeIssue(request),
        quoted('plan', [plan.summary, ...files].join('\n')),
        briefing,
      ),
      reply: replySchema,
      maxOutputTokens: plan.kind === 'project' ? 8000 : 4000,
      priority: 'reserved',
      tools,
      maxTries: TRIES,
      async check(reply) {
        const revised = revise(patch, reply, commission);
        const isApplied = typeof revised !== 'string';
        if (isApplied) patch = revised;
        verdict = isApplied
          ? (unwritten(patch, commission) ?? (await commission.judge(patch)))
          : rejected(revised);
        const refusal = 'reason' in verdict ? verdict : undefined;
        attempts.push({ summary: reply.summary, reason: refusal?.reason });
        // Old failures and a spent budget are not the builder's to mend.
        if (!refusal || (refusal.kind === 'unverified' && !refusal.unrunLines)) return undefined;
        const next = isApplied
          ? 'Your files are kept. Send only what must change.'
          : 'That reply was discarded.';
        return sections(refusal.reason, refusal.output && quoted('output', refusal.output), next);
      },
    },
    session,
  );
  return {
    attempts,
    patch,
    verdict,
    modelFailure: outcome.kind === 'failed' ? outcome.reason : undefined,
  };
}

/** The draft with a reply's files and edits, or else what is wrong with them. */
function revise(
  draft: Patch,
  reply: Reply,
  { plan, existing }: Commission<unknown>,
): Patch | string {
  const { files, edits } = reply;
  const stray = [...files, ...edits].find(({ path }) => !plan.files.some((it) => it.path === path));
  if (stray) return `${stray.path} is not in the plan.`;
  const written = [...files.map(({ content }) => content), ...edits.map(({ replace }) => replace)];
  if (written.join().includes(REDACTED)) return 'It writes a redacted secret into the code.';
  const replaced = existing.find(({ path }) => files.some((file) => file.path === path));
  if (replaced) return `${replaced.path} exists, so change it by edits.`;

  const patch: FilePatch[] = [];
  for (const { path } of plan.files) {
    const before = existing.find((file) => file.path === path);
    const earlier = draft.find(({ after }) => after.path === path)?.after ?? before;
    const after = nextVersion(path, earlier, reply);
    if (typeof after === 'string') return after;
    if (after && after.text !== before?.text) patch.push({ before, after });
  }
  return patch;
}

function nextVersion(
  path: string,
  earlier: SourceFile | undefined,
  { files, edits }: Reply,
): SourceFile | string | undefined {
  const content = files
    .findLast((file) => file.path === path)
    ?.content.replace(/(?<=[^\n])$/, '\n');
  const current = content === undefined ? earlier : newSource(path, content);
  const own = edits.filter((edit) => edit.path === path);
  if (own.length === 0) return current;
  if (!current) return `${path} does not exist yet, so give it whole.`;
  const edited = applyEdits(current, own);
  return edited.kind === 'failed' ? `${path}: ${edited.problem}` : edited.file;
}

function unwritten(patch: Patch, { plan, existing }: Commission<unknown>): Refusal | undefined {
  const known = [...existing, ...patch.map(({ after }) => after)].map(({ path }) => path);
  const missing = plan.files.find(({ path }) => !known.includes(path));
  return missing && rejected(`${missing.path} is in the plan, and was not written.`);
}
