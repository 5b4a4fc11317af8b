import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../agent/prompt-text.js';
import { type AgentFailure, type AgentTask, runAgent } from '../agent/run-agent.js';
import type { AgentSession } from '../agent/session.js';
import { defineTool } from '../agent/tools.js';
import type { ModelTool } from '../core/ports/model.js';
import { type Patch, patchWrites } from '../core/records/patch.js';
import type { Refusal } from '../gate/refusal.js';
import { RUN_DESCRIPTION, type RunOptions, runInput, runOnSides } from '../prove/run-tool.js';
import { type Background, withBackground } from '../review/prompt/background.js';
import {
  applyReply,
  type EditableFiles,
  fileEditSchema,
  newFileSchema,
  type PatchReply,
} from './apply-reply.js';

const DEFAULT_MAX_TRIES = 3;
const MAX_STEPS = 12;
const PREFERRED_OUTPUT_FACTOR = 3;

export type PatchObjection = Pick<Refusal, 'reason' | 'output'>;

export interface TrialRuns extends Pick<RunOptions, 'projects' | 'access'> {
  /** What every run has besides the model's edits: earlier fixes, and the test of the bug. */
  readonly below?: Patch;
}

interface PatchTask<Reply> extends Omit<AgentTask<Reply>, 'check' | 'priority'>, EditableFiles {
  /** Set if the model may run the project's code. */
  readonly trial?: TrialRuns;
  readonly background?: Background;
  /** An objection is sent back to the model for another try. `undefined` ends the task. */
  check(patch: Patch, reply: Reply): Promise<PatchObjection | undefined>;
  /** Called in place of `check` for a reply whose edits cannot be applied. */
  onInvalidEdits?(problem: string, reply: Reply): void;
}

type PatchOutcome<Reply> =
  | { readonly kind: 'accepted'; readonly reply: Reply; readonly patch: Patch }
  /** The model gave no edits, because it saw no sound fix. */
  | { readonly kind: 'declined'; readonly reply: Reply }
  /** The model used up its tries. `reason` is the last objection. */
  | { readonly kind: 'refused'; readonly reason: string }
  | AgentFailure;

/** Asks the model for edits, applies them, checks the patch, and retries with the objection. */
export async function writePatch<Reply extends PatchReply>(
  task: PatchTask<Reply>,
  session: AgentSession,
): Promise<PatchOutcome<Reply>> {
  const keepsDraft = task.plannedPaths !== undefined;
  const isDeclined = ({ edits }: Reply): boolean => !keepsDraft && edits.length === 0;
  let patch: Patch = [];
  let lastReason = '';
  const draft = (): Patch => (keepsDraft ? patch : []);

  async function askAgain({ reason, output }: PatchObjection, draftNote: string): Promise<string> {
    lastReason = reason;
    const quotedOutput =
      output && quoteUntrusted('output', (await task.trial?.access.filterOutput(output)) ?? output);
    if (keepsDraft) return joinSections(reason, quotedOutput, draftNote);
    const discarded = `That attempt was discarded. ${reason}`;
    return joinSections(discarded, quotedOutput, 'Start again from the code as it was shown.');
  }

  async function check(reply: Reply): Promise<string | undefined> {
    if (isDeclined(reply)) return undefined;
    const applied = await applyReply(reply, task, draft());
    if (typeof applied === 'string') {
      task.onInvalidEdits?.(applied, reply);
      return askAgain({ reason: applied }, 'That reply was discarded.');
    }
    patch = applied;
    const objection = await task.check(patch, reply);
    return objection && askAgain(objection, 'Your files are kept. Send only what must change.');
  }

  const { trial, background, tools = [] } = task;
  const agentTask: AgentTask<Reply> = {
    maxTries: DEFAULT_MAX_TRIES,
    maxSteps: MAX_STEPS,
    preferredOutputTokens: PREFERRED_OUTPUT_FACTOR * task.maxOutputTokens,
    ...task,
    tools: trial ? [...tools, createTrialTool(task, trial, draft)] : tools,
    priority: 'reserved',
    check,
  };
  const outcome = await runAgent(
    background ? await withBackground(agentTask, background, session) : agentTask,
    session,
  );
  if (outcome.kind === 'failed') return outcome;
  if (outcome.kind === 'objected') return { kind: 'refused', reason: lastReason };
  const { reply } = outcome;
  return isDeclined(reply) ? { kind: 'declined', reply } : { kind: 'accepted', reply, patch };
}

/** The `run` tool, which can also apply edits, so that the model can test them before it submits. */
function createTrialTool<Reply>(
  task: PatchTask<Reply>,
  trial: TrialRuns,
  draft: () => Patch,
): ModelTool {
  const { below = [], ...options } = trial;
  const withEdits = runInput.extend({
    edits: z.array(fileEditSchema).nullish().describe('Applied to the head, for this run only.'),
  });
  const withFiles = withEdits.extend({ files: z.array(newFileSchema).nullish() });
  return defineTool<z.output<typeof withFiles>>({
    name: 'run',
    description: `${RUN_DESCRIPTION} Use it to try your edits before you submit them.`,
    input: task.plannedPaths ? withFiles : withEdits,
    async run({ edits, files, ...run }) {
      const reply = { edits: edits ?? [], files: files ?? [] };
      const patch =
        reply.edits.length + reply.files.length > 0
          ? await applyReply(reply, task, draft())
          : draft();
      if (typeof patch === 'string') return patch;
      return runOnSides(run, {
        ...options,
        priority: 'reserved',
        overlay: patchWrites([...below, ...patch]),
      });
    },
  });
}
