import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestRun } from '../../core/ports/tests.js';
import { estimateTestCoverage } from '../probes/run-probes.js';
import { fileOf, isSameFailure, withoutParams } from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import type { BrokenTest } from './broken-test.js';
import { type FailureCause, findCause, isImplicated, revertEffectOn } from './find-cause.js';
import { RELEVANCE, rankSuspects, type SuspectEdit } from './rank-suspects.js';
import { createRevertRunner, distinctEdits } from './revert-edits.js';

/** After this many causes, failures are located by their tracebacks alone, with no test runs. */
const MAX_TRACED_CAUSES = 8;

/** Tests that fail for the same cause. The cause was traced from the first test. */
export interface FailureGroup extends FailureCause {
  readonly tests: readonly [BrokenTest, ...BrokenTest[]];
}

/** Finds the changed line behind each failure, so that one cause makes one finding. */
export async function blameFailures(
  project: TestedProject,
  tests: readonly BrokenTest[],
): Promise<FailureGroup[]> {
  const groups = new Map<string, FailureGroup>();
  // Regressions go first, because their cause can be traced with certainty.
  let [test, ...others] = tests.toSorted((a, b) => Number(b.passesOnBase) - Number(a.passesOnBase));
  for (let traced = 0; test; traced += 1) {
    const mayTrace = traced < MAX_TRACED_CAUSES;
    let group = mayTrace ? await catchOutOfTime(traceCause(project, test, others)) : undefined;
    if (!group || group instanceof OutOfTime) group = await guessCause(project, test, others);

    const key = group.suspect ? `${group.suspect.path}:${group.suspect.line}` : test.id;
    const known = groups.get(key);
    groups.set(key, known ? mergeGroups(known, group) : group);
    const explained = new Set(group.tests);
    [test, ...others] = others.filter((other) => !explained.has(other));
  }
  return [...groups.values()];
}

function mergeGroups(first: FailureGroup, second: FailureGroup): FailureGroup {
  const breaking = distinctEdits([...first.breaking, ...second.breaking]);
  return { ...first, breaking, tests: [...first.tests, ...second.tests] };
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
  if (project.runner.measuresCoverage) {
    const paths = project.code.map(({ path }) => path);
    const { coverage } = await project.run({ select: [test.id], coverage: paths }, 'ordinary');
    if (coverage.size > 0) return coverage;
  }
  // Reverting finds a regression's cause without coverage, in no more runs than probes take.
  return test.passesOnBase ? new Map() : estimateTestCoverage(project, test.id);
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
