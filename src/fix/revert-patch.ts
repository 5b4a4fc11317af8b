import { type Change, readSource } from '../core/records/change.js';
import type { FilePatch, Patch } from '../core/records/patch.js';
import { canEncode, type SourceFile } from '../core/text/source.js';
import type { ProjectGate } from '../gate/context.js';
import { editsDoctest } from '../gate/static/detect-cheating.js';
import { definesTests, isProtected } from '../gate/static/protected-files.js';
import { newFindings } from '../gate/static/rescan.js';
import type { Suspect } from '../prove/suspects.js';
import { undoHunks } from '../prove/undo.js';

/** The patch that reverts these parts of the change, if a diff can express it and it is safe. */
export async function buildRevertPatch(
  parts: readonly Suspect[],
  gate: ProjectGate,
): Promise<Patch | undefined> {
  const patch: FilePatch[] = undoHunks(parts).filter(
    ({ before, after }) => before.text !== after.text,
  );
  for (const { path } of parts.filter(({ edit }) => !edit?.file.base)) {
    const after = await readDeletedFile(gate.project.change, path);
    if (!after) return undefined;
    patch.push({ after });
  }
  for (const file of patch) {
    if (!(await isSafeToRevert(file, gate))) return undefined;
  }
  return patch.length > 0 ? patch : undefined;
}

/** Returns nothing for a renamed file, since restoring it would leave two copies. */
async function readDeletedFile(change: Change, path: string): Promise<SourceFile | undefined> {
  const isRenamed = change.files.some(({ base }) => base?.path === path);
  if (!change.base || isRenamed || (await change.head.read(path))) return undefined;
  const file = await readSource(change.base, path);
  // A plain diff cannot make an empty file, or an executable one.
  return file?.text && file.mode === '100644' ? file : undefined;
}

/** Reverting a test would hide a bug, and the old lines may have had a worse finding. */
async function isSafeToRevert(
  { before, after }: FilePatch,
  { project, rescan }: ProjectGate,
): Promise<boolean> {
  const edit = { before: before ?? { ...after, text: '' }, after };
  if (isProtected(after.path) || editsDoctest(edit) || !canEncode(after, after.text)) return false;
  if (await definesTests(edit.before, project)) return false;
  return (await newFindings(rescan, edit)).length === 0;
}
