import { expect, it } from 'vitest';
import { CI, workflowRunning } from '../recipe/recipe-of.js';
import { runOn } from '../support/analysis.js';
import { install, outcomes, timeoutMs, write } from '../toolchains/project.js';

it("gives tests the workflow's variables and files, and goes on after a step that fails", async () => {
  const installation = await install(
    {
      [CI]: workflowRunning(`export REGION=north SOURCE=$PWD/source.txt
mkdir ../conf
echo "$REGION" > ../conf/settings.json
python manage.py collectstatic
pytest`),
      'manage.py': `import os
open("seen.txt", "w").write(os.environ.get("TOKEN", "no secret"))
raise SystemExit("Error: no such table")`,
      'build.sh': 'cp source.txt built.txt && echo "[$TOKEN]" >> prepared.txt\n',
      'source.txt': 'head',
      'test_app.py': `import os, pathlib
def read(name): return pathlib.Path(name).read_text().strip()
def test_variable(): assert os.environ["REGION"] == read("../conf/settings.json") == "north"
def test_built(): assert read("built.txt") == read(os.environ["SOURCE"])
def test_secret(): assert os.environ["TOKEN"] == "passed" and read("prepared.txt").startswith("[]")
def test_detected_step(): assert read("seen.txt") == "no secret"
`,
    },
    {
      declared: [{ path: '', prepareCommand: 'sh build.sh' }],
      testEnv: ['TOKEN'],
      env: { ...process.env, TOKEN: 'passed' },
    },
  );
  if (installation.kind !== 'ready') throw new Error(installation.reason);
  const { runner, setupFailures } = installation;
  const passed = Array(4).fill('passed');

  expect(setupFailures).toEqual([
    expect.stringMatching(/`python manage.py collectstatic` of .*ci.yml:10 failed.*no such table/s),
  ]);
  expect(Object.values(outcomes(await runner.run({ timeoutMs })))).toEqual(passed);
  const edited = await runner.run({ timeoutMs, overlay: [write('source.txt', 'base')] });
  expect(Object.values(outcomes(edited))).toEqual(passed);
  const unbuildable = await runner.run({ timeoutMs, overlay: [write('build.sh', 'exit 1')] });
  expect(Object.values(outcomes(unbuildable))).not.toContain('passed');
  expect(unbuildable.output).toContain('`sh build.sh` of `prepare-command` failed');
});

it('fails the install if the prepare-command fails', async () => {
  const declared = [{ path: '', prepareCommand: 'echo "Error: no seed" && false' }];

  expect(await install({ 'test_app.py': 'def test_a(): pass' }, { declared })).toMatchObject({
    kind: 'failed',
    reason: expect.stringMatching(/`prepare-command` failed.*no seed/s),
  });
});

it.each(['', '&& ln -s "$run.old" "$run"'])(
  'fails the install if a command moves the run folder away %s',
  async (link) => {
    const prepareCommand = `cd .. && run=$PWD && mv "$run" "$run.old" ${link}`;
    const declared = [{ path: '', testCommand: 'true', prepareCommand }];

    expect(await install({ 'app.txt': '' }, { declared })).toMatchObject({
      kind: 'failed',
      reason: expect.stringContaining('removed or replaced the folder'),
    });
  },
);

it('proves that a migration breaks a test, although the change narrows its own workflow', async () => {
  const migration = (column: string) =>
    `import sqlite3\nsqlite3.connect("shop.db").execute("create table item (${column})")\n`;
  const { report } = await runOn('analyze', {
    baseFiles: {
      [CI]: workflowRunning('python migrate.py\npytest'),
      'migrate.py': migration('price'),
      'test_easy.py': 'def test_easy(): pass\n',
      'test_item.py':
        'import sqlite3\ndef test_price():\n    assert sqlite3.connect("shop.db").execute("select price from item").fetchall() == []\n',
    },
    headFiles: {
      [CI]: workflowRunning('python migrate.py\npytest test_easy.py'),
      'migrate.py': migration('cost'),
    },
  });

  expect(report.findings).toMatchObject([{ path: 'migrate.py', evidence: { kind: 'proven' } }]);
});
