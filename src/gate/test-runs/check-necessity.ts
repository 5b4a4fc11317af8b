import { groupBy } from '../../core/group-by.js';
import type { Hunk } from '../../core/records/change.js';
import { type Patch, patchWrites } from '../../core/records/patch.js';
import { sliceLines, withLines } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';
import { noLongerPassing, without } from '../../prove/test-outcomes.js';
import type { TestedProject } from '../../prove/tested-project.js';
import type { FileEdit } from '../fix-target.js';
import { combinePatches, lastSuiteRun, type PatchStack } from '../patch-stack.js';
import { type Refusal, rejected } from '../refusal.js';
import { type Proof, passesIn, runProof } from './proof-tests.js';

/** Each may take a run of the whole suite. */
export const MAX_DISTANT_HUNKS = 6;

export interface DistantHunk {
  readonly edit: FileEdit;
  readonly hunk: Hunk;
}

/**
 * Away from the finding and the change, a fix may edit only what it needs: without each such hunk, a
 * test must fail. Hunks may need only each other, so a file's hunks, and all, are left out together too.
 */
export async function checkNecessity(
  hunks: readonly DistantHunk[],
  {
    project,
    proof,
    stack,
  }: { readonly project: TestedProject; readonly proof?: Proof; readonly stack: PatchStack },
): Promise<Refusal | undefined> {
  const whole = lastSuiteRun(stack, project);
  const groups = [
    ...hunks.map((each) => [each]),
    ...groupBy(hunks, ({ edit }) => edit).values(),
    hunks,
  ];
  const distinct = new Map(
    groups.map((group) => [group.map((each) => hunks.indexOf(each)).join(), group]),
  );
  for (const group of distinct.values()) {
    const [distant] = group;
    if (!distant) continue;
    const patch = [...combinePatches(stack.patches), ...withoutHunks(group)];
    const overlay = patchWrites(patch);
    const failsProof =
      proof &&
      !proof.needsSuite &&
      !(await runProof(project, patch, proof, { times: 1 })).every((run) => passesIn(run, proof));
    if (failsProof) continue;
    if (without(noLongerPassing(whole, await project.run({ overlay })), stack.flaky).length > 0)
      continue;
    const place = `${distant.edit.after.path}:${distant.hunk.base.line}`;
    return rejected(
      `It edits ${place}, which is far from the finding, and the tests pass without that edit.`,
    );
  }
  return undefined;
}

function withoutHunks(hunks: readonly DistantHunk[]): Patch {
  return [...groupBy(hunks, ({ edit }) => edit)].map(([{ before, after }, own]) => {
    const lines = splitLines(after.text);
    for (const {
      hunk: { base, head },
    } of own.toReversed()) {
      lines.splice(
        head.line - 1,
        head.endLine - head.line + 1,
        ...sliceLines(splitLines(before.text), base),
      );
    }
    return { after: withLines(after, lines) };
  });
}
