import { isTestFile } from '../core/file-roles.js';
import type { TestResult, TestRun } from '../core/tests.js';
import type { Lab } from './lab.js';
import { belongsTo, failAlike, failureOf, fileOf, resultsFor, steadily } from './outcomes.js';

/** How a test that fails on the head fares without the change. */
export interface BaseRecord {
  readonly id: string;
  /** `new`: it did not exist, or was skipped. `unknown`: the base could not run it. */
  readonly onBase: 'passes' | 'fails' | 'new' | 'unknown';
}

interface Sighting extends BaseRecord {
  /** The test's id on the base, if it passed there. */
  readonly baseId?: string;
}

/** A pass on the base counts only if it repeats. */
export async function compareWithBase(
  lab: Lab,
  ids: readonly string[],
  needsSuite: boolean,
): Promise<BaseRecord[]> {
  const { base } = lab.change;
  if (!base || ids.length === 0) return ids.map((id) => ({ id, onBase: 'new' }));

  const overlay = await lab.baseOverlay();
  const experiment = (select: readonly string[]) => ({
    overlay,
    select: needsSuite ? undefined : select,
    patient: true,
  });
  const basePaths = await base.paths();
  const origins = possibleOrigins(lab, ids, basePaths);
  const existed = (id: string): boolean => basePaths.some((path) => belongsTo(path, fileOf(id)));
  const select = [...ids.filter(existed), ...origins];
  if (select.length === 0) return ids.map((id) => ({ id, onBase: 'new' }));

  const run = await lab.run(experiment(select));
  const sightings = ids.map((id) => sight(lab.suite, run, id, existed(id)));
  const passedOnce = sightings.flatMap(({ baseId }) => baseId ?? []);
  const steady = new Set(await steadily(lab, passedOnce, 'passed', experiment));
  return sightings.map(({ id, onBase, baseId }) => ({
    id,
    onBase: baseId === undefined || steady.has(baseId) ? onBase : 'fails',
  }));
}

/** If the change touched a failing test's file, the test may have come from any that it touched. */
function possibleOrigins(lab: Lab, ids: readonly string[], basePaths: readonly string[]) {
  const touched = new Set(lab.change.touchedPaths);
  if (!ids.some((id) => touched.has(fileOf(id)))) return [];
  const failingFiles = new Set(ids.map(fileOf));
  const isOwnTest = (path: string): boolean =>
    isTestFile(path) && lab.runner.vouchesFor(path) && lab.owns(path);
  return basePaths.filter(
    (path) => touched.has(path) && (failingFiles.has(path) || isOwnTest(path)),
  );
}

function sight(suite: TestRun, base: TestRun, id: string, fileExisted: boolean): Sighting {
  const own = resultsFor(base, id);
  const results = own.length > 0 ? own : formerSelves(suite, base, id);
  // A file that stopped loading is the change's fault, even if one of its tests failed before.
  const passed = results.find(({ outcome }) => outcome === 'passed');
  if (passed && own.length > 0) return { id, onBase: 'passes', baseId: passed.id };
  if (!passed && results.some(({ failure }) => failure)) return { id, onBase: 'fails' };
  const wasCutOff = results.length === 0 && fileExisted && failureOf(base, id);
  return { id, onBase: wasCutOff ? 'unknown' : 'new' };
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
