import type { Snapshot } from '../../../src/core/records/change.js';
import { EMPTY_RECIPE } from '../../../src/core/records/recipe.js';
import type { InstallContext, InstallRequest } from '../../../src/workspace/install-request.js';
import { openTestSandbox } from '../../support/sandbox.js';
import { SILENT_LOG, TEST_CACHE_DIR, testToolbox } from '../../support/tools.js';

export function cacheIn(folder: string): Pick<InstallContext, 'dependencyCache'> {
  return { dependencyCache: { folder, maxBytes: 2 ** 30 } };
}

export async function requestFor(
  head: Snapshot,
  overrides: Partial<InstallRequest>,
): Promise<InstallRequest> {
  const project = { id: 'other:', folder: '', kind: 'other', dependsOn: [], settings: {} } as const;
  return {
    project,
    projects: [project],
    head,
    sandbox: await openTestSandbox(),
    recipe: EMPTY_RECIPE,
    access: { network: 'loopback', variables: {} },
    deadline: performance.now() + 200_000,
    toolbox: testToolbox(),
    cacheDir: TEST_CACHE_DIR,
    env: process.env,
    log: SILENT_LOG,
    ...overrides,
  };
}
