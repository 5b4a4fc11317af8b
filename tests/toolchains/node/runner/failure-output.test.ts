import { expect, it } from 'vitest';
import { runnerFor, timeoutMs } from '../../project.js';

it.each([
  ['simple', false],
  ['full', false],
  ['- wanted 1', true],
])('given an error whose `diff` is "%s", shows it: %s', async (diff, shown) => {
  const runner = await runnerFor({
    'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
    'a.test.js': `require('node:test')('fails', () => {
      throw Object.assign(new Error('wrong'), { diff: '${diff}' });
    });\n`,
  });

  const output = (await runner.run({ timeoutMs })).results[0]?.failure?.output;

  expect(output).toContain('Error: wrong');
  expect(output?.split('\n').includes(diff)).toBe(shown);
});
