import { createHash } from 'node:crypto';
import type { BudgetPriority } from '../../agent/budget.js';
import { memoizeWeakly } from '../../core/memoize.js';
import type { TestRun, TestRunner } from '../../core/ports/tests.js';
import type { FileWrite } from '../../core/records/change.js';
import type { TestedProject } from '../tested-project.js';

const runsOf = memoizeWeakly((_: TestRunner) => new Map<string, TestRun>());

/**
 * Runs the whole suite with part of the change reverted. The run that shows which tests a line
 * breaks is also the one that checks the suggestion to revert that line, so it is kept.
 */
export async function runRevertedSuite(
  project: TestedProject,
  overlay: readonly FileWrite[],
  priority?: BudgetPriority,
): Promise<TestRun> {
  const runs = runsOf(project.runner);
  const key = JSON.stringify(
    overlay.map(({ path, state }) => [
      path,
      state && createHash('sha256').update(state.bytes).digest('hex'),
    ]),
  );
  const run = runs.get(key) ?? (await project.run({ overlay }, priority));
  runs.set(key, run);
  return run;
}
