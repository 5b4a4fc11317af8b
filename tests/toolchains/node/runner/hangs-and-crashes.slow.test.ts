import { expect, it } from 'vitest';
import { failureOf, outcomes, runnerFor } from '../../project.js';

const timeoutMs = 400_000;

const FRAMEWORKS = [
  {
    name: 'node --test',
    manifest: { scripts: { test: 'node --test' } },
    imports: "import { before as beforeAll, describe, it } from 'node:test';",
    lock: { 'package-lock.json': '{ "lockfileVersion": 3, "packages": { "": {} } }' },
  },
  {
    name: 'Vitest',
    manifest: { packageManager: 'yarn@4.9.2', devDependencies: { vitest: '4.0.8', vite: '6.3.5' } },
    imports: "import { beforeAll, describe, it } from 'vitest';",
  },
  {
    name: 'Jest',
    manifest: {
      scripts: { test: 'NODE_OPTIONS=--experimental-vm-modules jest' },
      devDependencies: { jest: '30.0.5' },
    },
    imports: '',
  },
];

it.for(FRAMEWORKS)(
  'continues after files that hang or crash, with $name',
  { timeout: timeoutMs },
  async (each) => {
    const tests = {
      a: "it('loops', () => { for (;;); });",
      b: "it('dies', () => process.kill(process.pid, 'SIGKILL'));",
      c: "describe('group', () => { beforeAll(() => null.size); it('waits', () => {}); });",
      d: "it('twin', () => { throw new RangeError('no'); }); it('twin', () => {}); it('passes', () => {});",
      e: "import './nowhere.js';",
    };
    const files = Object.entries(tests).map(([name, text]) => [
      `${name}.test.js`,
      `${each.imports}\n${text}\n`,
    ]);
    const manifest = JSON.stringify({ ...each.manifest, type: 'module' });
    const runner = await runnerFor(
      { 'package.json': manifest, ...each.lock, ...Object.fromEntries(files) },
      { timeoutMs },
    );

    const run = await runner.run({ perTestTimeoutMs: 5000, timeoutMs });

    expect(run.ending, run.output).toBe('finished');
    expect(outcomes(run)).toMatchObject({
      'a.test.js': 'hang',
      'd.test.js::twin': 'exception',
      'd.test.js::twin (duplicate 2)': 'passed',
      'd.test.js::passes': 'passed',
      'e.test.js': 'collection',
    });
    const failed = run.results.filter(({ failure }) => failure).map(({ path }) => path);
    expect(new Set(failed).size).toBe(files.length);
    expect(failureOf(run, 'e.test.js')?.message).toContain('nowhere.js');
  },
);
