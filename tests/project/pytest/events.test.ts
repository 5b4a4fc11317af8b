import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseSession } from '../../../src/project/pytest/events.js';

const PASSED = { event: 'result', id: 'a.py::t', path: 'a.py', outcome: 'passed' };

it('keeps the results that surround any rubbish', () => {
  const property = fc.property(fc.oneof(fc.string(), fc.json()), (rubbish) => {
    const stream = [rubbish, JSON.stringify(PASSED), rubbish].join('\n');
    expect(parseSession(stream, '/repo')).toMatchObject({ results: [{ id: PASSED.id }] });
  });
  fc.assert(property, { seed: 1 });
});

it('lets no path lead out of the repository, and no text grow without bound', () => {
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
