import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestFailure, TestResult, TestRun } from '../../core/ports/tests.js';
import type { BaseRunner } from '../base-runners.js';
import {
  belongsTo,
  failureOf,
  fileOf,
  isSameFailure,
  resultsFor,
  withoutParams,
} from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';

/** What a test that fails on the head did in one run on the base. */
export interface BaseOutcome {
  readonly id: string;
  /** `new`: it did not exist, or was skipped. `unknown`: the base could not run it. */
  readonly onBase: 'passes' | 'fails' | 'new' | 'unknown';
  /** The id to repeat on the base. Set only if the test passed there. */
  readonly baseId?: string;
  readonly failure?: TestFailure;
}

/** Runs the tests once on the base, either alone or as part of the whole suite. */
export async function runOnBase(
  project: TestedProject,
  runner: BaseRunner,
  ids: readonly string[],
  needsSuite: boolean,
): Promise<BaseOutcome[]> {
  const basePaths = (await project.change.base?.paths()) ?? [];
  const headPaths = await project.change.head.paths();
  const isIn = (paths: readonly string[], file: string) => paths.some((it) => belongsTo(it, file));
  // A file that git does not track is built or in a submodule, so the base may have it too.
  const oldFiles = new Set(
    [...new Set(ids.map(fileOf))].filter(
      (file) => project.change.base && (isIn(basePaths, file) || !isIn(headPaths, file)),
    ),
  );
  const old = ids.filter((id) => oldFiles.has(fileOf(id)));
  const select = [...old, ...findPossibleOrigins(project, ids, basePaths)];
  if (select.length === 0) return ids.map((id) => ({ id, onBase: 'new' }));

  const run = await (needsSuite
    ? runWithOthers(project, runner, select)
    : runner.runOrReuse(select));
  return ids.map((id) => classify(project.suite, run, id, oldFiles.has(fileOf(id))));
}

/** If the whole suite does not fit in the budget, the tests run with the rest of their files. */
function runWithOthers({ suite }: TestedProject, runner: BaseRunner, ids: readonly string[]) {
  if (suite.ending !== 'timed-out') return runner.suite();
  return runner.runOrReuse([...new Set(ids.map(fileOf))]);
}

/** The base's tests and files from which the failing tests may have been moved or renamed. */
function findPossibleOrigins(
  project: TestedProject,
  ids: readonly string[],
  basePaths: readonly string[],
) {
  const touched = new Set(project.change.touchedPaths);
  const failingFiles = new Set(ids.map(fileOf));
  // A case's id can contain a line number in another file, and so change when that file does.
  const functions = ids.map(withoutParams).filter((id, index) => id !== ids[index]);
  const oldFunctions = [...new Set(functions)].filter((id) => basePaths.includes(fileOf(id)));
  if (!ids.some((id) => touched.has(fileOf(id)))) return oldFunctions;

  const isOwnTest = (path: string): boolean =>
    isTestFile(path) && project.runner.canCheck(path) && project.owns(path);
  const files = basePaths.filter(
    (path) => touched.has(path) && (failingFiles.has(path) || isOwnTest(path)),
  );
  return [...oldFunctions, ...files];
}

function classify(suite: TestRun, base: TestRun, id: string, fileExisted: boolean): BaseOutcome {
  const own = resultsFor(base, id);
  const results = own.length > 0 ? own : findRenamedOnBase(suite, base, id);
  const passed = results.find(({ outcome }) => outcome === 'passed');
  const failure = results.find((result) => result.failure)?.failure;
  if (passed && own.length > 0) {
    // A file that stopped loading is the change's fault, even if one of its tests failed before.
    const wholeFailureIn = (run: TestRun) => run.results.find((it) => it.id === id)?.failure;
    const [onHead, onBase] = [wholeFailureIn(suite), wholeFailureIn(base)];
    if (onHead && onBase) return { id, onBase: 'fails', failure: onBase };
    if (onHead) return { id, onBase: 'passes', baseId: passed.id };
    return failure ? { id, onBase: 'fails', failure } : { id, onBase: 'passes', baseId: id };
  }
  if (failure && !passed) return { id, onBase: 'fails', failure };
  const cutOff = results.length === 0 && fileExisted ? failureOf(base, id) : undefined;
  return cutOff ? { id, onBase: 'unknown', failure: cutOff } : { id, onBase: 'new' };
}

/** Finds a moved or renamed test: base tests missing on the head, with its name or its failure. */
function findRenamedOnBase(suite: TestRun, base: TestRun, id: string): TestResult[] {
  const nameOf = (testId: string): string => testId.slice(fileOf(testId).length);
  const failure = failureOf(suite, id);
  const matches = (old: TestResult) =>
    (nameOf(id) && nameOf(old.id) === nameOf(id)) ||
    isSameFailure(withoutNames(old.failure, old.id), withoutNames(failure, id));
  return base.results.filter((old) => resultsFor(suite, old.id).length === 0 && matches(old));
}

/** A message may name the test or its class, which a rename changes, and a Java object's address. */
function withoutNames(failure: TestFailure | undefined, id: string): TestFailure | undefined {
  const names = new Set(withoutParams(id).split('::').slice(1));
  const message = failure?.message.replaceAll(/@[\da-f]{4,8}\b|\w+/g, (word) =>
    names.has(word) || word.startsWith('@') ? '' : word,
  );
  return failure && { ...failure, message: message ?? '' };
}
