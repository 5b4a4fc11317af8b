import type { Sandbox } from '../../../src/core/ports/sandbox.js';
import { EMPTY_RECIPE, type Service } from '../../../src/core/records/recipe.js';
import { findProjects } from '../../../src/toolchains/discovery/find-projects.js';
import { createInstallRequest } from '../../../src/toolchains/install.js';
import { snapshotWorkspace } from '../../../src/workspace/working-copy.js';
import { openWorkspace } from '../../../src/workspace/workspace.js';
import { snapshotOf } from '../../support/change.js';
import { openTestSandbox } from '../../support/sandbox.js';
import { SILENT_LOG, TEST_CACHE_DIR, testToolbox } from '../../support/tools.js';

interface Options {
  readonly sandbox?: Sandbox;
  readonly setupCommand?: string;
  readonly variables?: Readonly<Record<string, string>>;
}

const timeoutMs = 200_000;

/** Installs the services, and returns a function that runs a script as a test run would. */
export async function shellWith(
  services: readonly Omit<Service, 'source'>[],
  options: Options = {},
) {
  const head = await snapshotOf({ 'app.py': '' });
  const projects = await findProjects(head, []);
  const [project] = projects;
  if (!project) throw new Error('The fixture has no project.');
  const request = await createInstallRequest({
    project,
    projects,
    head,
    sandbox: options.sandbox ?? (await openTestSandbox()),
    toolbox: testToolbox(),
    cacheDir: TEST_CACHE_DIR,
    env: process.env,
    log: SILENT_LOG,
    timeoutMs,
    testNetwork: false,
  });
  const workspace = await openWorkspace({
    ...request,
    recipe: { ...EMPTY_RECIPE, services: services.map((each) => ({ ...each, source: 'ci.yml' })) },
    access: { network: 'loopback', variables: options.variables ?? {} },
  });
  if (options.setupCommand) await workspace.runSetupCommand('', options.setupCommand);
  const installed = await snapshotWorkspace(workspace);

  return (script: string, { keepFiles = false } = {}) =>
    installed.withCopy({ timeoutMs, keepFiles }, async (copy) => {
      const { output } = await copy.run({ argv: ['sh', '-ec', script], folder: '' });
      return output.trim();
    });
}
