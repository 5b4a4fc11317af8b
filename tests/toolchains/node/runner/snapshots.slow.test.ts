import { expect, it } from 'vitest';
import { outcomes, runnerFor } from '../../project.js';

const timeoutMs = 400_000;
const TEST = "test('is 1', () => { expect(2).toMatchInlineSnapshot(`1`); });\n";

it.for([
  {
    name: 'Vitest',
    script: 'UPDATE_SNAPSHOT=1 vitest run -u --globals',
    devDependencies: { vitest: '4.0.8', vite: '6.3.5' },
    files: { 'vitest.config.mjs': 'export default { test: { update: true } };\n' },
  },
  {
    name: 'Jest',
    script: 'jest -u',
    devDependencies: { jest: '29.7.0' },
    files: { 'jest.config.js': 'module.exports = { updateSnapshot: true };\n' },
  },
])('never lets $name update a snapshot', { timeout: timeoutMs }, async (row) => {
  const { script, devDependencies, files } = row;
  const manifest = JSON.stringify({ scripts: { test: script }, devDependencies });
  const runner = await runnerFor(
    { 'package.json': manifest, 'a.test.js': TEST, ...files },
    { timeoutMs },
  );

  const run = await runner.run({ timeoutMs });

  expect(Object.keys(outcomes(run))).toEqual(['a.test.js::is 1']);
  expect(run.results[0]?.failure?.output).toMatch(/snapshot/i);
});
