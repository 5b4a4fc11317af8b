import { isWithin } from '../../core/paths/relative-paths.js';
import type { CommandResult } from '../../core/ports/sandbox.js';
import type { TestFailure, TestRequest, TestResult, TestRun } from '../../core/ports/tests.js';
import { outputTail } from '../../workspace/command-output.js';
import type { InstalledWorkspace, WorkingCopy } from '../../workspace/working-copy.js';

/** A runner's results before they are filtered by the selection. */
export type RawTestRun = Pick<TestRun, 'ending' | 'results' | 'output'> &
  Partial<Pick<TestRun, 'coverage' | 'failure' | 'completedFiles' | 'observations'>>;

export const NO_TESTS: RawTestRun = { ending: 'finished', results: [], output: '' };

export function testIdOf(path: string, names: readonly string[]): string {
  return [path, ...names.map((name) => name.replace(/\s+/g, ' ').trim())].join('::');
}

/** A run that stopped early, with the results that it had by then. */
export function interruptedRun(command: CommandResult, results: readonly TestResult[]): RawTestRun {
  const ending = command.ending === 'timed-out' ? 'timed-out' : 'broken';
  return { ending, results, output: command.output };
}

/** The one result of a file whose tests did not get to run. */
export function failedFile(path: string, failure: TestFailure): TestResult {
  return { id: path, path, outcome: 'failed', failure };
}

/** The files that hold any of the selected tests, or all of them if there is no selection. */
export function selectFiles(files: readonly string[], select?: readonly string[]): string[] {
  if (!select) return [...files];
  const places = select.map((id) => normalizeId(id.split('::', 1)[0] ?? id));
  return files.filter((file) => places.some((place) => isWithin(place, file)));
}

/** The selected results, one for each id. A failed group counts for any selected test in it. */
export function selectResults(
  results: readonly TestResult[],
  select?: readonly string[],
): TestResult[] {
  const wanted = new Set(select?.map(normalizeId));
  const ancestors = new Set([...wanted].flatMap(withAncestors));
  const isSelected = ({ id, failure }: TestResult) =>
    withAncestors(id).some((each) => wanted.has(each)) || (failure && ancestors.has(id));

  const byId = new Map<string, TestResult>();
  for (const result of select ? results.filter(isSelected) : results) {
    // Two tests can share an id, and then a pass must not hide a failure.
    if (byId.get(result.id)?.outcome !== 'failed') byId.set(result.id, result);
  }
  return [...byId.values()];
}

/** The prefixes of an id that name a folder, a file, a group or all the cases of a test. */
function withAncestors(id: string): string[] {
  return ['', ...[...id.matchAll(/\/|::|\[|$/g)].map(({ index }) => id.slice(0, index))];
}

function normalizeId(id: string): string {
  return id.includes('::') ? id : id.replace(/^\.$|\/+$/, '');
}

/** Runs tests in a reset working copy, and keeps the results that the request selects. */
export function runTestsInCopy(
  installed: InstalledWorkspace,
  request: TestRequest,
  runTests: (copy: WorkingCopy) => Promise<RawTestRun>,
): Promise<TestRun> {
  const toTestRun = (raw: RawTestRun, milliseconds: number): TestRun => ({
    ending: raw.ending,
    ...(raw.failure && { failure: raw.failure }),
    results: selectResults(raw.results, request.select),
    ...(raw.completedFiles && { completedFiles: raw.completedFiles }),
    coverage: raw.coverage ?? new Map(),
    ...(raw.observations && { observations: raw.observations }),
    output: outputTail(raw.output, installed.layout.root),
    milliseconds,
  });
  return installed.withCopy(
    request,
    async (copy) => {
      // The base may lack the project.
      const raw = (await copy.hasFolder(installed.request.project.folder))
        ? await runTests(copy)
        : NO_TESTS;
      return toTestRun(raw, copy.elapsedMs());
    },
    (reset) => toTestRun(interruptedRun(reset, []), reset.milliseconds),
  );
}
