import type { BudgetPriority } from '../../agent/budget.js';
import type { TestRun } from '../../core/ports/tests.js';
import type { FileWrite, Hunk } from '../../core/records/change.js';
import { type FilePatch, patchWrites } from '../../core/records/patch.js';
import { sliceLines, withLines } from '../../core/text/line-diff.js';
import { contains, splitLines } from '../../core/text/lines.js';
import type { TestedProject } from '../tested-project.js';
import type { SuspectEdit } from './rank-suspects.js';
import { runRevertedSuite } from './reverted-suite.js';

/** The file writes that revert these edits on the head. */
export async function revertEdits(
  project: Pick<TestedProject, 'baseOverlay'>,
  suspects: readonly SuspectEdit[],
): Promise<FileWrite[]> {
  const wholeFiles = suspects.filter(({ edit }) => !edit?.file.base).map(({ path }) => path);
  const writes = (await project.baseOverlay()).filter(({ path }) => wholeFiles.includes(path));
  return [...writes, ...patchWrites(revertHunks(suspects))];
}

/** Reverts the edits in files that both sides have. All other bytes stay as the head has them. */
export function revertHunks(suspects: readonly SuspectEdit[]): Required<FilePatch>[] {
  const edits = distinctEdits(suspects).flatMap(({ edit }) => edit ?? []);
  return [...new Set(edits.map(({ file }) => file))].flatMap((file) => {
    if (!file.base) return [];
    const baseLines = splitLines(file.base.text);
    const hunks = edits.filter((edit) => edit.file === file).map(({ hunk }) => hunk);
    let lines = splitLines(file.head.text);
    // Last hunk first. A removal starts on the same head line as the edit after it.
    hunks.sort((a, b) => b.head.line - a.head.line || b.base.line - a.base.line);
    for (const { base, head } of hunks) {
      const before = lines.slice(0, head.line - 1);
      lines = [...before, ...sliceLines(baseLines, base), ...lines.slice(head.endLine)];
    }
    return { before: file.head, after: withLines(file.head, lines) };
  });
}

/** Drops edits that repeat or lie within another, as those found for several tests may. */
export function distinctEdits(suspects: readonly SuspectEdit[]): SuspectEdit[] {
  let kept: SuspectEdit[] = [];
  for (const suspect of suspects) {
    if (kept.some((other) => isPartOf(suspect, other))) continue;
    kept = [...kept.filter((other) => !isPartOf(other, suspect)), suspect];
  }
  return kept;
}

export function isPartOf(inner: SuspectEdit, outer: SuspectEdit): boolean {
  if (inner.path !== outer.path) return false;
  return !inner.edit || !outer.edit || containsHunk(outer.edit.hunk, inner.edit.hunk);
}

/** Widens an edit to the whole hunk that git shows. */
export function wholeHunkOf(suspect: SuspectEdit): SuspectEdit {
  const { edit } = suspect;
  const hunk = edit?.file.hunks.find((whole) => containsHunk(whole, edit.hunk));
  return edit && hunk ? { ...suspect, edit: { ...edit, hunk } } : suspect;
}

function containsHunk(outer: Hunk, inner: Hunk): boolean {
  return contains(outer.base, inner.base) && contains(outer.head, inner.head);
}

/** Runs tests with these edits reverted. Returns undefined once its runs are used up. */
export type RevertRunner = (reverted: readonly SuspectEdit[]) => Promise<TestRun | undefined>;

const MAX_REVERT_RUNS = 24;

/** A suite that did not fit has used the ordinary time, and no fix will need the reserve. */
export function blamePriority({ suite }: TestedProject): BudgetPriority {
  return suite.ending === 'timed-out' ? 'reserved' : 'ordinary';
}

export function createRevertRunner(
  project: TestedProject,
  select?: readonly string[],
): RevertRunner {
  const runs = new Map<string, TestRun>();
  return async (reverted) => {
    const key = JSON.stringify(reverted.map(({ path, edit }) => [path, edit?.hunk]));
    if (!runs.has(key) && runs.size < MAX_REVERT_RUNS) {
      const overlay = await revertEdits(project, reverted);
      const priority = blamePriority(project);
      const work = select
        ? project.run({ overlay, select }, priority)
        : runRevertedSuite(project, overlay, priority);
      runs.set(key, await work);
    }
    return runs.get(key);
  };
}
