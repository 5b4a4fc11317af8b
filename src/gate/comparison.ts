import { isPython } from '../core/paths/file-roles.js';
import type { TestRun } from '../core/ports/tests.js';
import { type Patch, patchWrites } from '../core/records/patch.js';
import { count } from '../core/text/words.js';
import { type Lab, REPEATS } from '../prove/lab.js';
import { failureOf, idsWith, lostTests, outcomeOf, without } from '../prove/outcomes.js';
import { type Refusal, rejected, type Stack, suiteOf, treeOf, unverified } from './stack.js';

export interface Comparison {
  readonly refusal?: Refusal;
  /** Tests that were found to fail now and then without the patch. */
  readonly flaky: readonly string[];
}

/** Runs one whole suite on the stack. It must lose nothing that it had on the stack `below`. */
export async function testLayers(stack: Stack, lab: Lab, below: Stack): Promise<Stack | Refusal> {
  const { layers } = stack;
  const own = layers.filter(({ witnesses }) => witnesses[0] === lab);
  const tests = own.flatMap((layer) => layer.tests);
  const edited = treeOf(own)
    .filter(({ before, after }) => before || !tests.includes(after.path))
    .map(({ after }) => after)
    .filter(({ path }) => lab.runner.vouchesFor(path));
  const run = await lab.run({
    overlay: patchWrites(treeOf(layers)),
    coverage: [...new Set([...lab.code, ...edited].map(({ path }) => path))],
  });
  const { refusal, flaky } = await compareSuites(lab, below, run);
  if (refusal) return refusal;

  const mustPass = own
    .filter((layer) => !below.layers.includes(layer))
    .flatMap(({ tests }) => tests);
  const red = mustPass.find((id) => outcomeOf(run, id) !== 'passed');
  if (red) {
    const output = failureOf(run, red)?.output;
    return rejected(`${red} does not pass as part of the whole suite.`, output);
  }
  const suites = new Map(stack.suites).set(lab, { run, layers });
  return { layers, suites, flaky: [...stack.flaky, ...flaky] };
}

/** A test that we commit may leave state behind, which shows only in the tests that follow it. */
export async function checkRunningFirst(
  lab: Lab,
  stack: Stack,
  testPath: string,
): Promise<Refusal | undefined> {
  const usual = suiteOf(stack, lab);
  if (!isPython(testPath) || usual.results[0]?.path === testPath) return undefined;
  const run = await lab.run({ overlay: patchWrites(treeOf(stack.layers)), first: testPath });
  const [disturbed] = without(lostTests(usual, run), stack.flaky);
  return disturbed ? unverified(`Its new test breaks ${disturbed} if it runs first.`) : undefined;
}

/** Compares the suite's run with a patch, test by test, with its run on the stack below. */
export async function compareSuites(lab: Lab, below: Stack, after: TestRun): Promise<Comparison> {
  if (after.ending !== 'finished') {
    return { flaky: [], refusal: rejected('With it, the suite stops early.', after.output) };
  }
  const harmed = without(harmedTests(suiteOf(below, lab), after), below.flaky);
  const failing = harmed.filter((id) => outcomeOf(after, id) === 'failed');
  const flaky = await flakyAmong(lab, treeOf(below.layers), failing);
  const [first, ...others] = without(harmed, flaky);
  if (first === undefined) return { flaky };

  const failure = failureOf(after, first);
  const more = others.length > 0 ? ` and ${count(others.length, 'other test')}` : '';
  const reason = failure ? `It breaks ${first}${more}.` : `With it, ${first}${more} no longer ran.`;
  return { flaky, refusal: rejected(reason, failure?.output) };
}

function harmedTests(before: TestRun, after: TestRun): string[] {
  const didNotRun = (run: TestRun, id: string): boolean =>
    ['skipped', 'absent'].includes(outcomeOf(run, id));
  // A red test that is skipped, or no longer collected, would leave the suite green.
  const silenced = idsWith(before, 'failed').filter(
    // A build gives a result only while it fails.
    (id) => didNotRun(after, id) && failureOf(before, id)?.kind !== 'build',
  );
  const newlyRed = idsWith(after, 'failed').filter((id) => didNotRun(before, id));
  return [...lostTests(before, after), ...silenced, ...newlyRed];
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
