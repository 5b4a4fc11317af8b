import { isTestFile } from '../../core/paths/file-roles.js';
import type { LineRange } from '../../core/text/lines.js';
import { blameFailures, type FailureGroup } from '../blame/blame-failures.js';
import type { BrokenTest } from '../blame/broken-test.js';
import { RELEVANCE, rankSuspects, type SuspectEdit } from '../blame/rank-suspects.js';
import { overlayOf } from '../test-writing/test-file.js';
import type { TestedProject, TestRunOptions } from '../tested-project.js';
import type { Regression } from './regression-reason.js';

/** Differences that have one cause, and the location of that cause. */
export interface RegressionGroup extends LineRange {
  readonly path: string;
  /** The fewest edits of the change that should fix the first difference if they are reverted. */
  readonly breaking: readonly SuspectEdit[];
  readonly differences: readonly [Regression, ...Regression[]];
}

/** Finds the edit behind each difference, as for a failing test. Each group keeps their order. */
export async function blameDifferences(
  project: TestedProject,
  all: readonly Regression[],
): Promise<RegressionGroup[]> {
  // Reverting the whole of a new route would not show which of its lines is wrong.
  const inNewRoutes = all.filter(({ reason }) => reason === 'new-route');
  const differences = all.filter((it) => !inNewRoutes.includes(it));
  const located = inNewRoutes.map((it): RegressionGroup => {
    const { path, line } = it.difference;
    return { path, line, endLine: line, breaking: [], differences: [it] };
  });
  return [...(await blameByReverting(project, differences)), ...located];
}

async function blameByReverting(
  project: TestedProject,
  differences: readonly Regression[],
): Promise<RegressionGroup[]> {
  const tests = differences.map(
    ({ test, failure }): BrokenTest => ({
      id: test.path,
      failure,
      passesOnBase: true,
      needsSuite: false,
    }),
  );
  // A variant uses the tests' helpers and fixtures, so an edit of one of those may be the cause.
  const usesFixtures = differences.some(({ difference }) => difference.variantOf);
  const sole = await blameSoleEdit(project, tests, usesFixtures);
  const groups = sole ? [sole] : await blameFailures(withTestFiles(project, differences), tests);

  return groups.flatMap((group) => {
    const ids = new Set(group.tests.map(({ id }) => id));
    const [first, ...others] = differences.filter(({ test }) => ids.has(test.path));
    const isByTests =
      group.breaking.length > 0 && group.breaking.every(({ path }) => isTestFile(path));
    if (!first || (first.difference.variantOf && isByTests)) return [];
    const { suspect } = group;
    const own = { ...first.difference, endLine: first.difference.line };
    const { path, line, endLine } = suspect?.edit && !isTestFile(suspect.path) ? suspect : own;
    return { path, line, endLine, breaking: group.breaking, differences: [first, ...others] };
  });
}

/** If the change has only one edit, that is the cause, and no test needs to run. */
async function blameSoleEdit(
  project: TestedProject,
  tests: readonly BrokenTest[],
  usesFixtures: boolean,
): Promise<FailureGroup | undefined> {
  const [test, ...others] = tests;
  if (!test) return undefined;
  const edits = await rankSuspects(project.change, test.failure, new Map());
  const hasTests = (path: string) => project.suite.results.some((it) => it.path === path);
  const [edit, ...rest] = edits.filter(
    ({ path }) => !isTestFile(path) || (usesFixtures && !hasTests(path)),
  );
  if (!edit || edit.parts || rest.length > 0) return undefined;
  // With no coverage, only a traceback knows the line better than the comparison does.
  const suspect = edit.relevance >= RELEVANCE.inTraceback ? edit : undefined;
  return { suspect, breaking: [edit], tests: [test, ...others] };
}

/** The project, with the differences' test files added to every run. */
function withTestFiles(project: TestedProject, differences: readonly Regression[]): TestedProject {
  const files = differences.flatMap(({ test }) => overlayOf(test));
  const withTests = (request: TestRunOptions): TestRunOptions => ({
    ...request,
    overlay: [...(request.overlay ?? []), ...files],
  });
  return {
    ...project,
    run: (request, priority) => project.run(withTests(request), priority),
    repeat: (request, times, priority) => project.repeat(withTests(request), times, priority),
  };
}
