import type { TestRun } from '../../core/ports/tests.js';
import { type Patch, patchWrites } from '../../core/records/patch.js';
import { count, listSome } from '../../core/text/format.js';
import type { SuspectEdit } from '../../prove/blame/rank-suspects.js';
import { revertEdits } from '../../prove/blame/revert-edits.js';
import { runRevertedSuite } from '../../prove/blame/reverted-suite.js';
import { fileOf, idsWith, outcomeOf, without } from '../../prove/test-outcomes.js';
import type { TestedProject } from '../../prove/tested-project.js';
import type { ProjectGate } from '../context.js';
import { emptyStack } from '../patch-stack.js';
import { type Refusal, rejected, unverified } from '../refusal.js';
import { compareSuites } from '../test-runs/compare-suites.js';
import { type Proof, withProofFile } from '../test-runs/proof-tests.js';

const STILL_FAILS = rejected("The finding's tests still fail.");

/** A patch that reverts the part of the change which causes a proven finding. */
export interface RevertSubmission {
  readonly kind: 'revert';
  readonly gate: ProjectGate;
  readonly patch: Patch;
  readonly proof: Proof;
  /** The parts of the change that cause any of the findings. */
  readonly allCauses: readonly SuspectEdit[];
}

/**
 * Tests the revert alone on the head, as it would be applied. A revert is for the author to decide,
 * so one that clears the finding and breaks no test is `unverified`: it is only ever suggested.
 */
export async function checkRevert(submission: RevertSubmission): Promise<Refusal> {
  const { gate, patch, proof, allCauses } = submission;
  const overlay = patchWrites(withProofFile(patch, proof));
  const { project, select } = narrowIfUnfinished(gate.project, proof);
  const suite = await (select
    ? project.run({ overlay, select })
    : runRevertedSuite(project, overlay));
  const fixed = passing(suite, proof.tests);
  if (fixed.length === 0) return STILL_FAILS;

  const comparison = await compareSuites(project, emptyStack(gate), suite);
  if (comparison.refusal) return comparison.refusal;
  const failing = without(idsWith(suite, 'failed'), [...gate.flaky, ...comparison.flaky]);
  // A test that the bug kept from starting may need the very lines that are reverted.
  const newlyFailing = without(failing, idsWith(project.suite, 'failed'));
  if (newlyFailing.length > 0) return rejected(`It breaks ${listSome(newlyFailing)}.`);

  const unfixed = without(proof.tests, fixed);
  if (unfixed.length > 0) {
    // The proof's other tests may keep failing only because of another finding's cause.
    const run = await project.run({
      overlay: await revertEdits(project, allCauses),
      select: unfixed,
    });
    if (passing(run, unfixed).length < unfixed.length) return STILL_FAILS;
  }

  const subject = proof.file ? "the finding's test" : listSome(fixed, 1);
  const passed = count(idsWith(suite, 'passed').length, 'test');
  const flaky = without(idsWith(suite, 'failed'), failing);
  const ran = select
    ? `The whole suite does not fit in the time budget, so only ${listSome(select)}`
    : 'The whole suite';
  const sentences = [
    'It only undoes this part of the change, which is for its author to decide.',
    `${ran} ran once with it: ${passed} passed, including ${subject}.`,
    failing.length > 0 && `Failing with or without it: ${listSome(failing)}.`,
    flaky.length > 0 && `Left out as flaky: ${listSome(flaky)}.`,
  ];
  return unverified(sentences.filter(Boolean).join(' '));
}

/** If the suite did not fit, the finding's test files and the change's own stand in for it. */
function narrowIfUnfinished(project: TestedProject, proof: Proof) {
  const { suite, change } = project;
  if (suite.ending !== 'timed-out') return { project };
  const ran = new Set(suite.results.map(({ path }) => path));
  const files = new Set([
    ...proof.tests.map(fileOf),
    ...change.touchedPaths.filter((it) => ran.has(it)),
  ]);
  const results = suite.results.filter(({ path }) => files.has(path));
  return { project: { ...project, suite: { ...suite, results } }, select: [...files] };
}

function passing(run: TestRun, ids: readonly string[]): string[] {
  return ids.filter((id) => outcomeOf(run, id) === 'passed');
}
