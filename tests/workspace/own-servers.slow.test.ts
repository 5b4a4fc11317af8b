import { expect, it } from 'vitest';
import { touchesUserSettings } from '../../src/pipeline/testing/setup/setup-options.js';
import { createInstallRequest } from '../../src/toolchains/install.js';
import type { InstallOptions } from '../../src/workspace/install-request.js';
import { databasePortsOf } from '../../src/workspace/own-servers.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { CI, PYTHON, requestFor, textsOf, workflowRunning } from '../recipe/recipe-of.js';
import { sharedSandboxes, startHelloServer } from '../sandbox/sandbox-fixture.js';
import { snapshotOf } from '../support/change.js';
import { SILENT_LOG, TEST_CACHE_DIR, testToolbox } from '../support/tools.js';

const both = sharedSandboxes();
const GUESS = { 'prepare-command': 'alembic upgrade head' };

/** A project whose workflow migrates a database that it does not start, and that the machine has. */
async function openProject(overrides: Partial<InstallOptions> = {}) {
  const port = await startHelloServer({ host: '127.0.0.1', port: 0 });
  const script = `export DATABASE_URL=postgres://localhost:${port}/shop\nalembic upgrade head\npytest`;
  const options: InstallOptions = {
    ...(await requestFor(await snapshotOf({ ...PYTHON, [CI]: workflowRunning(script) }))),
    sandbox: both.confined,
    toolbox: testToolbox(),
    cacheDir: TEST_CACHE_DIR,
    env: { ...process.env, DB_PASSWORD: 'passed' },
    log: SILENT_LOG,
    timeoutMs: 100_000,
    testNetwork: false,
    ...overrides,
  };
  const request = await createInstallRequest(options);
  const workspace = await openWorkspace(request);
  async function run(code: string) {
    const program = `import socket; address = ("127.0.0.1", ${port}); ${code}`;
    const command = { argv: ['python3', '-ISc', program], folder: '' } as const;
    return (await workspace.launch(request.access, command, 30_000)).output.trim();
  }
  return { options, run, steps: textsOf(request.recipe.setupCommands) };
}

const GREET = 'print(socket.create_connection(address).recv(5).decode())';

it("keeps commands from the machine's database, and lets them start their own", async () => {
  const { options, run, steps } = await openProject();
  const own =
    's = socket.create_server(address); c = socket.create_connection(address); s.accept()[0].send(b"own"); print(c.recv(5).decode())';

  expect(await run(GREET)).toContain('ConnectionRefusedError');
  expect(await run(own)).toBe('own');
  expect(steps).toEqual(['alembic upgrade head']);
  expect(touchesUserSettings(options, GUESS)).toBe(false);
});

it.for([
  ['`test-network`', () => ({ testNetwork: true, testEnv: ['DB_PASSWORD'] })],
  ['`test-env`', () => ({ testEnv: ['DB_PASSWORD'] })],
  ['`services: []`', () => ({ recipeSettings: { services: [] } })],
  ['`--no-sandbox`', () => ({ sandbox: both.control })],
] as const)('reaches it with %s, and migrates nothing', async ([, overrides]) => {
  const { options, run, steps } = await openProject(overrides());

  expect(await run(GREET)).toBe('hello');
  expect(steps).toEqual([]);
  expect(touchesUserSettings(options, GUESS)).toBe(true);
});

it('takes the default ports, and the valid ones in variables', () => {
  const values = { DB_PORT: '5433', PGPORT: '99999', PORT: '8000', CACHE: 'redis://cache:6380' };
  const variables = Object.entries(values).map(([name, value]) => ({ name, value, source: '' }));

  expect(new Set(databasePortsOf(variables))).toEqual(
    new Set([5432, 3306, 6379, 27_017, 5433, 6380]),
  );
});
