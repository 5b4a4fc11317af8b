import type { TestRun } from '../core/ports/tests.js';
import type { FileWrite, Hunk } from '../core/records/change.js';
import { type FilePatch, patchWrites } from '../core/records/patch.js';
import { contains, splitLines } from '../core/text/lines.js';
import { sliceLines, withLines } from '../core/text/rewrite.js';
import type { Lab } from './lab.js';
import type { Suspect } from './suspects.js';

/** The writes that take these pieces out of the head. */
export async function undo(lab: Lab, suspects: readonly Suspect[]): Promise<FileWrite[]> {
  const wholeFiles = suspects.filter(({ edit }) => !edit?.file.base).map(({ path }) => path);
  const writes = (await lab.baseOverlay()).filter(({ path }) => wholeFiles.includes(path));
  return [...writes, ...patchWrites(undoHunks(suspects))];
}

/** Each file that both sides have, without these pieces. Its other bytes stay as the head has them. */
export function undoHunks(suspects: readonly Suspect[]): Required<FilePatch>[] {
  const edits = distinctPieces(suspects).flatMap(({ edit }) => edit ?? []);
  return [...new Set(edits.map(({ file }) => file))].flatMap((file) => {
    if (!file.base) return [];
    const baseLines = splitLines(file.base.text);
    const hunks = edits.filter((edit) => edit.file === file).map(({ hunk }) => hunk);
    let lines = splitLines(file.head.text);
    for (const { base, head } of hunks.sort(lastFirst)) {
      const before = lines.slice(0, head.line - 1);
      lines = [...before, ...sliceLines(baseLines, base), ...lines.slice(head.endLine)];
    }
    return { before: file.head, after: withLines(file.head, lines) };
  });
}

/** A removal starts on the same line of the head as the edit after it. */
function lastFirst(a: Hunk, b: Hunk): number {
  return b.head.line - a.head.line || b.base.line - a.base.line;
}

/** The pieces that were found for several tests may repeat, or lie within each other. */
export function distinctPieces(suspects: readonly Suspect[]): Suspect[] {
  let kept: Suspect[] = [];
  for (const suspect of suspects) {
    if (kept.some((other) => isPartOf(suspect, other))) continue;
    kept = [...kept.filter((other) => !isPartOf(other, suspect)), suspect];
  }
  return kept;
}

export function isPartOf(inner: Suspect, outer: Suspect): boolean {
  if (inner.path !== outer.path) return false;
  return !inner.edit || !outer.edit || holds(outer.edit.hunk, inner.edit.hunk);
}

/** The piece, widened to the hunk that git shows. */
export function wholeHunkOf(suspect: Suspect): Suspect {
  const { edit } = suspect;
  const hunk = edit?.file.hunks.find((whole) => holds(whole, edit.hunk));
  return edit && hunk ? { ...suspect, edit: { ...edit, hunk } } : suspect;
}

function holds(outer: Hunk, inner: Hunk): boolean {
  return contains(outer.base, inner.base) && contains(outer.head, inner.head);
}

/** Runs a test without some pieces of the change. It gives nothing once its runs are used up. */
export type Probe = (undone: readonly Suspect[]) => Promise<TestRun | undefined>;

const MAX_PROBES = 24;

export function createProbe(lab: Lab, select: readonly string[] | undefined): Probe {
  const runs = new Map<string, TestRun>();
  return async (undone) => {
    const key = JSON.stringify(undone.map(({ path, edit }) => [path, edit?.hunk]));
    if (!runs.has(key) && runs.size < MAX_PROBES) {
      runs.set(key, await lab.run({ overlay: await undo(lab, undone), select }, 'ordinary'));
    }
    return runs.get(key);
  };
}
