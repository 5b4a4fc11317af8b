import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseSession } from '../../../../src/toolchains/python/pytest/parse-events.js';

const PASSED = { event: 'result', id: 'a.py::t', path: 'a.py', outcome: 'passed' };

it('keeps the results before and after invalid lines', () => {
  const property = fc.property(fc.oneof(fc.string(), fc.json()), (rubbish) => {
    const stream = [rubbish, JSON.stringify(PASSED), rubbish].join('\n');
    expect(parseSession(stream, '/repo')).toMatchObject({ results: [{ id: PASSED.id }] });
  });
  fc.assert(property, { seed: 1 });
});

function sessionOf(...events: object[]) {
  return parseSession(events.map((event) => JSON.stringify(event)).join('\n'), '/repo');
}

it('drops an invalid value, and keeps the rest of its event', () => {
  const failure = {
    kind: 'new',
    message: 'boom',
    frames: [['/repo/a.py', null], 7, ['/repo/a.py', 2]],
  };
  const session = sessionOf(
    { event: 'coverage', path: 'a.py', executed: [0, 1], missed: [-1, 2], byTest: { t: [0, 1] } },
    { ...PASSED, line: 0, outcome: 'failed', failure },
    { event: 'finished', results: 1 },
  );

  expect(session.coverage.get('a.py')).toEqual({ executed: [1], missed: [2], byTest: { t: [1] } });
  expect(session).toMatchObject({
    finished: true,
    results: [{ outcome: 'failed', failure: { message: 'boom', frames: [{ line: 2 }] } }],
  });
});

it.each([
  [
    [
      { ...PASSED, event: 'started' },
      { ...PASSED, outcome: 7 },
    ],
    'The result of a.py::t could not',
  ],
  [[], 'The result of a test could not be read'],
  [[{ ...PASSED, path: '../a.py', outcome: 'failed' }], 'is outside the repository'],
])('does not call a session finished if a result is lost', (events, message) => {
  const session = sessionOf(...events, { event: 'finished', results: 1 });

  expect(session.finished).toBe(false);
  expect(session.failure?.message).toContain(message);
});

it('drops paths outside the repository, and truncates long text', () => {
  const frames = ['/repo/../etc/passwd', '/repository/a.py', '<string>', '/repo/a.py'];
  const failure = {
    kind: 'exception',
    message: 'one\ntwo',
    output: 'x'.repeat(100_000),
    frames: frames.map((path) => [path, 1]),
  };
  const events = [
    { ...PASSED, path: '../a.py' },
    { ...PASSED, outcome: 'failed', failure },
  ];

  const { results } = parseSession(
    events.map((event) => JSON.stringify(event)).join('\n'),
    '/repo',
  );

  expect(results).toMatchObject([{ failure: { message: 'one', frames: [{ path: 'a.py' }] } }]);
  expect(results[0]?.failure?.output).toHaveLength(4000);
});
