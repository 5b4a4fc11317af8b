import type { Sandbox } from '../../core/ports/sandbox.js';
import { readChangedFile } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import type { GeneratedTest, Skipped } from '../../core/records/report.js';
import type {
  ChangedLineCounts,
  MutantCounts,
  ProjectTests,
} from '../../core/records/test-counts.js';
import { sumCounts } from '../../core/sum-counts.js';
import { countChangedLines } from '../../prove/changed-line-coverage.js';
import { sumComparisons } from '../../prove/compare/summary.js';
import { shareBudget } from '../../prove/share-budget.js';
import { idsWith } from '../../prove/test-outcomes.js';
import { ownerOf } from '../../toolchains/discovery/ownership.js';
import { installProject } from '../../toolchains/install.js';
import type { Job } from '../job.js';
import { withoutRepeatedErrors } from './check-project.js';
import { planTests, type TestPlan } from './plan-tests.js';
import {
  NO_OBSERVATIONS,
  type ProjectTestResults,
  type TestObservations,
  testProject,
  testsNotRun,
} from './test-one-project.js';
import {
  findTestsAmong,
  reportTestsWithoutRunner,
  testsInChangedLanguages,
} from './unrun-tests.js';

/** The combined results of testing the affected projects. */
export interface TestResults extends TestObservations {
  /** All of the repository's projects. */
  readonly projects: readonly Project[];
  /** The results of each affected project, with dependencies before the projects that use them. */
  readonly byProject: readonly ProjectTestResults[];
  readonly counts: readonly ProjectTests[];
  readonly sandboxed: boolean;
  readonly changedLines?: ChangedLineCounts;
  readonly mutants?: MutantCounts;
  /** The tests that notice mutants which the suite does not. */
  readonly missingTests?: readonly GeneratedTest[];
}

export const NO_TEST_RESULTS: TestResults = {
  ...NO_OBSERVATIONS,
  projects: [],
  byProject: [],
  counts: [],
  sandboxed: false,
};

/** Starts the tests, and passes their results to `use` while the projects are still installed. */
export async function withTestResults<Result>(
  job: Job,
  plan: TestPlan,
  use: (testResults: TestResults | Promise<TestResults>) => Promise<Result>,
): Promise<Result> {
  if (plan.whyNone) {
    const tests = await testsOutsideProjects(job, plan);
    return use({ ...NO_TEST_RESULTS, ...testsNotRun('install', plan.whyNone, false, tests) });
  }
  if (plan.isOnlyComments) {
    const reason = 'Only comments and docs changed, which no test can notice.';
    return use({ ...NO_TEST_RESULTS, ...testsNotRun('install', reason, false) });
  }
  if (plan.affected.length === 0) return use(NO_TEST_RESULTS);

  const opening = await job.openSandbox();
  if (opening.kind !== 'ready') {
    return use({ ...NO_TEST_RESULTS, ...testsNotRun('install', opening.reason, true) });
  }
  try {
    return await use(testProjects(job, opening.sandbox, plan));
  } finally {
    await opening.sandbox.dispose();
  }
}

/** Treats these paths as the change, which decides the projects to test and their coverage. */
export async function withTestResultsForFiles<Result>(
  job: Job,
  touchedPaths: readonly string[],
  use: (narrowed: Job, testResults: TestResults) => Promise<Result>,
): Promise<Result> {
  const present = new Set(await job.change.head.paths());
  const existing = touchedPaths.filter((path) => present.has(path));
  const files = await Promise.all(existing.map((path) => readChangedFile(job.change, path)));
  const narrowed = { ...job, change: { ...job.change, files, touchedPaths } };
  const plan = await planTests(narrowed);
  return withTestResults(narrowed, plan, async (running) => use(narrowed, await running));
}

/** With no project at all, every test file counts, since any may cover the change. */
function testsOutsideProjects({ change }: Job, { projects }: TestPlan): Promise<string[]> {
  if (projects.length === 0) return findTestsAmong(change, () => true);
  return testsInChangedLanguages(change, (path) => !ownerOf(projects, path));
}

async function testProjects(job: Job, sandbox: Sandbox, plan: TestPlan): Promise<TestResults> {
  const { projects, affected } = plan;
  await installWorkspaces(job, sandbox, plan);
  const ordered = await sortSmallestFirst(job, plan);
  const results = await shareBudget(job.budget, ordered, async (project, budget) => {
    const session = job.session && { ...job.session, budget };
    const result = await testProject({ ...job, budget, session }, sandbox, { project, projects });
    // The share was for this stage only, and later stages run the project's tests too.
    return { ...result, testedProject: result.testedProject?.withBudget(job.budget) };
  });
  const byProject = affected.flatMap((project) => results.filter((it) => it.project === project));
  const tested = byProject.flatMap(({ testedProject }) => testedProject ?? []);
  const needsNames = projects.some(({ folder }) => folder !== '') || projects.length > 1;
  return {
    findings: withoutRepeatedErrors(byProject.flatMap(({ findings }) => findings)),
    reverts: new Map(byProject.toReversed().flatMap(({ reverts }) => [...reverts])),
    behaviourChanges: byProject.flatMap(({ behaviourChanges }) => behaviourChanges),
    comparison: sumComparisons(byProject.map(({ comparison }) => comparison)),
    checks: byProject.flatMap(({ checks = [] }) => checks),
    alreadyFailing: byProject.flatMap(({ alreadyFailing }) => alreadyFailing),
    failingLikeOld: byProject.flatMap(({ failingLikeOld }) => failingLikeOld),
    flaky: byProject.flatMap(({ flaky }) => flaky),
    noLongerRun: byProject.flatMap(({ noLongerRun }) => noLongerRun),
    skipped: [
      ...byProject.flatMap((each) => (needsNames ? prefixWithProjectName(each) : each.skipped)),
      ...(await reportTestsWithoutRunner(job.change, await testsOutsideProjects(job, plan))),
    ],
    projects,
    byProject,
    counts: byProject.map(countTests),
    changedLines: sumCounts(await Promise.all(tested.map(countChangedLines))),
    sandboxed: sandbox.confined && tested.length > 0,
  };
}

/** A Node workspace has one install, which runs first so that no member's budget pays for it. */
async function installWorkspaces(job: Job, sandbox: Sandbox, { projects, affected }: TestPlan) {
  const members = affected.filter(
    ({ kind, workspace }) => kind === 'node' && workspace !== undefined,
  );
  if (members.length < 2) return;
  const request = { ...job.installContext, head: job.change.head, sandbox, projects };
  await job.stopwatch.time('install', async () => {
    for (const project of members) {
      await installProject({ ...request, project, timeoutMs: job.budget.remainingMs() });
    }
  });
}

/** Small projects run first, so that the budget they do not use goes to the large ones. */
async function sortSmallestFirst({ change }: Job, plan: TestPlan): Promise<readonly Project[]> {
  const { projects, affected } = plan;
  if (affected.length === 1) return affected;
  const sizes = new Map<Project | undefined, number>();
  for (const path of await change.head.paths()) {
    const owner = ownerOf(projects, path);
    sizes.set(owner, (sizes.get(owner) ?? 0) + 1);
  }
  return affected.toSorted((a, b) => (sizes.get(a) ?? 0) - (sizes.get(b) ?? 0));
}

function prefixWithProjectName({ name, skipped }: ProjectTestResults): Skipped[] {
  return skipped.map((entry) => ({ ...entry, reason: `In \`${name}\`: ${entry.reason}` }));
}

function countTests({ name, testedProject }: ProjectTestResults): ProjectTests {
  const countOf = (outcome: 'passed' | 'failed' | 'skipped'): number =>
    testedProject ? idsWith(testedProject.suite, outcome).length : 0;
  return {
    name,
    runner: testedProject?.runner.description,
    passed: countOf('passed'),
    failed: countOf('failed'),
    skipped: countOf('skipped'),
  };
}
