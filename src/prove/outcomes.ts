import { isTestFile } from '../core/file-roles.js';
import type { TestFailure, TestResult, TestRun } from '../core/tests.js';
import { type Experiment, type Lab, REPEATS } from './lab.js';

export type Outcome = TestResult['outcome'] | 'absent';

/** The results for a test's id, or for all the tests of a file. */
export function resultsFor(run: TestRun, id: string): TestResult[] {
  return run.results.filter((result) => result.id === id || result.path === id);
}

/** A test also fails when its file did not load, or the runner broke before reaching it. */
export function failureOf(run: TestRun, id: string): TestFailure | undefined {
  const own = resultsFor(run, id);
  if (own.length > 0) return own.find(({ failure }) => failure)?.failure;

  const file = run.results.find((result) => result.failure && id.startsWith(`${result.id}::`));
  if (file || run.ending !== 'broken') return file?.failure;
  return { kind: 'collection', message: lastLine(run.output), output: run.output, frames: [] };
}

export function outcomeOf(run: TestRun, id: string): Outcome {
  if (failureOf(run, id)) return 'failed';
  const own = resultsFor(run, id);
  if (own.length === 0) return 'absent';
  return own.some(({ outcome }) => outcome === 'passed') ? 'passed' : 'skipped';
}

export function idsWith(run: TestRun, outcome: Outcome): string[] {
  return run.results.filter((result) => result.outcome === outcome).map(({ id }) => id);
}

/** Whether a failure shows a bug. A test that cannot load, or trips over itself, shows none. */
export function showsBug({ kind, frames }: TestFailure, testPath?: string): boolean {
  const reachesProject = frames.some(({ path }) => path !== testPath && !isTestFile(path));
  return kind === 'assertion' || kind === 'hang' || (kind === 'exception' && reachesProject);
}

/** Of tests that have had an outcome once, those that have it every time. It never retries for luck. */
export async function steadily(
  lab: Lab,
  ids: readonly string[],
  outcome: Outcome,
  experiment: (ids: readonly string[]) => Experiment,
): Promise<string[]> {
  let steady = [...ids];
  for (let round = 1; round < REPEATS && steady.length > 0; round += 1) {
    const run = await lab.run(experiment(steady));
    steady = steady.filter((id) => outcomeOf(run, id) === outcome);
  }
  return steady;
}

/** Tests that passed before and no longer do: failed, skipped or gone. */
export function lostTests(before: TestRun, after: TestRun): string[] {
  const known = new Set(before.results.map(({ id }) => id));
  const outcomes = new Map(after.results.map(({ id, outcome }) => [id, outcome]));
  // A case's id may hold a time or a random value, so a new case can stand in for one that is gone.
  const newCases = idsWith(after, 'passed')
    .filter((id) => !known.has(id))
    .map(withoutCase);

  return idsWith(before, 'passed').filter((id) => {
    if (outcomes.has(id)) return outcomes.get(id) !== 'passed';
    const standIn = newCases.indexOf(withoutCase(id));
    if (standIn !== -1) newCases.splice(standIn, 1);
    return standIn === -1;
  });
}

/** `file::test[case]` is `file::test`. */
export function withoutCase(id: string): string {
  return id.replace(/(?<=::[^[]*)\[.*/s, '');
}

export function without(ids: readonly string[], unwanted: readonly string[]): string[] {
  const excluded = new Set(unwanted);
  return ids.filter((id) => !excluded.has(id));
}

export function lastLine(output: string): string {
  const lines = output.trim().split('\n');
  const error = lines.findLast((line) =>
    /^(E\s+|ERROR: )?\w*(Error|Exception)\b|^ERROR/.test(line),
  );
  return (error ?? lines.at(-1) ?? '').replace(/^E\s+/, '');
}
