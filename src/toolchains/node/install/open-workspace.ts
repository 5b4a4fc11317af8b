import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram, type ToolchainProgram } from '../../../workspace/find-program.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import { openWorkspace, type Variables, type Workspace } from '../../../workspace/workspace.js';
import { readManifest } from '../manifest.js';
import { configurePackageManagers } from './registry-settings.js';

const NODE: ToolchainProgram = {
  title: 'Node',
  name: 'node',
  tool: 'node',
  versionArgument: '--version',
  version: /^v(\d\S+)/m,
  markerPath: 'lib/node_modules',
  // Conda's build has an OpenSSL of its own.
  readablePaths: ['bin', 'include', 'lib', 'ssl/openssl.cnf', 'ssl/cert.pem', 'ssl/cacert.pem'],
};

/** Git hooks, daemons and telemetry, which fail or wait in the sandbox. */
const TOOL_VARIABLES = {
  HUSKY: '0',
  NX_DAEMON: 'false',
  NX_NO_CLOUD: 'true',
  DO_NOT_TRACK: '1',
  CHECKPOINT_DISABLE: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  TURBO_TELEMETRY_DISABLED: '1',
};

/** A copy of the repository in which Node and npm work. No code of the repository has run. */
export async function openNodeWorkspace(
  request: InstallRequest,
): Promise<{ workspace: Workspace; nodeVersion: string }> {
  const { workspace, version } = await findProgram(await openWorkspace(request), NODE);
  const { folder, workspace: root = folder } = request.project;
  const manifests = await Promise.all([folder, root].map((it) => readManifest(request.head, it)));
  return {
    nodeVersion: version,
    workspace: workspace.extend({
      path: [join(workspace.layout.packagesFolder, 'node_modules', '.bin')],
      variables: {
        ...TOOL_VARIABLES,
        ...(await configurePackageManagers(workspace)),
        // npm has no other way past `devEngines`, which stops even `npm run`.
        ...(manifests.some(({ devEngines }) => devEngines) && { npm_config_force: 'true' }),
      },
      installVariables: { CYPRESS_INSTALL_BINARY: '0', JOBS: 'max', ...headersOf(workspace) },
    }),
  };
}

/** node-gyp would download the headers that Node's installation already has. */
function headersOf({ environment: { path = [] } }: Workspace): Variables {
  const node = path.map((folder) => join(folder, 'node')).find(existsSync);
  const home = node && dirname(dirname(realpathSync(node)));
  return home && existsSync(join(home, 'include/node/node.h')) ? { npm_config_nodedir: home } : {};
}
