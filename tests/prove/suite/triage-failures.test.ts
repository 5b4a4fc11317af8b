import { expect, it } from 'vitest';
import { examine, failed, PATH, passed } from '../scripted-suite.js';

const RED = () => [failed('a')];
const GREEN = () => [passed('a')];
const CUT_SHORT = { ending: 'timed-out' } as const;
const SLOW_MS = 100_000;

it('runs a green suite once', async () => {
  expect(await examine({ head: GREEN })).toMatchObject({ findings: [], skipped: [], order: 'H' });
});

it('does not blame the change for a file that stops halfway on the base too', async () => {
  const stopped = () => [passed('a'), { ...failed('b', { kind: 'crash' }), id: PATH }];
  const verdict = await examine({ head: stopped, base: stopped, allowFailingTests: false });
  expect(verdict).toMatchObject({ findings: [], alreadyFailing: [PATH] });
});

it('knows a renamed test by its failure, although the message has its name and an address', async () => {
  const stopped = (name: string, address: string) => () => [
    failed(name, {
      kind: 'exception',
      message: `IllegalStateException: ${name} of Context@${address}`,
    }),
  ];
  const headFiles = { [PATH]: '# Renamed.\npass\n' };
  const verdict = await examine({
    head: stopped('shows', '1a2b'),
    base: stopped('testShows', '3c4d'),
    headFiles,
  });
  expect(verdict).toMatchObject({ findings: [], alreadyFailing: [`${PATH}::shows`] });
});

it('interleaves five runs a side of a quick test, and three of a slow one', async () => {
  const quick = await examine({ head: RED, base: GREEN });
  expect(quick.findings).toMatchObject([{ path: 'logo.bin', evidence: { kind: 'proven' } }]);
  expect(quick.order).toBe('HHBBBHHBBH');

  const slow = await examine({ head: RED, base: GREEN, milliseconds: SLOW_MS });
  expect(slow).toMatchObject({ findings: [{ rule: 'test/regression' }], order: 'HHBBBH' });
});

it('finds a test flaky that fails its first four runs on the head', async () => {
  const verdict = await examine({ head: (run) => (run < 5 ? RED() : GREEN()), base: GREEN });
  expect(verdict).toMatchObject({ findings: [], flaky: [`${PATH}::a`], reasons: [] });
});

it('is incomplete if a test is flaky only on the head', async () => {
  const flaky = (run: number) => (run % 3 === 0 ? GREEN() : RED());
  const worse = await examine({ head: flaky, base: GREEN });
  expect(worse).toMatchObject({ findings: [], flaky: [] });
  expect(worse.reasons).toEqual([expect.stringContaining('may have made it flaky')]);

  const same = await examine({ head: flaky, base: (run) => (run === 9 ? RED() : GREEN()) });
  expect(same).toMatchObject({ flaky: [`${PATH}::a`], reasons: [] });
});

it('leaves a failure unconfirmed if the test is flaky on the base', async () => {
  const verdict = await examine({ head: RED, base: (run) => (run === 3 ? RED() : GREEN()) });
  expect(verdict).toMatchObject({ findings: [], alreadyFailing: [], flaky: [] });
  expect(verdict.reasons).toEqual([expect.stringContaining('both passes and fails')]);
});

it('runs a test twelve times a side if another of its cases fails on the base', async () => {
  const base = () => [passed('a[1]'), failed('a[2]')];
  const head = (run: number) => [run < 12 ? failed('a[1]') : passed('a[1]'), failed('a[2]')];
  expect(await examine({ head, base })).toMatchObject({ findings: [], flaky: [`${PATH}::a[1]`] });

  const always = () => [failed('a[1]'), failed('a[2]')];
  expect((await examine({ head: always, base })).findings).toHaveLength(1);

  const slow = await examine({ head: always, base, milliseconds: SLOW_MS });
  expect(slow.findings).toEqual([]);
  expect(slow.reasons[0]).toMatch(/a\[1\] failed .*Other cases/);
});

it('counts a test as already failing only if it fails in the whole suite on the base', async () => {
  const verdict = await examine({ head: RED, base: (_, isAlone) => (isAlone ? RED() : GREEN()) });
  expect(verdict).toMatchObject({ findings: [{ rule: 'test/regression' }], alreadyFailing: [] });
  expect(verdict.findings[0].message).not.toContain('state left behind');

  const cut = await examine({ head: RED, base: (_, isAlone) => (isAlone ? RED() : CUT_SHORT) });
  expect(cut).toMatchObject({ findings: [], alreadyFailing: [] });
  expect(cut.reasons).toEqual([expect.stringContaining('`max-minutes`')]);
});

it('looks on the base for a test in built output, which git does not have', async () => {
  const built = () => [passed('a'), failed('b', {}, 'dist/app.test.js')];
  const verdict = await examine({ head: built, base: built });
  expect(verdict).toMatchObject({ findings: [], alreadyFailing: ['dist/app.test.js::b'] });
});

it('does not blame the test that was running when the budget ended', async () => {
  const results = [passed('a'), failed('b', { kind: 'hang' })];
  const verdict = await examine({ head: () => ({ ...CUT_SHORT, results }) });
  expect(verdict.findings).toEqual([]);
  expect(verdict.reasons).toEqual([expect.stringContaining('ended the suite after 1 test')]);
});

it('requires three passes on the base, and skips further runs when time is short', async () => {
  const until = (last: number) => (run: number) => (run > last ? CUT_SHORT : GREEN());
  const early = await examine({ head: RED, base: until(2) });
  expect(early).toMatchObject({ findings: [], reasons: [expect.stringContaining('max-minutes')] });
  expect((await examine({ head: RED, base: until(3) })).findings).toHaveLength(1);
});

it('keeps what it has proven when the budget ends on another test', async () => {
  const verdict = await examine({
    head: (run, isAlone) =>
      run > 1 && !isAlone ? CUT_SHORT : [failed('a'), isAlone ? passed('b') : failed('b')],
    base: GREEN,
  });
  expect(verdict.findings).toMatchObject([{ evidence: { test: `${PATH}::a`, alsoFailing: [] } }]);
  expect(verdict.reasons).toEqual([expect.stringMatching(/::b failed .*`max-minutes`/)]);
});

it('does not call a failure flaky that it never saw pass', async () => {
  const verdict = await examine({ head: (run) => (run === 1 ? [failed('a[1]')] : []) });
  expect(verdict).toMatchObject({ findings: [], flaky: [] });
  expect(verdict.reasons).toEqual([expect.stringContaining('did not give the same result')]);
});

it('is incomplete when a proven crash stops the suite', async () => {
  const results = [passed('a'), failed('b', { kind: 'crash' })];
  const verdict = await examine({
    head: () => ({ ending: 'broken', results }),
    base: () => [passed('a'), passed('b')],
  });
  expect(verdict.findings).toHaveLength(1);
  expect(verdict.reasons).toEqual([expect.stringContaining('any tests after it did not run')]);
});

it('is incomplete when every test fails in set-up', async () => {
  const errors = () => [failed('a', { kind: 'setup' })];
  const verdict = await examine({ head: errors, base: errors });
  expect(verdict).toMatchObject({ findings: [], skipped: [{ incomplete: true }] });
  expect(verdict.reasons).toEqual([expect.stringMatching(/No test passed/)]);
});

const assertion = (message: string) => ({ message: `AssertionError: ${message}` });
const error = (message: string) => ({ kind: 'exception', message }) as const;

it.each([
  [
    'the same error in another file',
    [failed('x', error('TypeError: no app 1'), 'b.py')],
    error('TypeError: no app 2'),
  ],
  ['another case of its function', [failed('new[1]', assertion('a'))], assertion('b')],
  [
    'three like it in its file',
    ['x', 'y', 'z'].map((it) => failed(it, assertion(it))),
    assertion('b'),
  ],
])('does not prove a new test when the base has %s', async (_, old, failure) => {
  const verdict = await examine({
    baseFiles: { 'b.py': 'pass\n' },
    head: () => [passed('a'), ...old, failed('new[2]', failure)],
    base: () => [passed('a'), ...old],
    allowFailingTests: false,
  });
  expect(verdict).toMatchObject({ findings: [], alreadyFailing: old.map(({ id }) => id) });
  expect(verdict.reasons[0]).toMatch(/new\[2\] failed .*That is new, but .* a similar failure/);
});

it('does not prove a new test that fails like old ones which there was no time to check', async () => {
  const warning = error('Warning: use another name');
  const old = failed('x', warning);
  const verdict = await examine({
    head: () => [passed('a'), old, failed('new', warning)],
    base: (_, isAlone) => (isAlone ? [old] : CUT_SHORT),
  });
  expect(verdict.findings).toEqual([]);
  expect(verdict.reasons[1]).toMatch(/::new failed .*whose cause is not known/);
});

it("classifies very many old failures with one run of the base's suite", async () => {
  const old = Array.from({ length: 60 }, (_, index) => failed(`x${index}`));
  const side = () => [passed('a'), ...old];
  const verdict = await examine({ head: side, base: side });
  expect(verdict).toMatchObject({ order: 'HBB', alreadyFailing: { length: 60 } });
});

it('proves a new test beside an old failure that is not like it', async () => {
  const old = failed('x', assertion('1 == 5'));
  const verdict = await examine({
    head: () => [passed('a'), old, failed('new', assertion('3 == 2'))],
    base: () => [passed('a'), old],
  });
  expect(verdict.findings).toMatchObject([{ rule: 'test/failing' }]);
});

it("proves no new test where part of the project's test command is left out", async () => {
  const gaps = ['The `test` script starts a server first.'];
  const verdict = await examine({ head: RED, gaps });
  expect(verdict.findings).toEqual([]);
  expect(verdict.reasons).toEqual([gaps[0], expect.stringContaining("differs from the project's")]);
});

it("proves no new test where the project's commands were merged inexactly", async () => {
  const verdict = await examine({ head: RED, isApproximate: true });
  expect(verdict.findings).toEqual([]);
  expect(verdict.reasons).toEqual([expect.stringContaining("differs from the project's")]);
});

it('reports a skipped test as disabled only if the head also skips it alone', async () => {
  const skipped = () => [{ ...passed('a'), outcome: 'skipped' } as const, passed('b')];
  const byChance = await examine({
    head: (_, isAlone) => (isAlone ? GREEN() : skipped()),
    base: GREEN,
  });
  expect(byChance).toMatchObject({ findings: [], noLongerRun: [] });
  expect((await examine({ head: skipped, base: GREEN })).noLongerRun).toEqual([`${PATH}::a`]);
});
