import type { AgentSession } from '../../agent/session.js';
import { readSource, type Snapshot } from '../../core/records/change.js';
import { patchWrites } from '../../core/records/patch.js';
import type { ScriptRepair } from '../../core/records/script.js';
import type { SourceFile } from '../../core/text/source.js';
import { isProtected } from '../../gate/protection.js';
import type { FileEdit } from '../../gate/target.js';
import type { Execute, Execution } from '../../toolchains/python/script/script.js';
import { askDebugger } from './debugger.js';
import { mendByRule } from './mend.js';

const MOST_REPAIRS = 3;

const NO_MODEL =
  'No rule repairs this failure, and there is no model. Set GEMINI_API_KEY, GROQ_API_KEY or OPENAI_API_KEY for that.';
const MISSING_PACKAGE =
  "A repair installs nothing. If that is a package, add it to the project's dependencies.";

export interface Patient {
  readonly path: string;
  readonly head: Snapshot;
  readonly execute: Execute;
  readonly session?: AgentSession;
}

export interface Step extends ScriptRepair {
  readonly edit: FileEdit;
}

export interface Treatment {
  readonly steps: readonly Step[];
  /** Why it still fails. */
  readonly reason?: string;
  readonly isModelDown?: true;
}

/** Repairs and runs again until the script passes. Each round tries the rules before the model. */
export async function treat(patient: Patient, first: Execution): Promise<Treatment> {
  const { execute, session } = patient;
  const steps: Step[] = [];
  const runWith = (edit: FileEdit) => execute(patchWrites([...steps.map((it) => it.edit), edit]));
  let last = first;

  while (last.run.failure) {
    if (steps.length === MOST_REPAIRS) {
      return { steps, reason: `It still fails after ${MOST_REPAIRS} repairs, which is the limit.` };
    }
    const { file, line } = await placeOf(last, steps, patient);
    const mend = last.crash && (await mendByRule({ crash: last.crash, file, line }));
    const mended = mend && (await runWith({ before: file, after: mend.after }));
    if (mend && mended && hasMovedOn(last, mended)) {
      const { after, description } = mend;
      steps.push({ by: 'rule', description, edit: { before: file, after }, run: mended.run });
      last = mended;
      continue;
    }

    if (!session)
      return { steps, reason: last.run.failure.kind === 'import' ? MISSING_PACKAGE : NO_MODEL };
    const advice = await askDebugger(file, last.run, session);
    if (advice.kind === 'none')
      return { steps, reason: advice.reason, isModelDown: advice.isModelDown };
    const edit = { before: file, after: advice.after };
    last = await runWith(edit);
    steps.push({ by: 'model', description: advice.description, edit, run: last.run });
  }
  return { steps };
}

/** The innermost frame that a repair may edit, in its file as the repairs have left it. */
async function placeOf(
  { crash }: Execution,
  steps: readonly Step[],
  { head, path: script }: Patient,
): Promise<{ file: SourceFile; line: number }> {
  const frames = [{ path: script, line: 1 }, ...(crash?.frames ?? [])];
  for (const { path, line } of frames.reverse()) {
    const repaired = steps.findLast(({ edit }) => edit.after.path === path)?.edit.after;
    const file = repaired ?? (await readSource(head, path));
    if (file && (path === script || !isProtected(path))) return { file, line };
  }
  throw new Error(`${script} is not text.`);
}

/** A rule that trades one complaint about a line for the same again has guessed wrong. */
function hasMovedOn({ run: before }: Execution, { run: after }: Execution): boolean {
  return (
    after.failure?.message !== before.failure?.message ||
    after.failure?.line !== before.failure?.line
  );
}

/** Each file's first and last version, from this step on. */
export function netEdits(steps: readonly Step[], from: (step: Step) => boolean): FileEdit[] {
  const edits = new Map<string, FileEdit>();
  for (const step of steps) {
    const { before, after } = step.edit;
    const earlier = edits.get(after.path);
    if (earlier || from(step)) edits.set(after.path, { before: earlier?.before ?? before, after });
  }
  return [...edits.values()];
}
