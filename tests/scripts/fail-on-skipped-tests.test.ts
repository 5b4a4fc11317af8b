import { resolve } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { temporaryDirectory } from '../support/directory.js';

async function runInCi(tests: string) {
  const root = await temporaryDirectory({ 'tests/a.test.ts': `it('runs', () => {});\n${tests}` });
  const flags = ['--root', root, '--config', resolve('vitest.config.ts'), '--globals'];
  return execa('vitest', ['run', ...flags], {
    preferLocal: true,
    reject: false,
    env: { CI: 'true' },
  });
}

it('passes a run in which every test ran', async () => {
  expect((await runInCi('')).exitCode).toBe(0);
});

it('fails a run with skipped tests, and names each', async () => {
  const { exitCode, stderr } = await runInCi(`
    it('needs Go', ({ skip }) => skip());
    describe.skipIf(true)('as root', () => it('mounts', () => {}));`);

  expect(stderr).toContain('tests/a.test.ts > needs Go');
  expect(stderr).toContain('tests/a.test.ts > as root > mounts');
  expect(exitCode).toBe(1);
});
