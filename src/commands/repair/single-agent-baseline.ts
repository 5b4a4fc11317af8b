import type { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import { runAgent } from '../../agent/run-agent.js';
import { groupBy } from '../../core/group-by.js';
import { applyEdits } from '../../core/text/edit.js';
import { unifiedDiff } from '../../gate/diff.js';
import type { FileEdit } from '../../gate/fix-target.js';
import type { CodeIndex } from '../../locate/code-index.js';
import type { IssueContext } from './issue-context.js';
import { CODE_LEGEND, describeIssue, UNTRUSTED_NOTICE } from './issue-prompt.js';
import { patchSchema } from './patch-issue.js';

const MAX_LISTED_FILES = 300;
/** One step more than the explorer's first search and the coder have together. */
const MAX_STEPS = 23;

const SYSTEM = joinSections(
  'You fix the bug in an issue. Read and search the code until you have found its cause, and then give the smallest edit that treats it. Leave the tests alone.',
  CODE_LEGEND,
  UNTRUSTED_NOTICE,
);

/** The baseline for evaluations: one agent with the same tools, but no plan and no test run. */
export async function patchWithSingleAgent(
  context: IssueContext,
): Promise<{ diff: string; modelFailure?: string }> {
  const { issue, index, tools, session } = context;
  const paths = index.files.slice(0, MAX_LISTED_FILES).map(({ path }) => path);
  const outcome = await runAgent(
    {
      name: 'baseline',
      system: SYSTEM,
      prompt: joinSections(describeIssue(issue), quoteUntrusted('files', paths.join('\n'))),
      reply: patchSchema,
      maxOutputTokens: 1600,
      priority: 'reserved',
      tools,
      maxSteps: MAX_STEPS,
      maxTries: 3,
      async check(patch) {
        const edited = applyReply(patch, index);
        return typeof edited === 'string' ? edited : undefined;
      },
    },
    session,
  );
  if (outcome.kind === 'failed') return { diff: '', modelFailure: outcome.reason };
  const edited = applyReply(outcome.reply, index);
  return { diff: typeof edited === 'string' ? '' : unifiedDiff(edited) };
}

/** Returns the patch or, if an edit does not apply, the problem. */
function applyReply(
  { edits }: z.output<typeof patchSchema>,
  { files }: CodeIndex,
): FileEdit[] | string {
  const patch: FileEdit[] = [];
  for (const [path, own] of groupBy(edits, (edit) => edit.path)) {
    const before = files.find((file) => file.path === path);
    if (!before) return `${path} is no source file of this project.`;
    const edited = applyEdits(before, own);
    if (edited.kind === 'failed') return edited.problem;
    patch.push({ before, after: edited.file });
  }
  return patch;
}
