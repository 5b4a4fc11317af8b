import type { TestRun } from '../core/ports/tests.js';
import type { Finding } from '../core/records/finding.js';
import { type Patch, patchWrites } from '../core/records/patch.js';
import { newSource, type SourceFile } from '../core/text/source.js';
import { type Experiment, type Lab, REPEATS } from '../prove/lab.js';
import { failureOf, outcomeOf, showsBug } from '../prove/outcomes.js';
import { type Refusal, rejected } from './stack.js';

/** The tests that show a proven finding. */
export interface Proof {
  readonly tests: readonly string[];
  /** Their file, if we wrote it. */
  readonly file?: SourceFile;
  /** They fail only after what other tests leave behind. */
  readonly needsSuite?: boolean;
}

export function proofOf({ evidence }: Finding): Proof | undefined {
  if (evidence.kind !== 'proven') return undefined;
  if (evidence.testPath === undefined) {
    return { tests: [evidence.test, ...(evidence.alsoFailing ?? [])] };
  }
  return { tests: [evidence.testPath], file: newSource(evidence.testPath, evidence.test) };
}

/** The patch, and the proof's own file if we wrote one. */
export function withProofFile(patch: Patch, proof: Proof | undefined): Patch {
  return proof?.file ? [...patch, { after: proof.file }] : patch;
}

export function runProof(
  lab: Lab,
  tree: Patch,
  proof: Proof,
  { times = REPEATS, ...experiment }: Experiment & { readonly times?: number },
): Promise<TestRun[]> {
  const overlay = patchWrites(withProofFile(tree, proof));
  const select = proof.needsSuite ? undefined : proof.tests;
  return lab.repeat({ ...experiment, overlay, select }, times);
}

export function passesIn(run: TestRun, { tests }: Proof): boolean {
  return tests.every((id) => outcomeOf(run, id) === 'passed');
}

export function showsBugIn(run: TestRun, { tests, file }: Proof): boolean {
  const failures = tests.flatMap((id) => failureOf(run, id) ?? []);
  return failures.some((failure) => showsBug(failure, file?.path));
}

/** Most wrong patches fail at once, so one run comes before the repeats. */
export async function checkProof(
  lab: Lab,
  tree: Patch,
  proof: Proof,
): Promise<Refusal | undefined> {
  const first = refusalOf(await runProof(lab, tree, proof, { times: 1 }), proof);
  if (first) return first;
  // A test that we are about to commit must also pass among the files that it left behind.
  const keepFiles = proof.file !== undefined;
  return refusalOf(await runProof(lab, tree, proof, { times: REPEATS - 1, keepFiles }), proof);
}

function refusalOf(runs: readonly TestRun[], { tests }: Proof): Refusal | undefined {
  for (const run of runs) {
    const id = tests.find((each) => outcomeOf(run, each) !== 'passed');
    if (id) return rejected(`${id} still does not pass.`, failureOf(run, id)?.output);
  }
  return undefined;
}
