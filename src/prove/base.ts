import { isTestFile } from '../core/paths/file-roles.js';
import type { TestFailure, TestResult, TestRun } from '../core/ports/tests.js';
import type { BaseRunner } from './base-runs.js';
import type { Lab } from './lab.js';
import { belongsTo, failAlike, failureOf, fileOf, resultsFor, withoutCase } from './outcomes.js';

/** How a test that fails on the head fared in one run without the change. */
export interface BaseRecord {
  readonly id: string;
  /** `new`: it did not exist, or was skipped. `unknown`: the base could not run it. */
  readonly onBase: 'passes' | 'fails' | 'new' | 'unknown';
  /** If it passed: the id to repeat on the base. */
  readonly baseId?: string;
  readonly failure?: TestFailure;
}

/** Runs the tests once on the base, alone or in the whole suite. */
export async function tryOnBase(
  lab: Lab,
  runner: BaseRunner,
  ids: readonly string[],
  needsSuite: boolean,
): Promise<BaseRecord[]> {
  const basePaths = (await lab.change.base?.paths()) ?? [];
  const headPaths = await lab.change.head.paths();
  const isIn = (paths: readonly string[], file: string) => paths.some((it) => belongsTo(it, file));
  // A file that git does not have was built or comes from a submodule, and the base may have it too.
  const oldFiles = new Set(
    [...new Set(ids.map(fileOf))].filter(
      (file) => lab.change.base && (isIn(basePaths, file) || !isIn(headPaths, file)),
    ),
  );
  const old = ids.filter((id) => oldFiles.has(fileOf(id)));
  const select = [...old, ...possibleOrigins(lab, ids, basePaths)];
  if (select.length === 0) return ids.map((id) => ({ id, onBase: 'new' }));

  const run = await (needsSuite ? runner.suite() : runner.run({ select }));
  return ids.map((id) => recordOf(lab.suite, run, id, oldFiles.has(fileOf(id))));
}

/** If the change touched a failing test's file, the test may have come from any that it touched. */
function possibleOrigins(lab: Lab, ids: readonly string[], basePaths: readonly string[]) {
  const touched = new Set(lab.change.touchedPaths);
  const failingFiles = new Set(ids.map(fileOf));
  // A case's id can hold the line of an example in another file, and so change with that file.
  const functions = ids.map(withoutCase).filter((id, index) => id !== ids[index]);
  const oldFunctions = [...new Set(functions)].filter((id) => basePaths.includes(fileOf(id)));
  if (!ids.some((id) => touched.has(fileOf(id)))) return oldFunctions;

  const isOwnTest = (path: string): boolean =>
    isTestFile(path) && lab.runner.vouchesFor(path) && lab.owns(path);
  const files = basePaths.filter(
    (path) => touched.has(path) && (failingFiles.has(path) || isOwnTest(path)),
  );
  return [...oldFunctions, ...files];
}

function recordOf(suite: TestRun, base: TestRun, id: string, fileExisted: boolean): BaseRecord {
  const own = resultsFor(base, id);
  const results = own.length > 0 ? own : formerSelves(suite, base, id);
  const passed = results.find(({ outcome }) => outcome === 'passed');
  const failure = results.find((result) => result.failure)?.failure;
  if (passed && own.length > 0) {
    if (!failure)
      return { id, onBase: 'passes', baseId: isLoadFailure(suite, id) ? passed.id : id };
    // A file that stopped loading is the change's fault, even if one of its tests failed before.
    if (isLoadFailure(suite, id)) return { id, onBase: 'passes', baseId: passed.id };
    return { id, onBase: 'fails', failure };
  }
  if (failure && !passed) return { id, onBase: 'fails', failure };
  const cutOff = results.length === 0 && fileExisted ? failureOf(base, id) : undefined;
  return cutOff ? { id, onBase: 'unknown', failure: cutOff } : { id, onBase: 'new' };
}

/** The id is that of a file or class which failed as a whole, and not through one of its tests. */
function isLoadFailure({ results }: TestRun, id: string): boolean {
  return results.some((result) => result.id === id && result.failure);
}

/** Tests of the base that the head has lost, and that have this one's name or its very failure. */
function formerSelves(suite: TestRun, base: TestRun, id: string): TestResult[] {
  const nameOf = (testId: string): string => testId.slice(fileOf(testId).length);
  const failure = failureOf(suite, id);
  return base.results
    .filter(
      (old) => (nameOf(id) && nameOf(old.id) === nameOf(id)) || failAlike(old.failure, failure),
    )
    .filter((old) => resultsFor(suite, old.id).length === 0);
}
