import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { openTestSandbox } from '../../support/sandbox.js';
import { NO_CONDA } from '../../support/tools.js';
import { failureOf, install, outcomes, runnerFor, timeoutMs, write } from '../project.js';

it('reads the report of a real tool, and gives its tests only the allowed variables', async () => {
  const server = createServer((_, response) => response.end('stock')).listen(0, 'localhost');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const key = ['made', 'up', 'model', 'key'].join('-');
  const env = {
    ...process.env,
    SERVICE: `http://localhost:${(server.address() as AddressInfo).port}`,
    GEMINI_API_KEY: key,
    ALIAS: `Bearer ${key}`,
    UNNAMED: 'set',
  };
  const testCommand =
    'node --test --test-reporter=junit --test-reporter-destination="$CODECRAFT_JUNIT"';
  const testEnv = ['SERVICE', 'GEMINI_API_KEY', 'ALIAS'];
  const runner = await runnerFor(
    {
      'app/stock.test.mjs': `import assert from 'node:assert'; import { describe, it } from 'node:test';
describe('stock', () => {
  it('is served', async () => assert.equal(await (await fetch(process.env.SERVICE)).text(), 'stock'));
  it('has no more', () => assert(!['GEMINI_API_KEY', 'ALIAS', 'UNNAMED'].some((name) => name in process.env)));
  it('trips', () => null.size);
});`,
    },
    { env, declared: [{ path: 'app', testCommand, testEnv, testNetwork: true }] },
  );

  const run = await runner.run({ timeoutMs });

  expect(outcomes(run), run.output).toEqual({
    'app/stock.test.mjs::stock::is served': 'passed',
    'app/stock.test.mjs::stock::has no more': 'passed',
    'app/stock.test.mjs::stock::trips': 'exception',
  });
  expect(failureOf(run, 'trips')?.frames).toEqual([{ path: 'app/stock.test.mjs', line: 5 }]);
});

it('counts only whole reports that this run wrote, where `test-report` says', async () => {
  const report = '<testsuite><testcase name="adds" file="sum_spec.rb"/></testsuite>';
  const runner = await runnerFor(
    { 'sum_spec.rb': '', 'report.xml': report, 'out/old.xml': report },
    { declared: [{ path: '', testCommand: '. ./run.sh', testReport: 'out' }] },
  );
  const run = (script: string) => runner.run({ overlay: [write('run.sh', script)], timeoutMs });
  const broken = (words: RegExp) => ({ ending: 'broken', output: expect.stringMatching(words) });

  expect(await run('cp report.xml out/')).toMatchObject({
    ending: 'finished',
    results: [{ id: 'sum_spec.rb::adds', outcome: 'passed' }],
  });
  expect(await run('cp report.xml elsewhere.xml')).toMatchObject(broken(/wrote no JUnit XML/));
  expect(await run('ln -s ../report.xml out/')).toMatchObject(broken(/wrote no JUnit XML/));
  expect(await run('head -c 30 report.xml >out/a.xml')).toMatchObject(broken(/not whole XML/));
  expect(await run('cp report.xml out/; exit 3')).toMatchObject(broken(/exited with 3/));
});

it('reads TAP from the whole output or from a file, and sees a failed stage of a pipe', async () => {
  const runner = await runnerFor(
    { 'test/sum.bats': '@test "adds" {\n}\n' },
    { declared: [{ path: '', testCommand: '. ./run.sh', testReport: 'out' }] },
  );
  const run = (script: string) => runner.run({ overlay: [write('run.sh', script)], timeoutMs });
  const noise = 'yes noise | head -100000';
  const failed = {
    ending: 'finished',
    results: [{ id: 'test/sum.bats::adds', outcome: 'failed' }],
  };

  expect(await run(`${noise}; echo 'not ok 1 adds'; ${noise}; echo 1..1`)).toMatchObject(failed);
  expect(
    await run(`(printf '1..1\\nnot ok 1 adds\\n'; false) | cat >log\nmkdir out; mv log out/a.tap`),
  ).toMatchObject(failed);
  expect(await run(`printf '1..2\\nok 1 adds\\n' >"$CODECRAFT_JUNIT"`)).toMatchObject({
    ending: 'broken',
    output: expect.stringContaining('plans 2 tests and has 1'),
  });
  expect(await run(`(printf '1..1\\nok 1 adds\\n'; exit 3) | cat`)).toMatchObject({
    ending: 'broken',
    output: expect.stringContaining('exited with 3'),
  });
});

it('asks for `test-command` for an unknown framework, and quotes a failed setup command', async () => {
  const files = { 'package.json': '{ "scripts": { "test": "karma start" } }', 'test/a.js': '' };
  const declared = [
    { path: '', testCommand: 'make', setupCommand: 'echo "error: no disk"; false' },
  ];

  expect(await install(files)).toEqual({
    kind: 'failed',
    reason: expect.stringContaining('`test-command`'),
  });
  expect(await install(files, { declared })).toEqual({
    kind: 'failed',
    reason: expect.stringContaining('no disk'),
  });
});

it('says which toolchain is missing, and fails only a project with a command', async ({ skip }) => {
  skip(['/usr/bin/go', '/usr/local/bin/go'].some(existsSync), 'Go is system software here.');
  const env = { PATH: '/usr/bin:/bin', ...NO_CONDA };
  const options = { env, sandbox: await openTestSandbox({ env }) };
  const files = { 'go.mod': 'module shop\n', 'shop.go': '' };
  const declared = [{ path: '', testCommand: 'gotestsum' }];
  const reason = expect.stringMatching(/^Go is not installed.*\nPut `go` on PATH/s);

  expect(await install(files, options)).toEqual({ kind: 'no-project', reason });
  expect(await install(files, { ...options, declared })).toEqual({ kind: 'failed', reason });
});

it("gives a JVM's tests ids that are distinct, and the same in every run", async () => {
  const report = `<testsuite name="shop.MapSuite">
    <testcase classname="lib.PutTester" name="testNull"/>
    <testcase classname="lib.GetTester" name="testNull"/>
    <testcase classname="shop.MapSuite" name="[1] shop.Cart@6d06d69c, me@cafe.example"/>
  </testsuite>`;
  const files = {
    'test/shop/MapSuite.java': '',
    'test/Carts.kt': 'package shop\nclass CartTest { @Test fun `is empty`() {} }',
    'maps.txt': report,
    'carts.txt': '<testsuite><testcase classname="shop.CartTest" name="is empty()"/></testsuite>',
    'data.txt': '<testsuite><testcase name="only data"><failure/></testcase></testsuite>',
  };
  const testCommand = `cp maps.txt maps.xml; cp carts.txt carts.xml
    install -D data.txt target/test-classes/data.xml`;
  const runner = await runnerFor(files, { declared: [{ path: '', testCommand }] });

  expect(Object.keys(outcomes(await runner.run({ timeoutMs }))).toSorted()).toEqual([
    'test/Carts.kt::shop.CartTest::is empty()',
    'test/shop/MapSuite.java::MapSuite::GetTester::testNull',
    'test/shop/MapSuite.java::MapSuite::PutTester::testNull',
    'test/shop/MapSuite.java::MapSuite::[1] shop.Cart, me@cafe.example',
  ]);
});
