import type { Hunk } from '../../core/records/change.js';
import { patchWrites } from '../../core/records/patch.js';
import { sliceLines, withLines } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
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
 * A fix may reach anywhere that it needs to, and nowhere else: without each distant hunk, a test
 * must fail. So text that talks a model into a further edit cannot get that edit pushed.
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
  for (const distant of hunks) {
    const patch = [...combinePatches(stack.patches), { after: withoutHunk(distant) }];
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

function withoutHunk({ edit: { before, after }, hunk: { base, head } }: DistantHunk): SourceFile {
  const old = sliceLines(splitLines(before.text), base);
  return withLines(
    after,
    splitLines(after.text).toSpliced(head.line - 1, head.endLine - head.line + 1, ...old),
  );
}
