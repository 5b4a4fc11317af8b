import { linesOf } from '../core/lines.js';
import { type Patch, patchWrites } from '../core/patch.js';
import type { TestRun } from '../core/tests.js';
import { count, listSome } from '../core/words.js';
import { type Lab, REPEATS } from '../prove/lab.js';
import { failureOf, lostTests, outcomeOf, showsBug, without } from '../prove/outcomes.js';
import { hunksOf } from './diff.js';
import type { FileEdit, Proof } from './target.js';

/** Why a patch did not get through. `rejected`: it is wrong. `unverified`: it may be right. */
export interface Refusal {
  readonly kind: 'rejected' | 'unverified';
  readonly reason: string;
  /** What the failing test printed. */
  readonly output?: string;
  /** All that it lacks is a test of some of its lines. */
  readonly unrunLines?: true;
}

/** How a proof's tests fare on a tree, if they fare the same every time. */
export async function proofOutcome(
  lab: Lab,
  tree: Patch,
  { select, file }: Proof,
): Promise<'passes' | 'shows-bug' | Refusal> {
  const overlay = patchWrites(file ? [...tree, { after: file }] : tree);
  const runs = await lab.repeat({ overlay, select }, REPEATS);
  const passes = (run: TestRun): boolean => select.every((id) => outcomeOf(run, id) === 'passed');
  const bugIn = (run: TestRun): boolean =>
    select.flatMap((id) => failureOf(run, id) ?? []).some((each) => showsBug(each, file?.path));

  if (runs.every(passes)) return 'passes';
  if (runs.every(bugIn)) return 'shows-bug';
  const reason =
    'Its test does not fail steadily by an assertion, a hang or an error in the project.';
  return { kind: 'unverified', reason };
}

/** Stops at the first failure, which is what the patch's author needs to see. */
export async function mendsProof(
  lab: Lab,
  tree: Patch,
  proof: Proof,
): Promise<Refusal | undefined> {
  const experiment = { overlay: patchWrites(tree), select: proof.select };
  const first = refusalOf([await lab.run(experiment)], proof.select);
  if (first) return first;
  // A test that we are about to commit must also pass among the files that it left behind.
  const keepFiles = proof.file !== undefined;
  return refusalOf(await lab.repeat({ ...experiment, keepFiles }, REPEATS - 1), proof.select);
}

function refusalOf(runs: readonly TestRun[], ids: readonly string[]): Refusal | undefined {
  for (const run of runs) {
    const id = ids.find((each) => outcomeOf(run, each) !== 'passed');
    if (id === undefined) continue;
    const output = failureOf(run, id)?.output;
    return { kind: 'rejected', reason: `${id} still does not pass.`, output };
  }
  return undefined;
}

export interface Comparison {
  readonly refusal?: Refusal;
  /** Tests that were found to fail now and then without the patch. */
  readonly flaky: readonly string[];
}

/** Compares two runs of the suite test by test. */
export async function compareSuites(
  lab: Lab,
  before: { readonly tree: Patch; readonly run: TestRun },
  after: TestRun,
  knownFlaky: readonly string[],
): Promise<Comparison> {
  const lost = without(lostTests(before.run, after), knownFlaky);
  const failing = lost.filter((id) => outcomeOf(after, id) === 'failed');
  const flaky = await flakyAmong(lab, before.tree, failing);
  const [first, ...others] = without(lost, flaky);
  if (first === undefined) {
    const stopped: Refusal = {
      kind: 'rejected',
      reason: 'The suite stops early.',
      output: after.output,
    };
    return { flaky, refusal: after.ending === 'finished' ? undefined : stopped };
  }

  const failure = failureOf(after, first);
  const more = others.length > 0 ? ` and ${count(others.length, 'other test')}` : '';
  const reason = failure ? `It breaks ${first}${more}.` : `With it, ${first}${more} no longer ran.`;
  return { flaky, refusal: { kind: 'rejected', reason, output: failure?.output } };
}

/** Flaky means both passing and failing in one setting. Failing always, when run alone, is not it. */
async function flakyAmong(lab: Lab, tree: Patch, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const runs = await lab.repeat({ overlay: patchWrites(tree), select: ids }, REPEATS);
  return ids.filter((id) => {
    const outcomes = runs.map((run) => outcomeOf(run, id));
    return outcomes.includes('passed') && outcomes.includes('failed');
  });
}

/** A green suite says nothing of lines that it never ran. */
export function checkCoverage(run: TestRun, edit: FileEdit): Refusal | undefined {
  const { path } = edit.after;
  const { executed = [], missed = [] } = run.coverage.get(path) ?? {};
  if (executed.length === 0) return { kind: 'unverified', reason: `No test imports ${path}.` };

  const written = hunksOf(edit).flatMap(({ head }) => linesOf(head));
  const unrun = written.filter((line) => missed.includes(line));
  if (unrun.length === 0) return undefined;
  const lines = `${unrun.length === 1 ? 'line' : 'lines'} ${listSome(unrun.map(String), 5)}`;
  return {
    kind: 'unverified',
    reason: `No test runs ${lines} of the patched ${path}.`,
    unrunLines: true,
  };
}
