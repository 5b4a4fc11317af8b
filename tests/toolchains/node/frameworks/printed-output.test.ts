import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseBunOutput } from '../../../../src/toolchains/node/frameworks/bun-output.js';
import type { PrintingRun } from '../../../../src/toolchains/node/frameworks/framework.js';
import { parseTapOutput } from '../../../../src/toolchains/node/frameworks/tap-output.js';
import { sessionOf } from '../../../../src/toolchains/node/reporters/parse-events.js';

const locate = (name: string) => (/^[ab]\.test\.js$/.test(name) ? name : undefined);
const run = { command: { output: '' }, files: [], locate } as unknown as PrintingRun;

const BUN = `::group::a.test.js:
(pass) cart > adds [0.07ms]
b.test.js:
(fail) cart > waits [50.10ms]
  ^ this test timed out after 50ms.
::endgroup::
::group::b.test.js:
(pass) passes
::endgroup::
1 tests failed:
(fail) cart > waits [50.10ms]
 2 pass
 1 fail
Ran 3 tests across 2 files. [68.00ms]`;

const TAP = `TAP version 14
# Subtest: a.test.js
    # Subtest: cart
        # Subtest: adds
            ok 1 - should be equal
            1..1
        ok 1 - adds # time=1ms
        # Subtest: waits
            not ok 1 - timeout!
              ---
              expired: waits
              ...
            1..1
        not ok 2 - waits # time=1ms
        1..2
    not ok 1 - cart # time=1ms
    1..1
not ok 1 - a.test.js # time=1ms
# Subtest: b.test.js
    ok 1 - passes
    1..1
ok 2 - b.test.js # time=1ms
1..2`;

describe.for([
  { name: 'Bun', text: BUN, parse: parseBunOutput },
  { name: 'tap', text: TAP, parse: parseTapOutput },
])('the output of $name', ({ text, parse }) => {
  const read = (printed: string) => sessionOf(parse(printed, run), { root: '/repo', locate });

  it('gives each test its file, whatever the line endings', () => {
    const { results, finished } = read(text.replaceAll('\n', '\r\n'));

    expect(finished).toBe(true);
    expect(results.map(({ id, outcome, failure }) => [id, failure?.kind ?? outcome])).toEqual([
      ['a.test.js::cart::adds', 'passed'],
      ['a.test.js::cart::waits', 'hang'],
      ['b.test.js::passes', 'passed'],
    ]);
  });

  it('is never finished if it is cut short', () => {
    const cut = fc.nat(text.lastIndexOf('\n')).map((length) => text.slice(0, length));
    const property = fc.property(cut, fc.string(), (start, noise) => {
      expect(read(`${start}\n# ${noise}`).finished).toBe(false);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

it('does not trust a run of Bun that hid its passes', () => {
  const events = parseBunOutput(BUN.replace('(pass) passes\n', ''), run);

  expect(events).not.toContainEqual({ event: 'finished' });
});
