import { groupBy } from '../../core/group-by.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestRun } from '../../core/ports/tests.js';
import { readSource } from '../../core/records/change.js';
import { estimateTestCoverage } from '../probes/run-probes.js';
import { causeOf, failureOf, fileOf, isSameFailure, withoutParams } from '../test-outcomes.js';
import { definitionNameOf, overlayOf, withOnlyTest } from '../test-writing/test-file.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import type { BrokenTest } from './broken-test.js';
import { type FailureCause, findCause, isImplicated, revertEffectOn } from './find-cause.js';
import { RELEVANCE, rankSuspects, type SuspectEdit } from './rank-suspects.js';
import { blamePriority, createRevertRunner, distinctEdits } from './revert-edits.js';

/** After this many causes, failures are located by their tracebacks alone, with no test runs. */
const MAX_TRACED_CAUSES = 8;
/** Beyond this share of the tests, the whole suite runs, since a suggested revert needs that too. */
const MUCH_OF_SUITE = 0.25;

/** Tests that fail for the same cause. The cause was traced from the first test. */
export interface FailureGroup extends FailureCause {
  readonly tests: readonly [BrokenTest, ...BrokenTest[]];
}

/**
 * Finds the changed line behind each failure, so that one cause makes one finding. An `unsampled`
 * failure, which was never repeated, can only join the group of one that was.
 */
export async function blameFailures(
  project: TestedProject,
  tests: readonly BrokenTest[],
  unsampled: readonly BrokenTest[] = [],
): Promise<FailureGroup[]> {
  const groups: FailureGroup[] = [];
  // Regressions go first, because their cause can be traced with certainty.
  let [test, ...others] = tests.toSorted((a, b) => Number(b.passesOnBase) - Number(a.passesOnBase));
  let waiting = unsampled;
  while (test) {
    const mayTrace = groups.length < MAX_TRACED_CAUSES;
    let group = mayTrace ? await catchOutOfTime(traceCause(project, test, others)) : undefined;
    if (!group || group instanceof OutOfTime) group = await guessCause(project, test, others);
    group = {
      ...group,
      tests: [...group.tests, ...(await findAlsoBroken(project, group, waiting))],
    };

    groups.push(group);
    const explained = new Set(group.tests);
    [test, ...others] = others.filter((other) => !explained.has(other));
    waiting = waiting.filter((other) => !explained.has(other));
  }
  return mergeGroups(groups);
}

/** Joins the groups that blame the same line. */
export function mergeGroups(groups: readonly FailureGroup[]): FailureGroup[] {
  const placeOf = ({ suspect, tests }: FailureGroup): string =>
    suspect ? `${suspect.path}:${suspect.line}` : tests[0].id;
  return [...groupBy(groups, placeOf).values()].map(([first, ...others]) => ({
    ...first,
    breaking: distinctEdits([first, ...others].flatMap(({ breaking }) => breaking)),
    tests: [...first.tests, ...others.flatMap(({ tests }) => tests)],
  }));
}

/** The unsampled tests that the group's revert fixes or, with no such run, that have its error. */
async function findAlsoBroken(
  project: TestedProject,
  { breaking, tests }: FailureGroup,
  unsampled: readonly BrokenTest[],
): Promise<BrokenTest[]> {
  if (unsampled.length === 0) return [];
  const { ending, results } = project.suite;
  const isMuchOfSuite = ending === 'finished' && unsampled.length > results.length * MUCH_OF_SUITE;
  const select = isMuchOfSuite || tests[0].needsSuite ? undefined : unsampled.map(({ id }) => id);
  const run =
    breaking.length > 0 && (await catchOutOfTime(createRevertRunner(project, select)(breaking)));
  if (run && !(run instanceof OutOfTime)) {
    return unsampled.filter((test) => revertEffectOn(test, run) === 'fixes');
  }
  const causes = new Set(tests.map(({ failure }) => causeOf(failure)));
  return unsampled.filter(({ failure }) => causes.has(causeOf(failure)));
}

/** Blames without running tests. With no suspect, a file's failures make a single finding. */
async function guessCause(
  project: TestedProject,
  test: BrokenTest,
  others: readonly BrokenTest[],
): Promise<FailureGroup> {
  const suspects = await rankSuspects(project.change, test.failure, new Map());
  const isSole = test.passesOnBase && suspects.length === 1;
  const suspect = suspects.find((each) => isSole || isImplicated(each, test));
  const together = others.filter((other) =>
    suspect ? looksRelated(test, other) : fileOf(other.id) === fileOf(test.id),
  );
  return { suspect, breaking: [], tests: [test, ...together] };
}

async function traceCause(
  project: TestedProject,
  test: BrokenTest,
  others: readonly BrokenTest[],
): Promise<FailureGroup> {
  const coverage = await coverageOf(project, test);
  const suspects = await rankSuspects(project.change, test.failure, coverage);
  const cause = project.change.base
    ? await findCause(project, test, suspects)
    : causeWithNoBase(test, suspects);
  return { ...cause, tests: [test, ...(await findSameCause(project, test, cause, others))] };
}

function causeWithNoBase(test: BrokenTest, suspects: readonly SuspectEdit[]): FailureCause {
  const suspect = suspects.find((each) => isImplicated(each, test));
  // The suspect is cleared if it was called and returned, and other project code then raised.
  const failsElsewhere =
    suspect && suspect.relevance < RELEVANCE.inTraceback && lastProjectFrame(test);
  return { suspect: failsElsewhere ? undefined : suspect, breaking: [] };
}

async function findSameCause(
  project: TestedProject,
  test: BrokenTest,
  { suspect, breaking }: FailureCause,
  others: readonly BrokenTest[],
): Promise<BrokenTest[]> {
  // A test that fails only in the whole suite passes alone after any revert, which proves nothing.
  const comparable = others.filter((other) => test.needsSuite || !other.needsSuite);
  if (breaking.length === 0 || comparable.length === 0) {
    return others.filter((other) => looksRelated(test, other));
  }
  const select = test.needsSuite ? undefined : comparable.map(({ id }) => id);
  const runReverted = createRevertRunner(project, select);
  const run = await runReverted(breaking);
  // The first test may hit two faults. A test that hits only the second has its own cause.
  const rest = breaking.filter(({ unit }) => unit !== suspect?.unit);
  const runWithSuspect = rest.length > 0 ? await runReverted(rest) : undefined;

  return comparable.filter((other) => {
    const effect = revertEffectOn(other, run);
    if (effect === 'fixes') return revertEffectOn(other, runWithSuspect) !== 'fixes';
    // A new test may need what the faulty lines were meant to do, so no revert can fix it.
    if (effect === 'alters' && !other.passesOnBase) return true;
    return looksRelated(test, other) && isSameFailure(test.failure, other.failure);
  });
}

async function coverageOf(project: TestedProject, test: BrokenTest): Promise<TestRun['coverage']> {
  if (test.failure.kind === 'build') return new Map();
  const [hunk, ...others] = project.code.flatMap(({ hunks }) => hunks);
  const isOneLine = others.length === 0 && hunk?.head.line === hunk?.head.endLine;
  if (test.needsSuite || !hunk || (isOneLine && test.passesOnBase)) return project.suite.coverage;
  const measured = project.runner.measuresCoverage && (await measureAlone(project, test.id));
  if (measured) return measured;
  // Reverting finds a regression's cause without coverage, in no more runs than probes take.
  return test.passesOnBase ? new Map() : estimateTestCoverage(project, test.id);
}

async function measureAlone(project: TestedProject, id: string) {
  const file = await readSource(project.change.head, fileOf(id));
  const alone = file && (await withOnlyTest(file, definitionNameOf(id)));
  if (file && !alone) return undefined;
  const overlay = alone && alone !== file ? overlayOf(alone) : [];
  const request = { overlay, select: [id], coverage: project.code.map(({ path }) => path) };
  const run = await project.run(request, blamePriority(project));
  // Without its neighbours, a test may not fail.
  return run.coverage.size > 0 && (overlay.length === 0 || failureOf(run, id))
    ? run.coverage
    : undefined;
}

/** Whether two failures end on the same line of the project, or are cases of one test. */
function looksRelated(a: BrokenTest, b: BrokenTest): boolean {
  const signatureOf = (test: BrokenTest): string =>
    lastProjectFrame(test) ?? withoutParams(test.id);
  return signatureOf(a) === signatureOf(b);
}

function lastProjectFrame({ failure }: BrokenTest): string | undefined {
  const frame = failure.frames.findLast(({ path }) => !isTestFile(path));
  return frame && `${frame.path}:${frame.line}`;
}
