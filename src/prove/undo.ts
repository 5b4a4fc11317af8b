import type { FileWrite } from '../core/change.js';
import { splitLines } from '../core/lines.js';
import { sliceLines, withLines } from '../core/rewrite.js';
import { encodeSource } from '../core/source.js';
import type { TestRun } from '../core/tests.js';
import type { Lab } from './lab.js';
import type { Suspect } from './suspects.js';

/** The writes that take these pieces out of the head. */
export async function undo(lab: Lab, suspects: readonly Suspect[]): Promise<FileWrite[]> {
  const edits = suspects.flatMap(({ edit }) => edit ?? []);
  const wholeFiles = suspects.filter(({ edit }) => !edit?.file.base).map(({ path }) => path);
  const writes = (await lab.baseOverlay()).filter(({ path }) => wholeFiles.includes(path));

  for (const file of new Set(edits.map((edit) => edit.file))) {
    if (!file.base) continue;
    const baseLines = splitLines(file.base.text);
    const hunks = edits.filter((edit) => edit.file === file).map(({ hunk }) => hunk);
    let lines = splitLines(file.head.text);
    for (const { base, head } of hunks.sort((a, b) => b.head.line - a.head.line)) {
      const before = lines.slice(0, head.line - 1);
      lines = [...before, ...sliceLines(baseLines, base), ...lines.slice(head.endLine)];
    }
    writes.push({ path: file.path, state: encodeSource(withLines(file.head, lines)) });
  }
  return writes;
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
