import type { ScriptRepair } from '../../core/records/script.js';
import type { ProjectGate } from '../context.js';
import type { FileEdit } from '../fix-target.js';
import { checkScriptEdit } from '../static/script-rules.js';
import { prepareStandalonePatch } from './standalone-patch.js';

export const SCRIPT_FIX_ID = 'script';

export interface ScriptEdit extends Pick<ScriptRepair, 'by' | 'description'> {
  readonly edit: FileEdit;
}

/** The edits, in order, that make the failing script at `path` pass. */
export interface ScriptSubmission {
  readonly kind: 'script';
  readonly gate: ProjectGate;
  readonly path: string;
  readonly steps: readonly ScriptEdit[];
}

export function prepareScript({ gate, path, steps }: ScriptSubmission) {
  return prepareStandalonePatch(
    {
      id: SCRIPT_FIX_ID,
      title: `Repair ${path}`,
      summary: steps.map(({ description }) => description).join(' '),
      patch: combineEdits(steps),
      proof: { tests: [path] },
      // A rule's edit adds no statement but an import, so only a model's must be shown to run.
      mustRun: combineEdits(steps, 'model'),
      checkScope: (edit) => checkSteps(edit, steps),
    },
    gate,
  );
}

/** Each step is compared with the version before it, so no change can hide between two steps. */
async function checkSteps(whole: FileEdit, steps: readonly ScriptEdit[]) {
  let { before } = whole;
  for (const { by, edit } of steps) {
    if (edit.after.path !== whole.after.path) continue;
    const violation = await checkScriptEdit({ before, after: edit.after }, by);
    if (violation) return violation;
    before = edit.after;
  }
  return undefined;
}

/** One edit for each file. With `since`, each starts at that author's first edit of the file. */
export function combineEdits(steps: readonly ScriptEdit[], since?: ScriptEdit['by']): FileEdit[] {
  const edits = new Map<string, FileEdit>();
  for (const { by, edit } of steps) {
    const earlier = edits.get(edit.after.path);
    if (earlier || !since || by === since) {
      edits.set(edit.after.path, { before: earlier?.before ?? edit.before, after: edit.after });
    }
  }
  return [...edits.values()];
}
