// Packages that start a server for the tests download it first, and tests have no network.
import { join } from 'node:path';
import { CodeCraftError, explain } from '../../../core/errors.js';
import { installCondaPackages } from '../../../workspace/tools/conda.js';
import type { Variables, Workspace } from '../../../workspace/workspace.js';
import { type PackageJson, requirementsOf } from '../manifest.js';

interface EmbeddedServer {
  readonly dependency: RegExp;
  readonly condaPackage: string;
  /** Point the dependency at the programs in `bin`. */
  variables(bin: string): Variables;
}

const SERVERS: readonly EmbeddedServer[] = [
  {
    dependency: /^(mongodb-memory-server(-[\w.-]+)?|@shelf\/jest-mongodb|vitest-mongodb)$/,
    // Later versions lack the storage engine that older releases of the dependency ask for.
    condaPackage: 'mongodb=6',
    variables: (bin) => ({
      MONGOMS_SYSTEM_BINARY: join(bin, 'mongod'),
      MONGOMS_SYSTEM_BINARY_VERSION_CHECK: 'false',
      MONGOMS_DISABLE_POSTINSTALL: '1',
    }),
  },
  {
    dependency: /^redis-memory-server$/,
    condaPackage: 'redis-server',
    variables: (bin) => ({
      REDISMS_SYSTEM_BINARY: join(bin, 'redis-server'),
      REDISMS_DISABLE_POSTINSTALL: '1',
    }),
  },
];

/** If a server cannot be had, its package is left to try its own download. */
export async function addEmbeddedServers(
  workspace: Workspace,
  manifests: readonly PackageJson[],
): Promise<Workspace> {
  const names = manifests.flatMap((manifest) => Object.keys(requirementsOf(manifest)));
  const variables: Record<string, string> = {};
  for (const server of SERVERS.filter((it) => names.some((name) => it.dependency.test(name)))) {
    try {
      const { prefix } = await installCondaPackages(workspace, [server.condaPackage]);
      Object.assign(variables, server.variables(join(prefix, 'bin')));
    } catch (error) {
      if (!(error instanceof CodeCraftError)) throw error;
      workspace.request.log.warn(explain(error));
    }
  }
  return workspace.extend({ variables });
}
