import { CodeCraftError, explain } from '../../../core/errors.js';
import type { FileWrite } from '../../../core/records/change.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import type { PytestSession, RunPytest } from '../pytest/run-session.js';
import { readBaseOverlay } from './base-overlay.js';
import type { CollectedSuite } from './collect-suite.js';

interface TestableInstall {
  readonly runSession: RunPytest;
  readonly suite: CollectedSuite;
}

const SAMPLE_FILES = 40;
const SAMPLE_MS = 30_000;
const SAMPLE_TEST_MS = 10_000;
/** The share of the time left that one sample may take. */
const SAMPLE_SHARE = 0.1;
/** A second install would leave too little for the tests. */
const MIN_REMAINING_MS = 60_000;

/**
 * Packages released since an old base may have broken its suite. If a sample of the tests fails on
 * both sides, and does better on the base with the packages of its own date, those are used. So a
 * break that the change causes never decides this. A change that needs today's packages, for a test
 * that it edits or for one that the older ones let the base pass, keeps them.
 */
export async function chooseInstallForStaleBase<Install extends TestableInstall>(
  request: InstallRequest,
  current: Install,
  installOlder: () => Promise<Install>,
): Promise<Install> {
  const remainingMs = () => request.deadline - performance.now();
  const sample = chooseSample(current.suite.collection);

  function runSample(
    { runSession, suite: { command } }: Install,
    overlay: readonly FileWrite[],
    select = sample,
  ) {
    const timeoutMs = Math.max(1, Math.round(Math.min(SAMPLE_MS, remainingMs() * SAMPLE_SHARE)));
    return runSession({ command, overlay, select, perTestTimeoutMs: SAMPLE_TEST_MS, timeoutMs });
  }

  const onHead = await runSample(current, []);
  if (!hasFailed(onHead)) return current;
  const baseOverlay = await readBaseOverlay(request);
  const onBase = await runSample(current, baseOverlay);
  // A change that adapts the project to today's packages may not work with the old ones.
  const isAdapting = isBetter(onHead, onBase);
  if (!hasFailed(onBase) || isAdapting || remainingMs() < MIN_REMAINING_MS) return current;

  try {
    const older = await installOlder();
    const onOlderBase = await runSample(older, baseOverlay);
    if (!isBetter(onOlderBase, onBase)) return current;
    const workedOnBase = new Set(passedIds(onOlderBase));
    if (listFixed(await runSample(older, []), onHead).some((id) => workedOnBase.has(id))) {
      return current;
    }
    const { testFiles } = current.suite.collection;
    const changed = baseOverlay.map(({ path }) => path).filter((it) => testFiles.includes(it));
    if (changed.length === 0) return older;
    const withOlder = await runSample(older, [], changed);
    const needsNewer =
      hasFailed(withOlder) &&
      listFixed(withOlder, await runSample(current, [], changed)).length > 0;
    return needsNewer ? current : older;
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    request.log.debug(explain(error));
    return current;
  }
}

/** Some of the files that did not load, and others from all over the suite. By default, all. */
function chooseSample({ testFiles, results }: PytestSession): string[] | undefined {
  const unloaded = results.filter(({ failure }) => failure).map(({ path }) => path);
  const step = Math.ceil(testFiles.length / SAMPLE_FILES);
  const files = [
    ...unloaded.slice(0, SAMPLE_FILES / 4),
    ...testFiles.filter((_, at) => at % step === 0),
  ];
  return files.length > 0 ? files : undefined;
}

function hasFailed({ finished, command, results }: PytestSession): boolean {
  return results.some(({ failure }) => failure) || (!finished && command.ending !== 'timed-out');
}

/** Either run may have been cut short, so only the tests whose outcome differs are counted. */
function isBetter(run: PytestSession, other: PytestSession): boolean {
  return listFixed(other, run).length > listFixed(run, other).length;
}

function passedIds({ results }: PytestSession): string[] {
  return results.filter(({ outcome }) => outcome === 'passed').map(({ id }) => id);
}

/** The tests that pass in `after`, and that failed or did not load in `before`. */
function listFixed(before: PytestSession, after: PytestSession): string[] {
  const failed = new Set(before.results.filter(({ failure }) => failure).map(({ id }) => id));
  const didNotStart = before.results.length === 0 && before.command.ending !== 'timed-out';
  return passedIds(after).filter(
    (id) => didNotStart || failed.has(id) || failed.has(id.split('::')[0] ?? ''),
  );
}
