import { isCheckFinding } from '../../core/ports/checks.js';
import type { TestRun } from '../../core/ports/tests.js';
import type { Finding } from '../../core/records/finding.js';
import { type Patch, patchWrites } from '../../core/records/patch.js';
import { listSome } from '../../core/text/format.js';
import { newSource, type SourceFile } from '../../core/text/source.js';
import { failureOf, outcomeOf, showsBug } from '../../prove/test-outcomes.js';
import {
  REQUIRED_RUNS,
  type TestedProject,
  type TestRunOptions,
} from '../../prove/tested-project.js';
import { type Refusal, rejected } from '../refusal.js';

/** A proof is run six times. Any further tests of a finding must pass in the whole suite. */
const MAX_PROOF_TESTS = 32;

/** The tests that show a proven finding. */
export interface Proof {
  readonly tests: readonly string[];
  /** The tests' file, if CodeCraft generated it. */
  readonly file?: SourceFile;
  /** Set if the tests fail only after other tests have run, so that the whole suite must run. */
  readonly needsSuite?: boolean;
}

export function proofOf({ evidence, rule }: Finding): Proof | undefined {
  if (evidence.kind !== 'proven' || isCheckFinding({ rule })) return undefined;
  if (evidence.testPath === undefined) {
    return { tests: [evidence.test, ...(evidence.alsoFailing ?? [])].slice(0, MAX_PROOF_TESTS) };
  }
  return { tests: [evidence.testPath], file: newSource(evidence.testPath, evidence.test) };
}

/** Says what the proof's runs showed. `patchName` is what the sentence calls the patch. */
export function describeProof({ tests }: Proof, patchName: string): string {
  return `${listSome(tests, 1)} failed ${REQUIRED_RUNS} times before ${patchName}, and passed ${REQUIRED_RUNS} times after it.`;
}

export function withProofFile(patch: Patch, proof: Proof | undefined): Patch {
  return proof?.file ? [...patch, { after: proof.file }] : patch;
}

export function runProof(
  project: TestedProject,
  patch: Patch,
  proof: Proof,
  { times = REQUIRED_RUNS, ...request }: TestRunOptions & { readonly times?: number },
): Promise<TestRun[]> {
  const overlay = patchWrites(withProofFile(patch, proof));
  const select = proof.needsSuite ? undefined : proof.tests;
  return project.repeat({ ...request, overlay, select }, times);
}

export function passesIn(run: TestRun, { tests }: Proof): boolean {
  return tests.every((id) => outcomeOf(run, id) === 'passed');
}

export function showsBugIn(run: TestRun, { tests, file }: Proof): boolean {
  const failures = tests.flatMap((id) => failureOf(run, id) ?? []);
  return failures.some((failure) => showsBug(failure, file?.path));
}

/** Most wrong patches fail at once, so one run comes before the repeats. */
export async function checkProofPasses(
  project: TestedProject,
  patch: Patch,
  proof: Proof,
): Promise<Refusal | undefined> {
  const first = refuseUnlessPassing(await runProof(project, patch, proof, { times: 1 }), proof);
  if (first) return first;
  // A test that will be committed must also pass with the files that its last run left behind.
  const keepFiles = proof.file !== undefined;
  const repeats = await runProof(project, patch, proof, { times: REQUIRED_RUNS - 1, keepFiles });
  return refuseUnlessPassing(repeats, proof);
}

/** An undefined name counts as a failure here, since that is how a missing feature fails. */
export async function checkProofFails(
  project: TestedProject,
  proof: Proof,
): Promise<Refusal | undefined> {
  const runs = await runProof(project, [], proof, {});
  const fails = runs.every((run) => proof.tests.some((id) => outcomeOf(run, id) === 'failed'));
  if (fails) return undefined;
  return rejected(`${listSome(proof.tests, 1)} can pass without the change, so it shows nothing.`);
}

function refuseUnlessPassing(runs: readonly TestRun[], { tests }: Proof): Refusal | undefined {
  for (const run of runs) {
    const id = tests.find((each) => outcomeOf(run, each) !== 'passed');
    if (id) return rejected(`${id} still does not pass.`, failureOf(run, id)?.output);
  }
  return undefined;
}
