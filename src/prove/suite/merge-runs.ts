import type { FileCoverage, TestRun } from '../../core/ports/tests.js';
import { selectResults } from '../../toolchains/results/test-run.js';

/** Joins runs of different parts of one suite, which ended as `ending` says. */
export function mergeRuns(parts: readonly TestRun[], ending: TestRun['ending']): TestRun {
  const last = parts.at(-1);
  return {
    ending,
    ...(last?.failure && { failure: last.failure }),
    results: selectResults(parts.flatMap(({ results }) => results)),
    // The coverage of only some tests would show lines as missed that the others run.
    coverage: ending === 'finished' ? mergeCoverage(parts) : new Map(),
    output: last?.output ?? '',
    milliseconds: parts.reduce((sum, { milliseconds }) => sum + milliseconds, 0),
  };
}

/** A file counts as measured only if every part that ran tests measured it. */
function mergeCoverage(parts: readonly TestRun[]): TestRun['coverage'] {
  const ran = parts.filter(({ results }) => results.length > 0);
  const merged = new Map<string, FileCoverage>();
  for (const path of ran[0]?.coverage.keys() ?? []) {
    const measured = ran.flatMap(({ coverage }) => coverage.get(path) ?? []);
    if (measured.length < ran.length) continue;
    const executed = new Set(measured.flatMap((each) => each.executed));
    const byTest = measured.flatMap((each) => Object.entries(each.byTest ?? {}));
    const byTestFile = measured.flatMap((each) => Object.entries(each.byTestFile ?? {}));
    merged.set(path, {
      executed: [...executed].sort((a, b) => a - b),
      missed: (measured[0]?.missed ?? []).filter((line) => !executed.has(line)),
      ...(byTest.length > 0 && { byTest: Object.fromEntries(byTest) }),
      ...(byTestFile.length > 0 && { byTestFile: Object.fromEntries(byTestFile) }),
    });
  }
  return merged;
}
