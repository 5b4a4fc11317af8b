import { posix } from 'node:path';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestFailure } from '../../core/ports/tests.js';
import type { Change } from '../../core/records/change.js';
import type { BaseRunner, BaseRunners } from '../base-runners.js';
import { explainByEnvironment } from '../environment/explain-failure.js';
import {
  failureOf,
  fileOf,
  idsWith,
  LOAD_FAILURES,
  outcomeOf,
  resultsFor,
  withoutParams,
} from '../test-outcomes.js';
import { REQUIRED_RUNS, type TestedProject } from '../tested-project.js';
import { changedTestSettings, isTestSettings } from './changed-test-settings.js';
import { classifyLostTests, type LostTest } from './classify-lost-tests.js';

const MISSING_NAME =
  /(?<!'NoneType' object )has no attribute '(\w+)|unexpected keyword argument '(\w+)|(\w+)\)?'? is not (?:defined|a function|a constructor)/;

/** Finds the tests that the change stops running, and runs them against its code. */
export async function findLostTests(
  project: TestedProject,
  bases: BaseRunners,
  flaky: readonly string[],
): Promise<LostTest[]> {
  if (!project.change.base || project.suite.ending !== 'finished') return [];
  const select = await findTestsAtRisk(project);
  if (select?.length === 0) return [];
  const base = (await bases.inOwnInstall?.()) ?? bases.inHeadInstall;
  const baseRun = await (select ? base.runOrReuse(select) : base.suite());
  let lost = await classifyLostTests(project, baseRun, flaky);
  // A file that is selected by name runs even if the base's suite excludes it, so check the suite.
  const isOutsideSuite = ({ id, status }: LostTest): boolean =>
    status === 'disabled' && resultsFor(project.suite, fileOf(id)).length === 0;
  if (lost.some(isOutsideSuite)) lost = await classifyLostTests(project, await base.suite(), flaky);
  lost = await withoutChanceSkips(project, base, lost);

  const failures = await runAgainstHead(project, bases.inHeadInstall, base, lost);
  return lost
    .map((test) => ({ ...test, failure: failures.get(test.id) }))
    .filter(({ status, failure }) => status !== 'renamed' || failure);
}

/** A test may skip itself because of what ran before it, so both sides run these tests alone. */
async function withoutChanceSkips(
  project: TestedProject,
  base: BaseRunner,
  lost: readonly LostTest[],
): Promise<LostTest[]> {
  const select = lost
    .map(({ id }) => id)
    .filter((id) => outcomeOf(project.suite, id) === 'skipped');
  if (select.length === 0) return [...lost];
  const [onHead, onBase] = [await project.run({ select }), await base.run({ select })];
  const isChance = (id: string): boolean =>
    outcomeOf(onHead, id) === 'passed' || outcomeOf(onBase, id) === 'skipped';
  return lost.filter(({ id }) => !isChance(id));
}

/** The tests and files that the change could stop running, or undefined if any could be. */
async function findTestsAtRisk(project: TestedProject): Promise<string[] | undefined> {
  const { change, suite, runner, owns } = project;
  if ((await changedTestSettings(change)).length > 0) return undefined;

  const basePaths = new Set(await change.base?.paths());
  const filesWithTests = new Set(suite.results.map(({ path }) => path));
  const edited = change.touchedPaths.filter(
    (path) => owns(path) && runner.canCheck(path) && (isTestFile(path) || filesWithTests.has(path)),
  );
  // Another file can inherit an edited file's tests, or generate its tests with an edited helper.
  const searches = edited.map((path) => change.head.search(posix.parse(path).name));
  const dependents = (await Promise.all(searches)).flat().filter((it) => filesWithTests.has(it));
  // A skip condition can be in any file, and a process can exit before its first test.
  const skipped = idsWith(suite, 'skipped').map(withoutParams);
  const empty = idsWith(suite, 'passed').filter((id) => id === fileOf(id));
  const ids = [...edited, ...dependents, ...skipped, ...empty];
  return [...new Set(ids)].filter((id) => basePaths.has(fileOf(id)));
}

/** Runs the base's tests and test settings with the head's code. Returns consistent failures. */
async function runAgainstHead(
  project: TestedProject,
  inHeadInstall: BaseRunner,
  base: BaseRunner,
  lost: readonly LostTest[],
): Promise<Map<string, TestFailure>> {
  const testFiles = new Set(lost.flatMap(({ id, path }) => [fileOf(id), path]));
  const keepsHeadVersion = (path: string): boolean =>
    !testFiles.has(path) && !isTestFile(path) && !isTestSettings(path);
  const failures = new Map<string, TestFailure>();
  let ids = lost.map(({ id }) => id);
  for (let round = 0; round < REQUIRED_RUNS && ids.length > 0; round += 1) {
    const onHead = await inHeadInstall.run({ select: ids, keepsHeadVersion });
    const failing: string[] = [];
    for (const id of ids) {
      const failure = failureOf(onHead, id);
      if (!failure || !(await showsChangedBehaviour(project, failure))) continue;
      failures.set(id, failure);
      failing.push(id);
    }
    const onBase = failing.length > 0 ? await base.run({ select: failing }) : undefined;
    ids = failing.filter((id) => onBase && outcomeOf(onBase, id) === 'passed');
  }
  return new Map([...failures].filter(([id]) => ids.includes(id)));
}

/** False if the test fails only because something that it uses is removed, or missing here. */
async function showsChangedBehaviour(
  project: TestedProject,
  failure: TestFailure,
): Promise<boolean> {
  if (LOAD_FAILURES.has(failure.kind)) return false;
  const reachesCode = failure.frames.some(({ path }) => !isTestFile(path));
  const name = reachesCode ? undefined : MISSING_NAME.exec(failure.message)?.slice(1).find(Boolean);
  if (name && isRemovedName(project.change, name)) return false;
  return !(await explainByEnvironment(project, failure, true));
}

function isRemovedName({ files, deleted = [] }: Change, name: string): boolean {
  const countIn = (text = ''): number => text.split(new RegExp(`\\b${name}\\b`)).length - 1;
  if (deleted.some(({ path, text }) => !isTestFile(path) && countIn(text) > 0)) return true;
  const code = files.filter(({ path }) => !isTestFile(path));
  return code.some(({ base, head }) => countIn(base?.text) > countIn(head.text));
}
