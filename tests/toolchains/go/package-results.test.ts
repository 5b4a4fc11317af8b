import { expect, it } from 'vitest';
import { readPackageResults } from '../../../src/toolchains/go/package-results.js';
import { parsePackages } from '../../../src/toolchains/go/parse-events.js';

/** Reads a package whose events are such as `5 run TestA`, and which is stopped after 60 seconds. */
function afterTimeout(...lines: string[]) {
  const events = [...lines, '60 output', '60 fail'].map((line) => {
    const [seconds, Action, Test] = line.split(' ');
    const Output = Action === 'output' ? 'panic: test timed out after 1m0s\n' : '';
    const Time = new Date(Number(seconds) * 1000);
    return JSON.stringify({ Package: 'shop', Action, Test, Output, Time });
  });
  const source = {
    folder: '',
    testFiles: ['a_test.go'],
    firstSource: '',
    testLocations: new Map(),
  };
  const context = { root: '/', locate: () => undefined, stderr: '', command: '', limitMs: 60_000 };
  return [...parsePackages(events.join('\n')).values()]
    .map((run) => readPackageResults(run, source, context))
    .at(0);
}

it('gives more time to a test whose subtests are only many', () => {
  const read = afterTimeout('0 run TestA', '0 run TestA/a', '50 pass TestA/a', '50 run TestA/b');

  expect(read).toMatchObject({
    results: [{ id: 'a_test.go::TestA::a', outcome: 'passed' }],
    finishedTests: [],
    isCutShort: true,
    needsMoreTime: true,
  });
});

it('blames only the subtest that hangs, and does not start its test again', () => {
  const read = afterTimeout('0 run TestA', '0 run TestA/a', '0 run TestA/b', '50 pass TestA/b');

  expect(read).toMatchObject({
    results: [
      { id: 'a_test.go::TestA::b', outcome: 'passed' },
      { id: 'a_test.go::TestA::a', failure: { kind: 'hang' } },
    ],
    finishedTests: ['TestA'],
    needsMoreTime: false,
  });
});

it('blames nothing if the time runs out between two tests', () => {
  expect(afterTimeout('0 run TestA', '60 pass TestA')).toMatchObject({
    results: [{ outcome: 'passed' }],
    isCutShort: true,
  });
});
