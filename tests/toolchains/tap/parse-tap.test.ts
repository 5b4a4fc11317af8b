import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createFileLocator } from '../../../src/toolchains/results/stack-frames.js';
import { parseTap } from '../../../src/toolchains/tap/parse-tap.js';
import { tapResultsOfFile } from '../../../src/toolchains/tap/to-results.js';

const where = { root: '/repo', locate: createFileLocator('/repo', '', ['t/a.js', 'lib/sum.js']) };

function read(text: string) {
  const report = parseTap(text);
  const results = tapResultsOfFile(report?.cases ?? [], 't/a.js', where);
  const outcomes = results.map(({ id, outcome, failure }) => [id, failure?.kind ?? outcome]);
  const failures = results.flatMap(({ failure }) => failure ?? []);
  return { outcomes: Object.fromEntries(outcomes), failures, problem: report?.problem };
}

const TAPE = `TAP version 13
# adds
ok 1 should be strictly equal
not ok 2 same
  ---
    operator: deepEqual
    expected: |-
      { a: 2 }
    actual: |-
      { a: 1 }
    at: Test.<anonymous> (/repo/t/a.js:2:38)
  ...
# SKIP waits
# TODO later
not ok 3 x # TODO
# rejects
not ok 4 TypeError: boom
  ---
    operator: error
    stack: |-
      TypeError: boom
          at sum (/repo/lib/sum.js:1:9)
          at Test.<anonymous> (/repo/t/a.js:7:32)
  ...
# passes
ok 5 should be truthy
`;

it("counts tape's assertions as the test that a comment names", () => {
  const { outcomes, failures, problem } = read(`${TAPE}\n1..5\n# tests 5\n# fail  2\n`);

  expect(outcomes).toEqual({
    't/a.js::adds': 'assertion',
    't/a.js::waits': 'skipped',
    't/a.js::later': 'skipped',
    't/a.js::rejects': 'exception',
    't/a.js::passes': 'passed',
  });
  expect(problem).toBeUndefined();
  expect(failures[0]?.output).toContain('expected: { a: 2 }\nactual: { a: 1 }');
  expect(failures.map(({ frames }) => frames.map(({ line }) => line))).toEqual([[2], [7, 1]]);
});

it('fails the test in which the process ended', () => {
  expect(read(TAPE)).toMatchObject({
    outcomes: { 't/a.js::passes': 'crash' },
    problem: 'it has no plan',
  });
  expect(read('TAP version 14\n# Subtest: adds\n    ok 1 - equal\n').outcomes).toEqual({
    't/a.js::adds': 'crash',
  });
});

it('reads subtests, and takes the file from the one that names it', () => {
  const { outcomes, failures, problem } = read(`TAP version 14
1..2
# Subtest: t/a.js
    ok 1 - loads
    # Subtest: sum
        ok 1 - should be equal
        not ok 2 - items is not iterable
          ---
          type: TypeError
          at:
            fileName: lib/sum.js
            lineNumber: 4
          ...
        1..2
    not ok 2 - sum # time=3ms
    # Subtest: group
        # Subtest: inner
        ok 1 - inner
        ok 2 - waits # SKIP
        1..2
    ok 3 - group
    # Subtest: cut short
        1..2
        ok 1 - first
    ok 4 - cut short
    1..4
not ok 1 - t/a.js # time=90ms
not ok 2 - lib/sum.js
`);

  expect(outcomes).toEqual({
    't/a.js::loads': 'passed',
    't/a.js::sum': 'exception',
    't/a.js::group::inner': 'passed',
    't/a.js::group::waits': 'skipped',
    't/a.js::cut short': 'crash',
    'lib/sum.js': 'collection',
  });
  expect(failures[0]).toMatchObject({
    message: 'TypeError: items is not iterable',
    frames: [{ path: 'lib/sum.js', line: 4 }],
  });
  expect(problem).toBeUndefined();
});

it.for([
  ['1..2\nok 1\n', 'it plans 2 tests and has 1'],
  ['1..3\nnot ok 1\nok 2\n', 'it plans 3 tests and has 2'],
  ['ok 1\n', 'it has no plan'],
  ['TAP version 13\n', 'it has no plan'],
  ['1..2\nok 1\nBail out! No database\n', 'it bailed out: No database'],
  ['ok 1\n1..1\nok 1\n', 'it has no plan'],
  ['1..0 # SKIP not here\n', undefined],
  ['\uFEFF1..1\r\n50%\r100%\r\n\x1b[32mok 1\x1b[0m\r\n', undefined],
] as const)('finds in %j that %s', ([text, problem]) => {
  expect(parseTap(text)).toMatchObject({ problem });
});

it('finds no TAP in the output of other tools', () => {
  expect(parseTap('ok  \texample.com/shop\t0.01s\nok\n# comment\n')).toBeUndefined();
});

it('reads any order of lines without an error', () => {
  const lines = [
    'ok 1',
    'not ok 2 - a {',
    '}',
    '1..2',
    '---',
    '...',
    'at: [',
    '# Subtest: a',
    '# b',
  ];
  const line = fc.tuple(fc.nat(4), fc.constantFrom(...lines, 'Bail out!', 'TAP version 14', ''));
  const property = fc.property(fc.array(line, { size: 'medium' }), (all) => {
    const text = all.map(([depth, rest]) => '  '.repeat(depth) + rest).join('\n');

    expect(() => read(text)).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('loses no failure among several documents and other output', () => {
  const noise = fc.stringMatching(/^(> |warning: )[ -~\r\u2028]{0,6}\.$/);
  const document = fc.record({
    points: fc.array(fc.tuple(fc.boolean(), noise), { minLength: 1, maxLength: 5 }),
    version: fc.constantFrom('', 'TAP version 13', 'TAP version 14'),
  });
  const property = fc.property(fc.array(document, { minLength: 1 }), fc.boolean(), (all, first) => {
    const lines = all.flatMap(({ points, version }) => {
      const plan = `1..${points.length}`;
      const body = points.flatMap(([ok, text], at) => [`${ok ? '' : 'not '}ok ${at + 1}`, text]);
      return first ? [version, plan, ...body] : [version, ...body, plan];
    });
    const report = parseTap(lines.join('\n'));

    expect(report?.problem).toBeUndefined();
    expect(report?.cases.map(({ outcome }) => outcome === 'passed')).toEqual(
      all.flatMap(({ points }) => points.map(([ok]) => ok)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
