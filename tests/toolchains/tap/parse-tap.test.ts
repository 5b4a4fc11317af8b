import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseTap } from '../../../src/toolchains/tap/parse-tap.js';
import { tapResults } from '../../../src/toolchains/tap/to-results.js';
import type { WorkingCopy } from '../../../src/workspace/working-copy.js';

const SOURCE = "test('adds'); test('waits'); test('later'); test('rejects'); test('passes');";
const copy = { root: '/repo', read: async (_: string) => SOURCE } as WorkingCopy;
const files = ['test/a.js', 'lib/sum.js'];

async function read(text: string) {
  const report = parseTap(text);
  const results = await tapResults(report?.cases ?? [], copy, '', files, new Set(files));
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
    at: Test.<anonymous> (/repo/test/a.js:2:38)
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
          at Test.<anonymous> (/repo/test/a.js:7:32)
  ...
# passes
ok 5 should be truthy
`;

it("counts tape's assertions as the test that a comment names", async () => {
  const { outcomes, failures, problem } = await read(`${TAPE}\n1..5\n# tests 5\n# fail  2\n`);

  expect(outcomes).toEqual({
    'test/a.js::adds': 'assertion',
    'test/a.js::waits': 'skipped',
    'test/a.js::later': 'skipped',
    'test/a.js::rejects': 'exception',
    'test/a.js::passes': 'passed',
  });
  expect(problem).toBeUndefined();
  expect(failures[0]?.output).toContain('expected: { a: 2 }\nactual: { a: 1 }');
  expect(failures.map(({ frames }) => frames.map(({ line }) => line))).toEqual([[2], [7, 1]]);
});

it('fails the test in which the process ended', async () => {
  expect(await read(TAPE)).toMatchObject({
    outcomes: { 'test/a.js::passes': 'crash' },
    problem: 'it has no plan',
  });
  expect((await read('TAP version 14\n# Subtest: adds\n    ok 1 - equal\n')).outcomes).toEqual({
    'test/a.js::adds': 'crash',
  });
});

it('reads subtests, and takes the file from the one that names it', async () => {
  const { outcomes, failures, problem } = await read(`TAP version 14
1..2
# Subtest: test/a.js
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
not ok 1 - test/a.js # time=90ms
not ok 2 - lib/sum.js
`);

  expect(outcomes).toEqual({
    'test/a.js::loads': 'passed',
    'test/a.js::sum': 'exception',
    'test/a.js::group::inner': 'passed',
    'test/a.js::group::waits': 'skipped',
    'test/a.js::cut short': 'crash',
    'lib/sum.js': 'collection',
  });
  expect(failures[0]).toMatchObject({
    message: 'TypeError: items is not iterable',
    frames: [{ path: 'lib/sum.js', line: 4 }],
  });
  expect(problem).toBeUndefined();
});

it('counts each subtest once, whatever its name', async () => {
  const subtest = (name: string, second: string) =>
    `# Subtest: ${name}\n    ok 1 - a\n    ${second} 2 - b\n    1..2\n${second} - ${name}\n`;
  const subtests = [
    subtest('adds 1.2', 'ok'),
    subtest('adds  1.2', 'not ok'),
    subtest('1.2.3', 'ok'),
  ];
  const { outcomes } = await read(`TAP version 14\n${subtests.join('')}1..3`);

  expect(outcomes).toEqual({
    '.::adds 1.2': 'passed',
    '.::adds 1.2 (duplicate 2)': 'assertion',
    '.::1.2.3': 'passed',
  });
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

    expect(() => parseTap(text)).not.toThrow();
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
