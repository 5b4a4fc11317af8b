import type { Finding } from '../../core/records/finding.js';
import { mergeProven } from '../../prove/compare/prove-regressions.js';
import { type BehaviourResults, proveUnintended } from '../../prove/compare/report-differences.js';
import { catchAbortedRun } from '../aborted-run.js';
import { codeAccessOf, type Job } from '../job.js';
import type { TestResults } from '../testing/test-projects.js';
import { createTools } from './model-review.js';

/** Has a model judge the behaviour changes. It runs after the reviewers, to see their claims. */
export async function judgeBehaviour(
  job: Job,
  inspected: readonly Finding[],
  testResults: TestResults,
): Promise<TestResults> {
  const { session, redactor, stopwatch } = job;
  const claims = inspected.filter(({ evidence }) => evidence.kind === 'reviewed');
  let results = testResults;
  for (const {
    testedProject: project,
    rows = [],
    behaviourChanges,
    ...known
  } of testResults.byProject) {
    if (!session || !project || rows.length === 0) continue;
    const context = {
      change: project.change,
      claims,
      access: codeAccessOf(job),
      session,
      tools: createTools(job, [project], 'reserved'),
    };
    const work = stopwatch.time('judge', () =>
      proveUnintended({ project, known, redactor }, rows, context),
    );
    const judged = await catchAbortedRun<BehaviourResults>('compare', work, (skipped) => ({
      findings: [],
      reverts: new Map(),
      rows,
      behaviourChanges,
      skipped,
    }));
    results = {
      ...results,
      ...mergeProven(results, judged),
      behaviourChanges: [
        ...results.behaviourChanges.filter((row) => !behaviourChanges.includes(row)),
        ...judged.behaviourChanges,
      ],
      duplicateVerdicts: new Map([
        ...(results.duplicateVerdicts ?? []),
        ...(judged.duplicateVerdicts ?? []),
      ]),
      skipped: [...results.skipped, ...judged.skipped],
    };
  }
  return results;
}
