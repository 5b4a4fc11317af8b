import { type Change, readSource } from '../core/records/change.js';
import type { FilePatch, Patch } from '../core/records/patch.js';
import { canEncode, type SourceFile } from '../core/text/source.js';
import { editsDoctest } from '../gate/evasion.js';
import { definesTests, isProtected } from '../gate/protection.js';
import { newFindings } from '../gate/rescan.js';
import type { GateOptions } from '../gate/stack.js';
import type { Suspect } from '../prove/suspects.js';
import { undoHunks } from '../prove/undo.js';

/** The patch that takes these pieces out of the head, if a diff can say it and it is fit to offer. */
export async function undoPatch(
  pieces: readonly Suspect[],
  gate: GateOptions,
): Promise<Patch | undefined> {
  const patch: FilePatch[] = undoHunks(pieces).filter(
    ({ before, after }) => before.text !== after.text,
  );
  for (const { path } of pieces.filter(({ edit }) => !edit?.file.base)) {
    const after = await deletedFile(gate.lab.change, path);
    if (!after) return undefined;
    patch.push({ after });
  }
  for (const file of patch) {
    if (!(await isFitToOffer(file, gate))) return undefined;
  }
  return patch.length > 0 ? patch : undefined;
}

/** Bringing back a file that was renamed would leave two of it. */
async function deletedFile(change: Change, path: string): Promise<SourceFile | undefined> {
  const isRenamed = change.files.some(({ base }) => base?.path === path);
  if (!change.base || isRenamed || (await change.head.read(path))) return undefined;
  const file = await readSource(change.base, path);
  // A plain diff cannot make an empty file, or an executable one.
  return file?.text && file.mode === '100644' ? file : undefined;
}

/** Taking back a test hides a fault, and the old lines may have had a worse one. */
async function isFitToOffer(
  { before, after }: FilePatch,
  { lab, rescan }: GateOptions,
): Promise<boolean> {
  const edit = { before: before ?? { ...after, text: '' }, after };
  if (isProtected(after.path) || editsDoctest(edit) || !canEncode(after, after.text)) return false;
  if (await definesTests(edit.before, lab)) return false;
  return (await newFindings(rescan, edit)).length === 0;
}
