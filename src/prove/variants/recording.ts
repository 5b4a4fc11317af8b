import { groupBy } from '../../core/group-by.js';
import { readSource } from '../../core/records/change.js';
import {
  observationsOf,
  type RecordedRequest,
  type RecordedRoute,
  type RecordedTest,
} from '../../core/records/observations.js';
import type { SeedTest, TestReader } from '../../core/records/variants.js';
import { fileOf } from '../test-outcomes.js';
import { definitionNameOf } from '../test-writing/test-file.js';
import type { TestedProject } from '../tested-project.js';
import type { Coverage } from './affected-code.js';

const MIN_TEST_MS = 5;
const MAX_TESTS = 600;

/** A request that a test makes, with that test. */
export interface TestedRequest extends RecordedRequest {
  readonly seedTest: SeedTest;
}

/** What one run of some of the project's own tests has shown. */
export interface Recording {
  readonly tests: ReadonlyMap<string, SeedTest>;
  readonly requests: readonly TestedRequest[];
  readonly routes: readonly RecordedRoute[];
  /** Set if routes are read from the source. Otherwise a run of the base reports its own. */
  readonly baseRoutes?: readonly RecordedRoute[];
  /** By the requests' labels. */
  readonly coverage: Coverage;
  /** What a run takes besides its tests. */
  readonly startMs: number;
  /** How many tests one run of variants may have. */
  readonly maxTests: number;
  /** What a test takes, without what only the first test of a run has to do. */
  costOf(test: SeedTest): number;
}

export async function recordTests(
  project: TestedProject,
  reader: TestReader,
  { select, stopAfterMs }: { readonly select: readonly string[]; readonly stopAfterMs: number },
): Promise<Recording> {
  const coverage = project.code.map(({ path }) => path);
  const run = await project.run({ select, coverage, observe: { records: true, stopAfterMs } });
  const recorded = observationsOf(run, 'test').filter(({ id }) => select.includes(id));
  const tests = await readTests(project, reader, recorded);
  const requests = observationsOf(run, 'request').flatMap((request) => {
    const seedTest = tests.get(request.test);
    return seedTest ? { ...request, seedTest } : [];
  });

  const times = recorded.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const limit = 2 * (times[Math.floor((times.length - 1) / 2)] ?? 0);
  const testsMs = times.slice(0, -1).reduce((sum, time) => sum + time, limit);
  return {
    tests,
    requests,
    routes: observationsOf(run, 'route'),
    coverage: run.coverage,
    startMs: Math.max(0, run.milliseconds - testsMs),
    maxTests: MAX_TESTS,
    costOf: ({ recorded }) => Math.max(MIN_TEST_MS, Math.min(limit, recorded.milliseconds)),
  };
}

async function readTests(
  { change }: TestedProject,
  reader: TestReader,
  recorded: readonly RecordedTest[],
) {
  const tests = new Map<string, SeedTest>();
  for (const [path, inFile] of groupBy(recorded, ({ id }) => fileOf(id))) {
    const file = await readSource(change.head, path);
    for (const each of inFile) {
      const test = file && (await reader.readTest(file, each, definitionNameOf(each.id)));
      if (test) tests.set(each.id, test);
    }
  }
  return tests;
}
