import { isTestFile } from '../../core/paths/file-roles.js';
import type { LineRange } from '../../core/text/lines.js';
import { blameFailures, type FailureGroup } from '../blame/blame-failures.js';
import type { BrokenTest } from '../blame/broken-test.js';
import { RELEVANCE, rankSuspects, type SuspectEdit } from '../blame/rank-suspects.js';
import { overlayOf } from '../test-writing/test-file.js';
import type { TestedProject, TestRunOptions } from '../tested-project.js';
import type { ConfirmedDifference } from './confirm-differences.js';

/** Differences that have one cause, and the location of that cause. */
export interface BlamedDifferences<Item> extends LineRange {
  readonly path: string;
  /** The fewest pieces of the change that should fix the first difference if they are reverted. */
  readonly breaking: readonly SuspectEdit[];
  readonly differences: readonly [Item, ...Item[]];
}

/** Finds the edit behind each difference, as for a failing test. Each group keeps their order. */
export async function blameDifferences<Item extends ConfirmedDifference>(
  project: TestedProject,
  differences: readonly Item[],
): Promise<BlamedDifferences<Item>[]> {
  const tests = differences.map(
    ({ test, failure }): BrokenTest => ({
      id: test.path,
      failure,
      passesOnBase: true,
      needsSuite: false,
    }),
  );
  const sole = await soleCulprit(project, tests);
  const culprits = sole ? [sole] : await blameFailures(withTestFiles(project, differences), tests);

  return culprits.flatMap((culprit) => {
    const ids = new Set(culprit.tests.map(({ id }) => id));
    const [first, ...others] = differences.filter(({ test }) => ids.has(test.path));
    if (!first) return [];
    const { suspect } = culprit;
    const own = { ...first.difference, endLine: first.difference.line };
    const { path, line, endLine } = suspect?.edit && !isTestFile(suspect.path) ? suspect : own;
    return { path, line, endLine, breaking: culprit.breaking, differences: [first, ...others] };
  });
}

/** If the change has only one piece, that is the cause, and no test needs to run. */
async function soleCulprit(
  project: TestedProject,
  tests: readonly BrokenTest[],
): Promise<FailureGroup | undefined> {
  const [test, ...others] = tests;
  if (!test) return undefined;
  const pieces = await rankSuspects(project.change, test.failure, new Map());
  const [piece, ...rest] = pieces.filter(({ path }) => !isTestFile(path));
  if (!piece || piece.parts || rest.length > 0) return undefined;
  // With no coverage, only a traceback knows the line better than the comparison does.
  const suspect = piece.relevance >= RELEVANCE.inTraceback ? piece : undefined;
  return { suspect, breaking: [piece], tests: [test, ...others] };
}

/** The project, with the differences' test files added to every run. */
function withTestFiles(
  project: TestedProject,
  differences: readonly ConfirmedDifference[],
): TestedProject {
  const files = differences.flatMap(({ test }) => overlayOf(test));
  const withTests = (experiment: TestRunOptions): TestRunOptions => ({
    ...experiment,
    overlay: [...(experiment.overlay ?? []), ...files],
  });
  return {
    ...project,
    run: (experiment, priority) => project.run(withTests(experiment), priority),
    repeat: (experiment, times, priority) => project.repeat(withTests(experiment), times, priority),
  };
}
