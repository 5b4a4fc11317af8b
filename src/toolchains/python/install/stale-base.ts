import { CodeCraftError, explain } from '../../../core/errors.js';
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
 * Packages released since an old base may have broken its suite. If a sample of the base's tests
 * fails with today's packages and does better with those of its own date, the latter are used.
 * Only the base's code is judged, so a break that the change causes never decides this.
 */
export async function chooseInstallForStaleBase<Install extends TestableInstall>(
  request: InstallRequest,
  current: Install,
  installOlder: () => Promise<Install>,
): Promise<Install> {
  const remainingMs = () => request.deadline - performance.now();
  const overlay = await readBaseOverlay(request);
  const select = chooseSample(current.suite.collection);

  async function runOnBase({ runSession, suite }: Install) {
    const timeoutMs = Math.max(1, Math.round(Math.min(SAMPLE_MS, remainingMs() * SAMPLE_SHARE)));
    const { command } = suite;
    return runSession({ command, overlay, select, perTestTimeoutMs: SAMPLE_TEST_MS, timeoutMs });
  }

  const sample = await runOnBase(current);
  const hasFailures = sample.results.some(({ failure }) => failure);
  const isBroken = !sample.finished && sample.command.ending !== 'timed-out';
  if ((!hasFailures && !isBroken) || remainingMs() < MIN_REMAINING_MS) return current;

  try {
    const older = await installOlder();
    return isBetter(await runOnBase(older), sample) ? older : current;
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

/** Either run may have been cut short, so only the tests whose outcome differs are counted. */
function isBetter(run: PytestSession, other: PytestSession): boolean {
  return countFixed(other, run) > countFixed(run, other);
}

function countFixed(before: PytestSession, after: PytestSession): number {
  const failed = new Set(before.results.filter(({ failure }) => failure).map(({ id }) => id));
  const didNotStart = before.results.length === 0 && before.command.ending !== 'timed-out';
  return after.results.filter(
    ({ id, path, outcome }) =>
      outcome === 'passed' && (didNotStart || failed.has(id) || failed.has(path)),
  ).length;
}
