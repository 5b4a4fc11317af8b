import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestFailure, TestRun } from '../../core/ports/tests.js';
import { type ChangedFile, type FileWrite, readChangedFile } from '../../core/records/change.js';
import type { Difference } from '../../core/records/comparison.js';
import { encodeSource, newSource, type SourceFile } from '../../core/text/source.js';
import { explainByEnvironment } from '../environment/explain-failure.js';
import { errorName, failureOf, fileOf, outcomeOf } from '../test-outcomes.js';
import { overlayOf } from '../test-writing/test-file.js';
import { testFileTopic } from '../test-writing/test-prompts.js';
import { changedCodeOf, REQUIRED_RUNS, type TestedProject } from '../tested-project.js';

const MAX_DIFFERENCES = 40;
/** Few hangs are confirmed, because each run of one takes seconds. */
const MAX_HANGS = 4;
/** Import, setup and warning failures are left out: they happen without the compared call failing. */
const RELEVANT_FAILURES = new Set<TestFailure['kind']>(['assertion', 'exception', 'hang', 'crash']);

interface DifferenceTest {
  readonly difference: Difference;
  readonly file: ChangedFile;
  readonly test: SourceFile;
}

/** A difference whose test, in the project's runner, passed on the side that it pins and not the other. */
export interface ConfirmedDifference extends DifferenceTest {
  readonly failure: TestFailure;
}

/** Turns the head into the base. A renamed module also keeps its new name, which tests import. */
export async function baseOverlayWithRenames(project: TestedProject): Promise<FileWrite[]> {
  const renamed = changedCodeOf(project).flatMap(({ path, base }) =>
    base && base.path !== path ? { path, state: encodeSource(base) } : [],
  );
  const overlay = await project.baseOverlay();
  if (renamed.length === 0) return overlay;
  // New modules are kept, since the rest of a renamed package may have moved without edits.
  const isNewModule = ({ path, state }: FileWrite): boolean =>
    !state && project.runner.canCheck(path) && !isTestFile(path);
  return [...overlay.filter((write) => !isNewModule(write)), ...renamed];
}

/** The base with the head's fixtures and test helpers. Undefined if the change edits none. */
export async function baseOverlayWithNewHelpers(
  project: TestedProject,
): Promise<FileWrite[] | undefined> {
  const overlay = await baseOverlayWithRenames(project);
  const withTests = new Set(project.suite.results.map(({ id }) => fileOf(id)));
  const kept = overlay.filter(({ path }) => !isTestFile(path) || withTests.has(path));
  return kept.length < overlay.length ? kept : undefined;
}

/** Runs the tests of the first differences, all in one run on each side. */
export async function confirmDifferences(
  project: TestedProject,
  differences: readonly Difference[],
): Promise<ConfirmedDifference[]> {
  const hangs = differences.filter(({ kind, pins }) => kind === 'hang' || pins === 'head');
  const surplus = new Set(hangs.slice(MAX_HANGS));
  const chosen = differences.filter((difference) => !surplus.has(difference));
  const candidates = chosen.slice(0, MAX_DIFFERENCES).map(async (difference) => {
    const topic = testFileTopic(difference.path, difference.function);
    const path = project.runner.newTestPath(topic, difference.variantOf?.path);
    // The function may read a changed constant from a file that is itself unchanged.
    const file = await readChangedFile(project.change, difference.path);
    return { difference, file, test: newSource(path, difference.test) };
  });
  const confirmed = await runOnBothSides(project, await Promise.all(candidates));
  const alone = new Set(confirmed.flatMap(({ difference: it }) => (it.followsCall ? [] : it.path)));
  return confirmed.filter(({ difference: it }) => !it.followsCall || !alone.has(it.path));
}

/** Keeps the differences whose tests pass and fail in the same way `REQUIRED_RUNS` times. */
export async function keepConsistent<Item extends ConfirmedDifference>(
  project: TestedProject,
  confirmed: readonly Item[],
): Promise<Item[]> {
  let consistent = [...confirmed];
  for (let round = 1; round < REQUIRED_RUNS; round += 1) {
    const again = await runOnBothSides(project, consistent);
    const errors = new Map(again.map(({ test, failure }) => [test, errorName(failure)]));
    consistent = consistent.filter(({ test, failure }) => errors.get(test) === errorName(failure));
  }
  return consistent;
}

export function idOfDifferenceTest({ test, difference }: Omit<DifferenceTest, 'file'>): string {
  const { variantOf } = difference;
  return variantOf?.testName ? `${test.path}::${variantOf.testName}` : test.path;
}

/** The test of a new route may need other new code, and then cannot run on the base. */
function needsPass({ difference }: DifferenceTest): boolean {
  return difference.kind !== 'new-route';
}

async function runOnBothSides(
  project: TestedProject,
  candidates: readonly DifferenceTest[],
): Promise<ConfirmedDifference[]> {
  if (candidates.length === 0) return [];
  const runOn = (tree: readonly FileWrite[]): Promise<TestRun> =>
    project.run({
      overlay: [...tree, ...candidates.flatMap(({ test }) => overlayOf(test))],
      select: candidates.map(idOfDifferenceTest),
    });
  const base = await runOn(await baseOverlayWithRenames(project));
  const head = await runOn([]);
  const passesIn = (run: TestRun, it: DifferenceTest) =>
    outcomeOf(run, idOfDifferenceTest(it)) === 'passed';
  const mayLackHelper = (it: DifferenceTest) =>
    it.difference.variantOf &&
    needsPass(it) &&
    it.difference.pins === 'base' &&
    !passesIn(base, it);
  const withHelpers = candidates.some(mayLackHelper) && (await baseOverlayWithNewHelpers(project));
  const retried = withHelpers ? await runOn(withHelpers) : base;

  const confirmed: ConfirmedDifference[] = [];
  for (const candidate of candidates) {
    const onBase = mayLackHelper(candidate) ? retried : base;
    const [pinned, other] = candidate.difference.pins === 'base' ? [onBase, head] : [head, base];
    const failure = failureOf(other, idOfDifferenceTest(candidate));
    if (!failure || (needsPass(candidate) && !passesIn(pinned, candidate))) continue;
    // A failure due to the sandbox, such as a missing network, would not happen for the author.
    if (
      RELEVANT_FAILURES.has(failure.kind) &&
      !(await explainByEnvironment(project, failure, true))
    ) {
      confirmed.push({ ...candidate, failure });
    }
  }
  return confirmed;
}
