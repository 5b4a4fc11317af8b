import type { Skipped } from '../../core/records/report.js';
import { sumCounts } from '../../core/sum-counts.js';
import { findWeakTests, type WeakTestResults } from '../../prove/mutants/find-weak-tests.js';
import { openPartResults } from '../../prove/reuse/part-results.js';
import { catchAbortedRun } from '../aborted-run.js';
import { COMMAND_STAGES, type Job } from '../job.js';
import type { TestResults } from '../testing/test-projects.js';

/** More would be a list of chores, and each costs a search for its missing test. */
const MAX_UNNOTICED = 3;
const NOT_ISOLATED =
  'No mutants were tried. The tests can reach files or servers outside the sandbox, which broken code could harm.';

/** Adds the changed lines that the tests run without checking, and the tests that they lack. */
export async function mutateChange(job: Job, testResults: TestResults): Promise<TestResults> {
  const { command, change, config, budget, redactor, stopwatch } = job;
  const seconds = config['mutation-seconds'];
  if (!COMMAND_STAGES[command].writesTests || !change.base || seconds === 0) return testResults;

  const measured = testResults.byProject.flatMap(({ testedProject: project, compare }) =>
    project?.code.some(({ path }) => project.suite.coverage.has(path)) ? { project, compare } : [],
  );
  const isolated = measured.filter(({ project }) => project.isIsolated);
  const skipped: Skipped[] = [];
  if (isolated.length < measured.length) {
    skipped.push({ stage: 'mutate', reason: NOT_ISOLATED, incomplete: false });
  }

  const deadline = performance.now() + seconds * 1000;
  const results: WeakTestResults[] = [];
  for (const [index, each] of isolated.entries()) {
    const work = stopwatch.time('mutate', async () =>
      findWeakTests({
        ...each,
        results: await openPartResults(job.resultCache, each.project),
        known: testResults.findings,
        milliseconds: (deadline - performance.now()) / (isolated.length - index),
        maxUnnoticed: MAX_UNNOTICED - results.flatMap(({ findings }) => findings).length,
        writesTests: config.compare !== 'off',
        maxInputs: job.maxCompareInputs,
        budget,
        redactor,
      }),
    );
    await catchAbortedRun<unknown>(
      'mutate',
      work.then((result) => results.push(result)),
      (gaps) => skipped.push(...gaps),
    );
  }
  return {
    ...testResults,
    findings: [...testResults.findings, ...results.flatMap(({ findings }) => findings)],
    missingTests: results.flatMap(({ tests }) => tests),
    mutants: sumCounts(results.map(({ counts }) => counts)),
    skipped: [...testResults.skipped, ...skipped],
  };
}
