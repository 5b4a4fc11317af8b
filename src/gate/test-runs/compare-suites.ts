import { isPython } from '../../core/paths/file-roles.js';
import type { TestRun } from '../../core/ports/tests.js';
import { type Patch, patchWrites } from '../../core/records/patch.js';
import { listSome } from '../../core/text/format.js';
import {
  failureOf,
  fileOf,
  idsWith,
  noLongerPassing,
  outcomeOf,
  without,
  withoutParams,
} from '../../prove/test-outcomes.js';
import { REQUIRED_RUNS, type TestedProject } from '../../prove/tested-project.js';
import { combinePatches, lastSuiteRun, type PatchStack } from '../patch-stack.js';
import { type Refusal, rejected, unverified } from '../refusal.js';

const MAX_NAMED_TESTS = 5;

export interface SuiteComparison {
  /** The tests that the refusal is about. */
  readonly broken?: readonly string[];
  readonly refusal?: Refusal;
  /** Tests that were found to fail now and then without the patch. */
  readonly flaky: readonly string[];
}

/** Runs one project's suite with the stack. No test may do worse than with the stack `below`. */
export async function testStack(
  stack: PatchStack,
  project: TestedProject,
  below: PatchStack,
): Promise<PatchStack | Refusal> {
  const { patches } = stack;
  const own = patches.filter(({ projects }) => projects[0].id === project.id);
  const tests = own.flatMap((stacked) => stacked.requiredTests);
  const edited = combinePatches(own)
    .filter(({ before, after }) => before || !tests.includes(after.path))
    .map(({ after }) => after)
    .filter(({ path }) => project.runner.canCheck(path));
  const run = await project.run({
    overlay: patchWrites(combinePatches(patches)),
    coverage: [...new Set([...project.code, ...edited].map(({ path }) => path))],
  });
  const { refusal, flaky, broken = [] } = await compareSuites(project, below, run);
  if (refusal) {
    const patch = combinePatches(patches);
    const { requiredTests: newTests = [], findingId } = patches.at(-1) ?? {};
    const withoutNewTests = patch.filter(
      ({ before, after }) => before || !newTests.includes(after.path),
    );
    // A project may have a test of its own layout, such as one test file for each source file.
    const isByNewFile =
      findingId !== undefined &&
      withoutNewTests.length < patch.length &&
      (await allPass(project, withoutNewTests, broken));
    if (isByNewFile) return { ...refusal, cause: 'new-test-file' };
    return (await refuseForEditedTests(project, patch, broken)) ?? refusal;
  }

  const mustPass = own
    .filter((stacked) => !below.patches.includes(stacked))
    .flatMap(({ requiredTests }) => requiredTests);
  const notPassing = mustPass.find((id) => outcomeOf(run, id) !== 'passed');
  if (notPassing) {
    const output = failureOf(run, notPassing)?.output;
    return rejected(`${notPassing} does not pass as part of the whole suite.`, output);
  }
  const suites = new Map(stack.suites).set(project.id, { run, patches });
  return { patches, suites, flaky: [...stack.flaky, ...flaky] };
}

/** Runs a new Python test first, since any state that it leaves shows only in later tests. */
export async function checkTestIsolation(
  project: TestedProject,
  stack: PatchStack,
  testPath: string,
): Promise<Refusal | undefined> {
  const usual = lastSuiteRun(stack, project);
  if (!isPython(testPath) || usual.results[0]?.path === testPath) return undefined;
  const run = await project.run({
    overlay: patchWrites(combinePatches(stack.patches)),
    first: testPath,
  });
  const [disturbed] = without(noLongerPassing(usual, run), stack.flaky);
  return disturbed ? unverified(`Its new test breaks ${disturbed} if it runs first.`) : undefined;
}

/** Compares the suite's run with a patch, test by test, with its run on the stack below. */
export async function compareSuites(
  project: TestedProject,
  below: PatchStack,
  after: TestRun,
): Promise<SuiteComparison> {
  if (after.ending !== 'finished') {
    return { flaky: [], refusal: rejected('With it, the suite stops early.', after.output) };
  }
  const regressed = without(regressedTests(lastSuiteRun(below, project), after), below.flaky);
  const failing = regressed.filter((id) => outcomeOf(after, id) === 'failed');
  const flaky = await findFlakyTests(project, combinePatches(below.patches), failing);
  const [first, ...others] = without(regressed, flaky);
  if (first === undefined) return { flaky };

  const failure = failureOf(after, first);
  const named = listSome([first, ...others], MAX_NAMED_TESTS);
  const reason = failure ? `It breaks ${named}.` : `With it, ${named} no longer ran.`;
  return { flaky, refusal: rejected(reason, failure?.output), broken: [first, ...others] };
}

/** An author may adapt a test to the bug. The right fix then passes only that test's old version. */
async function refuseForEditedTests(
  project: TestedProject,
  patch: Patch,
  broken: readonly string[],
): Promise<Refusal | undefined> {
  const paths = new Set(broken.map(fileOf));
  const oldTests = project.change.files.flatMap(({ path, base }) =>
    paths.has(path) && base?.path === path ? { after: base } : [],
  );
  const select = [...new Set(broken.map(withoutParams))];
  if (oldTests.length === 0 || !(await allPass(project, [...patch, ...oldTests], select)))
    return undefined;
  const edited = select.filter((id) => oldTests.some(({ after }) => after.path === fileOf(id)));
  return unverified(
    `With it, ${listSome(edited)} passes only as it was before this change, whose edit of that test may expect the bug. That is for its author to decide.`,
  );
}

async function allPass(
  project: TestedProject,
  patch: Patch,
  select: readonly string[],
): Promise<boolean> {
  if (select.length === 0) return false;
  const run = await project.run({ overlay: patchWrites(patch), select });
  // A subtest may exist only for the file that made it fail.
  const isGone = (id: string): boolean =>
    [project.suite, run].every((each) => outcomeOf(each, id) === 'absent');
  return (
    !select.every(isGone) && select.every((id) => outcomeOf(run, id) === 'passed' || isGone(id))
  );
}

function regressedTests(before: TestRun, after: TestRun): string[] {
  const didNotRun = (run: TestRun, id: string): boolean =>
    ['skipped', 'absent'].includes(outcomeOf(run, id));
  // A failing test that is now skipped, or no longer collected, would let the suite pass.
  const silenced = idsWith(before, 'failed').filter(
    // A build has a result only while it fails, so its absence means that it was fixed.
    (id) => didNotRun(after, id) && failureOf(before, id)?.kind !== 'build',
  );
  const newlyFailing = idsWith(after, 'failed').filter((id) => didNotRun(before, id));
  return [...noLongerPassing(before, after), ...silenced, ...newlyFailing];
}

/** A test is flaky if it both passes and fails in one setting, and not if it always fails alone. */
async function findFlakyTests(
  project: TestedProject,
  patch: Patch,
  ids: readonly string[],
): Promise<string[]> {
  if (ids.length === 0) return [];
  const runs = await project.repeat({ overlay: patchWrites(patch), select: ids }, REQUIRED_RUNS);
  return ids.filter((id) => {
    const outcomes = runs.map((run) => outcomeOf(run, id));
    return outcomes.includes('passed') && outcomes.includes('failed');
  });
}
