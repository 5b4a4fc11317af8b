import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseTestOutput } from '../../../src/toolchains/cargo/parse-output.js';

const WORDS = { passed: 'ok', failed: 'FAILED', skipped: 'ignored' } as const;
const noise = fc.constantFrom('', '', 'warning: slow\n', 'ok', '50%', 'the test began\n');
const printed = fc.constantFrom('boom\n', 'test other ... ok\n', 'running 9 tests\n');
const test = fc.record({
  outcome: fc.constantFrom('passed', 'failed', 'skipped'),
  before: noise,
  between: noise,
  printed,
});

it("gives each test its outcome, whatever child processes print among the harness's lines", () => {
  const property = fc.property(fc.array(test), (unnamed) => {
    const tests = unnamed.map((it, at) => ({ ...it, name: `cart::t${at}` }));
    const failed = tests.filter(({ outcome }) => outcome === 'failed');
    const lines = tests.map(({ name, outcome, before, between }) => {
      const inside = outcome === 'skipped' ? '' : between;
      return `${before}test ${name} ... ${inside}${WORDS[outcome]}\n`;
    });
    const details = failed.map(({ name, printed }) => `---- ${name} stdout ----\n${printed}\n`);
    const list = failed.map(({ name }) => `    ${name}\n`);
    const failures =
      failed.length > 0 ? `failures:\n\n${details.join('')}\nfailures:\n${list.join('')}\n` : '';
    const start = `     Running tests/a.rs (target/debug/deps/a-1f)\n\nrunning ${tests.length} tests\n${lines.join('')}`;
    const end = `\n${failures}test result: ok. 0 passed; ${failed.length} failed; 0 ignored\n`;

    const [run] = parseTestOutput(start + end);

    expect(run).toMatchObject({ name: 'a-1f', isComplete: true });
    expect(
      Object.fromEntries([...(run?.tests ?? [])].map(([name, it]) => [name, it.outcome])),
    ).toEqual(Object.fromEntries(tests.map(({ name, outcome }) => [name, outcome])));
    expect(parseTestOutput(start)[0]?.isComplete).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
