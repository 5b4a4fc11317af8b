// What a run measures besides its results: coverage, or else what variants observe.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TestRequest, TestRun } from '../../../core/ports/tests.js';
import { splitLines } from '../../../core/text/lines.js';
import type { WorkingCopy } from '../../../workspace/working-copy.js';
import type { RawTestRun } from '../../results/test-run.js';
import { readCoverage } from '../coverage/read-coverage.js';
import type { FrameworkName } from '../frameworks/table.js';
import type { ObservedRun } from '../variants/observed-run.js';

const MAX_BYTES = 256 * 1024 * 1024;

export interface MeasuredRun {
  readonly copy: WorkingCopy;
  readonly request: TestRequest;
  /** The folder with our reporters. */
  readonly tools: string;
  /** Where all of its processes report their coverage or their observations. */
  readonly measurementsFile: string;
}

/** Tells `codecraft_preload.cjs` what to do. Returns shell text that has Node load it, if needed. */
export async function requestMeasurements(
  { copy, request, tools, measurementsFile }: MeasuredRun,
  framework: FrameworkName,
): Promise<string> {
  const { observe, coverage = [] } = request;
  const paths = coverage.map((path) => join(copy.root, path));
  const wanted = { root: copy.root, output: measurementsFile, framework, coverage: paths, observe };
  // Runs take turns, so one file is enough.
  await writeFile(join(tools, 'measurements.json'), JSON.stringify(wanted));
  if (!observe && coverage.length === 0) return '';
  return 'export NODE_OPTIONS="--require \\"$CODECRAFT_PRELOAD\\" $NODE_OPTIONS";';
}

export async function withMeasurements(
  { copy, request, measurementsFile }: MeasuredRun,
  raw: RawTestRun,
  observed: ObservedRun | undefined,
): Promise<RawTestRun> {
  const readLines = async (suffix = '') =>
    splitLines(await copy.read(measurementsFile + suffix, MAX_BYTES));
  if (observed) return { ...raw, ...observed.read(await readLines()) };
  // A process that was ended has reported nothing, so its lines would look missed.
  const wasEnded = raw.results.some(
    ({ id, path, failure }) => id === path && failure?.kind === 'hang',
  );
  if (!request.coverage?.length || raw.ending !== 'finished' || wasEnded) return raw;
  const testFiles = new Set(raw.results.map(({ path }) => path));
  return {
    ...raw,
    coverage: await readCoverage(copy, readLines, { paths: request.coverage, testFiles }),
  };
}

/** A project's settings may keep our scripts from loading, which must not fail its tests. */
export function isBrokenByCoverage({ results, failure }: TestRun): boolean {
  const failures = [failure, ...results.map((it) => it.failure)];
  return failures.some((it) =>
    /codecraft_(vitest_setup|coverage)\./.test(`${it?.message} ${it?.output}`),
  );
}
