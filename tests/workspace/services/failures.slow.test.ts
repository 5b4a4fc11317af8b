import { expect, it } from 'vitest';
import { runOn } from '../../support/analysis.js';

const TEST = `import subprocess

import app


def test_command():
    result = subprocess.run(app.command(), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
`;

/** The test passes with the base's command, and would fail with the head's. */
async function reportOn(image: string, base: readonly string[], head: readonly string[]) {
  const app = (words: readonly string[]) => `def command():\n    return ${JSON.stringify(words)}\n`;
  const { report } = await runOn('test', {
    baseFiles: { 'app.py': app(base), 'test_app.py': TEST },
    headFiles: { 'app.py': app(head) },
    settings: { services: [image] },
  });
  return report;
}

it('is incomplete, and proves nothing, if a server ends during the tests', async () => {
  const stop = ['sh', '-c', 'redis-cli shutdown; redis-cli ping'];

  const report = await reportOn('redis:7', ['redis-cli', 'ping'], stop);

  expect(report).toMatchObject({ status: 'incomplete', findings: [] });
  expect(JSON.stringify(report.skipped)).toMatch(/Redis 7\.\S+ ended while the tests needed it/);
});

it("does not blame the change for MariaDB's own SQL, which MySQL refuses", async () => {
  const mysql = ['mysql', '--user=root', 'sys', '--execute'];

  const report = await reportOn('mariadb', [...mysql, 'DO 1'], [...mysql, 'CREATE SEQUENCE ids']);

  expect(report).toMatchObject({ status: 'incomplete', findings: [] });
  expect(JSON.stringify(report.skipped)).toContain('MySQL stands in for MariaDB');
});
