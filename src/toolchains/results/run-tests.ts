import type { TestRequest, TestRun } from '../../core/ports/tests.js';
import { outputTail } from '../../workspace/output.js';
import type { InstalledWorkspace, WorkingCopy } from '../../workspace/working-copy.js';
import { endingOf, NO_TESTS, type RawTestRun, selectResults } from './results.js';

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
    coverage: raw.coverage ?? new Map(),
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
    (reset) => toTestRun(endingOf(reset, []), reset.milliseconds),
  );
}
