import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../agent/prompt-text.js';
import { type AgentFailure, type AgentTask, runAgent } from '../agent/run-agent.js';
import type { AgentSession } from '../agent/session.js';
import type { FilePatch, Patch } from '../core/records/patch.js';
import { REDACTED } from '../core/secrets/redact.js';
import { applyEdits, type Edit } from '../core/text/edit.js';
import { newSource, type SourceFile } from '../core/text/source.js';
import type { Refusal } from '../gate/refusal.js';
import { editSchema } from '../review/claims/locate-claim.js';

const DEFAULT_MAX_TRIES = 3;

export const fileEditSchema = z.object({ path: z.string(), ...editSchema.shape });

interface PatchReply {
  /** An edit needs no path if the task has only one file. */
  readonly edits: readonly (Edit & { readonly path?: string })[];
  /** Whole new files. */
  readonly files?: readonly { readonly path: string; readonly content: string }[];
}

interface EditableFiles {
  readonly existing: readonly SourceFile[];
  /**
   * Set when the model writes new code: all the paths that it may write. Each reply then builds on
   * the one before it. Without it, each reply starts again from `existing`.
   */
  readonly plannedPaths?: readonly string[];
}

export type PatchObjection = Pick<Refusal, 'reason' | 'output'>;

interface PatchTask<Reply> extends Omit<AgentTask<Reply>, 'check' | 'priority'>, EditableFiles {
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

  function askAgain({ reason, output }: PatchObjection, draftNote: string): string {
    lastReason = reason;
    const quotedOutput = output && quoteUntrusted('output', output);
    if (keepsDraft) return joinSections(reason, quotedOutput, draftNote);
    const discarded = `That attempt was discarded. ${reason}`;
    return joinSections(discarded, quotedOutput, 'Start again from the code as it was shown.');
  }

  async function check(reply: Reply): Promise<string | undefined> {
    if (isDeclined(reply)) return undefined;
    const applied = applyReply(reply, task, keepsDraft ? patch : []);
    if (typeof applied === 'string') {
      task.onInvalidEdits?.(applied, reply);
      return askAgain({ reason: applied }, 'That reply was discarded.');
    }
    patch = applied;
    const objection = await task.check(patch, reply);
    return objection && askAgain(objection, 'Your files are kept. Send only what must change.');
  }

  const outcome = await runAgent(
    { maxTries: DEFAULT_MAX_TRIES, ...task, priority: 'reserved', check },
    session,
  );
  if (outcome.kind === 'failed') return outcome;
  if (outcome.kind === 'objected') return { kind: 'refused', reason: lastReason };
  const { reply } = outcome;
  return isDeclined(reply) ? { kind: 'declined', reply } : { kind: 'accepted', reply, patch };
}

/** Returns the draft with the reply applied, in the order of the task's paths, or the problem. */
function applyReply(reply: PatchReply, task: EditableFiles, draft: Patch): Patch | string {
  const { existing, plannedPaths } = task;
  const paths = plannedPaths ?? existing.map(({ path }) => path);
  const { files = [] } = reply;
  const edits = reply.edits.map(({ path = paths[0] ?? '', ...edit }) => ({
    ...edit,
    path: plannedPaths || paths.includes(path) ? path : path.replace(/^[.ab]?\//, ''),
  }));
  const problem = validateReply({ edits, files }, paths, task);
  if (problem) return problem;

  const patch: FilePatch[] = [];
  for (const path of paths) {
    const before = existing.find((file) => file.path === path);
    const earlier = draft.find(({ after }) => after.path === path)?.after ?? before;
    const content = files
      .findLast((file) => file.path === path)
      ?.content.replace(/(?<=[^\n])$/, '\n');
    const current = content === undefined ? earlier : newSource(path, content);
    const after = editFile(path, current, edits, task);
    if (typeof after === 'string') return after;
    if (after && after.text !== before?.text) patch.push({ before, after });
  }
  return plannedPaths || patch.length > 0 ? patch : 'The edits change nothing.';
}

function validateReply(
  { edits, files }: Required<PatchReply>,
  paths: readonly string[],
  { existing, plannedPaths }: EditableFiles,
): string | undefined {
  const stray = [...files, ...edits].find(({ path = '' }) => !paths.includes(path));
  if (stray && plannedPaths) return `${stray.path} is not in the plan.`;
  if (stray) return `It edits ${stray.path}. Edit only ${paths.join(', ')}.`;
  if (files.some(({ content }) => content.includes(REDACTED))) {
    return 'It writes a redacted secret into the code.';
  }
  const replaced = existing.find(({ path }) => files.some((file) => file.path === path));
  return replaced && `${replaced.path} exists, so change it by edits.`;
}

function editFile(
  path: string,
  file: SourceFile | undefined,
  edits: PatchReply['edits'],
  { plannedPaths }: EditableFiles,
): SourceFile | string | undefined {
  const own = edits.filter((edit) => edit.path === path);
  if (!file) return own.length > 0 ? `${path} does not exist yet, so give it whole.` : undefined;
  const edited = applyEdits(file, own);
  if (edited.kind !== 'failed') return edited.file;
  return plannedPaths ? `${path}: ${edited.problem}` : edited.problem;
}
