import { posix } from 'node:path';
import type { Change } from '../core/change.js';
import { isTestFile } from '../core/file-roles.js';
import { splitLines } from '../core/lines.js';
import { sliceLines } from '../core/rewrite.js';
import type { TestFailure, TestResult, TestRun } from '../core/tests.js';
import type { BaseRunner, BaseRunners } from './base-runs.js';
import { type Lab, REPEATS } from './lab.js';
import { failureOf, fileOf, idsWith, outcomeOf, resultsFor, withoutCase } from './outcomes.js';
import { shortfallOf } from './shortfall.js';
import { changedTestSettings, isTestSettings } from './test-settings.js';

/** A test that passes on the base, and does not run on the head. */
export interface LostTest {
  readonly id: string;
  /** `disabled`: its code is still there, in `path`. `replaced`: new tests came as it went. */
  readonly fate: 'disabled' | 'deleted' | 'replaced' | 'renamed';
  readonly path: string;
  /** How it fails against the head's code, every time. */
  readonly failure?: TestFailure;
}

/** A test of something that the change removes cannot even get to its assertion. */
const NAME_IS_GONE =
  /^(AttributeError: (module|type object|'\w+' object) .*has no attribute|NameError|ReferenceError|TypeError: .*(is not a (function|constructor)|unexpected keyword))/;

/** Finds the tests that the change stops running, and runs them against its code. */
export async function findLostTests(
  lab: Lab,
  bases: BaseRunners,
  flaky: readonly string[],
): Promise<LostTest[]> {
  if (!lab.change.base || lab.suite.ending !== 'finished') return [];
  const select = await testsAtRisk(lab);
  if (select?.length === 0) return [];
  const base = (await bases.inOwnInstall?.()) ?? bases.inHeadInstall;
  const before = await (select ? base.run({ select }) : base.suite());

  const lost = await classify(lab, before, flaky);
  const failures = await runAgainstHead(lab, base, lost);
  return lost
    .map((test) => ({ ...test, failure: failures.get(test.id) }))
    .filter(({ fate, failure }) => fate !== 'renamed' || failure);
}

/** The tests and files to run on the base, or undefined for all. Most changes need few or none. */
async function testsAtRisk({ change, suite, runner, owns }: Lab): Promise<string[] | undefined> {
  const settings = await changedTestSettings(change);
  if (settings.length > 0) return undefined;

  const basePaths = new Set(await change.base?.paths());
  const filesWithTests = new Set(suite.results.map(({ path }) => path));
  const edited = change.touchedPaths.filter(
    (path) =>
      owns(path) && runner.vouchesFor(path) && (isTestFile(path) || filesWithTests.has(path)),
  );
  // A condition to skip on can lie in any file.
  const skipped = idsWith(suite, 'skipped').map(withoutCase);
  return [...new Set([...edited, ...skipped])].filter((id) => basePaths.has(fileOf(id)));
}

async function classify(lab: Lab, before: TestRun, flaky: readonly string[]): Promise<LostTest[]> {
  const { suite, change } = lab;
  const oldIds = new Set(before.results.map(({ id }) => id));
  const touched = new Set(change.touchedPaths);
  const ran = suite.results.filter(({ outcome }) => outcome !== 'skipped');
  const ranFunctions = new Set(ran.map(({ id }) => withoutCase(id)));
  const fresh = ran.filter(({ id }) => !oldIds.has(id));
  const freshFunctions = new Set(fresh.map(({ id }) => withoutCase(id)));
  const freshNames = new Set(fresh.filter(({ path }) => touched.has(path)).map(nameOf));
  const missing = before.results.filter(
    ({ id, outcome }) =>
      outcome === 'passed' &&
      !flaky.includes(id) &&
      ['skipped', 'absent'].includes(outcomeOf(suite, id)),
  );
  if (missing.length === 0) return [];

  const paths = [...new Set([...missing.map(({ path }) => path), ...touched])];
  const { files } = await change.head.readTexts(paths);
  return missing.flatMap((test): LostTest[] => {
    const { id, path } = test;
    if (resultsFor(suite, id).length > 0) return [{ id, path, fate: 'disabled' }];
    // The test was edited, and its cases have other ids now.
    if (freshFunctions.has(withoutCase(id))) return [];
    const hasNewNeighbours = fresh.some((other) => other.path === path);
    // It has moved, or its id holds a line number or a random value.
    if (freshNames.has(nameOf(test)) || (hasNewNeighbours && !touched.has(path))) return [];

    const holder = files.find(
      (file) =>
        isHomeOf(test, file.path) && !ranFunctions.has(withoutCase(id)) && defines(file.text, test),
    );
    if (holder) return [{ id, path: holder.path, fate: 'disabled' }];
    if (!hasNewNeighbours) return [{ id, path, fate: 'deleted' }];
    return [{ id, path, fate: isRemoved(change, test) ? 'replaced' : 'renamed' }];
  });

  /** Its own file or, if that is gone, a new one under a name that may not be collected. */
  function isHomeOf({ path }: TestResult, other: string): boolean {
    const isGone = !files.some((file) => file.path === path);
    const hasResults = ran.some((result) => result.path === other);
    return other === path || (isGone && !hasResults && other.includes(posix.extname(path)));
  }
}

function nameOf({ id }: TestResult): string {
  return id.slice(id.lastIndexOf('::', withoutCase(id).length) + '::'.length);
}

/** Also where it is commented out, or has a prefix such as `_` or `x` that hides it. */
function defines(text: string, { id }: TestResult): boolean {
  const name = withoutCase(id).split('::').at(-1) ?? '';
  const quoted = ["'", '"', '`'].some((quote) => text.includes(`(${quote}${name}${quote}`));
  return quoted || (/^\w+$/.test(name) && text.includes(`${name}(`));
}

/** Whether the change removes more of the test than the line that names it. */
function isRemoved({ files }: Change, test: TestResult): boolean {
  const file = files.find(({ base }) => base?.path === test.path);
  const lines = splitLines(file?.base?.text ?? '');
  return (file?.hunks ?? []).some(({ base, head }) => {
    const removed = sliceLines(lines, base);
    const isOneLineEdit = removed.length === 1 && head.endLine >= head.line;
    return !isOneLineEdit && defines(removed.join('\n'), test);
  });
}

/** The base's tests and their settings, with the head's code. */
async function runAgainstHead(
  lab: Lab,
  base: BaseRunner,
  lost: readonly LostTest[],
): Promise<Map<string, TestFailure>> {
  const testFiles = new Set(lost.flatMap(({ id, path }) => [fileOf(id), path]));
  const keepsHead = (path: string): boolean =>
    !testFiles.has(path) && !isTestFile(path) && !isTestSettings(path);
  const failures = new Map<string, TestFailure>();
  if (!lab.change.touchedPaths.some(keepsHead)) return failures;

  let ids = lost.map(({ id }) => id);
  for (let round = 0; round < REPEATS && ids.length > 0; round += 1) {
    const onHead = await base.run({ select: ids, keepsHead });
    const failing: string[] = [];
    for (const id of ids) {
      const failure = failureOf(onHead, id);
      if (!failure || !(await showsChangedBehaviour(lab, failure))) continue;
      failures.set(id, failure);
      failing.push(id);
    }
    const onBase = failing.length > 0 ? await base.run({ select: failing }) : undefined;
    ids = failing.filter((id) => onBase && outcomeOf(onBase, id) === 'passed');
  }
  return new Map([...failures].filter(([id]) => ids.includes(id)));
}

async function showsChangedBehaviour(lab: Lab, failure: TestFailure): Promise<boolean> {
  const reachesCode = failure.frames.some(({ path }) => !isTestFile(path));
  if (['collection', 'import', 'build'].includes(failure.kind)) return false;
  if (!reachesCode && NAME_IS_GONE.test(failure.message)) return false;
  return !(await shortfallOf(lab, failure, true));
}
