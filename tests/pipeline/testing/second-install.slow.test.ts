import { availableParallelism } from 'node:os';
import { describe, expect, it } from 'vitest';
import { runOn, withComparison } from '../../support/analysis.js';
import { canConfine } from '../../support/sandbox.js';

const LISTENS = `const any = require('node:net').createServer().listen(0, () => {
  const { port } = any.address();
  any.close(() => any.listen(port).unref());
});`;

/** Loading is slow, so that the second install is ready in time. `where` differs between installs. */
const shopWith = (comparison, start = '') => `${start}
Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
const where = require('node:crypto').createHash('md5').update(__dirname).digest().join(' ');

function fee(total) {
  return [total ${comparison} 50 ? 0 : 5, where];
}

module.exports = { fee };
`;
const TESTS = {
  'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
  'shop.test.js': `const assert = require('node:assert');
const { test } = require('node:test');
const { fee } = require('./shop');

test('fee', () => {
  assert.equal(fee(10)[0], 5);
});
`,
  'slow.test.js': `require('node:test')('waits', () => new Promise((end) => setTimeout(end, 9000)));\n`,
};

async function compare(start, settings = {}) {
  const messages = [];
  const { report } = await runOn('test', {
    baseFiles: { ...TESTS, 'shop.js': shopWith('>', start) },
    headFiles: { 'shop.js': shopWith('>=', start) },
    ...withComparison(150, settings),
    env: { SHOP_KEY: 'made-up-for-this-test' },
    onEvent: (event) => messages.push(event.text ?? ''),
  });
  expect(report.behaviourChanges.map(({ call }) => call)).toContain('fee(50)');
  expect(report.comparison.agreed).toBeGreaterThan(10);
  return messages.some((text) => text.startsWith('A second install runs the base'));
}

describe.runIf(await canConfine())('the two sides of a comparison', () => {
  it('run at once, and what differs only between the installs is no difference', async () => {
    expect(await compare('')).toBe(availableParallelism() > 1);
  });

  it('take turns if the tests have a secret, which an installer could send out', async () => {
    expect(await compare('', { 'test-env': ['SHOP_KEY'] })).toBe(false);
  });

  it('take turns if the code listens on a port of its own choice', async () => {
    expect(await compare(LISTENS)).toBe(false);
  });
});
