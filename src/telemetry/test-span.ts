import type { TestResult, TestRunner } from '../core/ports/tests.js';
import { inSpan } from './spans.js';

/** The same runner, with a span for each of its runs. */
export function withTestSpans(runner: TestRunner): TestRunner {
  return {
    ...runner,
    run(request) {
      const attributes = {
        'codecraft.tests.runner': runner.description,
        'codecraft.tests.whole_suite': request.select === undefined,
      };
      return inSpan('test run', attributes, async (span) => {
        const run = await runner.run(request);
        const countOf = (wanted: TestResult['outcome']): number =>
          run.results.filter(({ outcome }) => outcome === wanted).length;
        span.annotate({
          'codecraft.tests.ending': run.ending,
          'codecraft.tests.passed': countOf('passed'),
          'codecraft.tests.failed': countOf('failed'),
          'codecraft.tests.skipped': countOf('skipped'),
        });
        return run;
      });
    },
  };
}
