import { join } from 'node:path';
import type { Environment } from '../../core/ports/environment.js';
import { findProgram, type ToolchainProgram } from '../../workspace/find-program.js';
import type { Installation, InstallRequest } from '../../workspace/install-request.js';
import {
  readMachineFile,
  userConfigFolder,
  withoutCredentials,
} from '../../workspace/network-settings.js';
import { snapshotWorkspace } from '../../workspace/working-copy.js';
import { openWorkspace } from '../../workspace/workspace.js';
import type { OpenCommandRunner } from '../toolchain.js';
import { openGoRunner } from './runner.js';

const GO: ToolchainProgram = {
  title: 'Go',
  name: 'go',
  tool: 'go',
  versionArgument: 'version',
  version: /\bgo(\d\S*)/,
  markerPath: 'pkg/tool',
  readablePaths: ['bin', 'pkg', 'src', 'lib', 'go.env', 'VERSION'],
};

const MODULE_SETTINGS = [
  'GOPROXY',
  'GOSUMDB',
  'GOPRIVATE',
  'GONOPROXY',
  'GONOSUMDB',
  'GOTOOLCHAIN',
];

export async function installGo(
  request: InstallRequest,
  openCommandRunner: OpenCommandRunner,
): Promise<Installation> {
  const { folder, workspace: goWorkspace, settings } = request.project;
  const found = await findProgram(await openWorkspace(request), GO);
  const { caches, layout } = found.workspace;
  const paths = await request.head.paths();
  const isRoot = paths.includes(join(folder, 'go.work'));
  const workspace = found.workspace.extend({
    variables: {
      ...(await readModuleSettings(request.env)),
      GOMODCACHE: join(caches, 'go-modules'),
      // Sharing is safe: entries are keyed by content, and `-count=1` keeps test results out.
      GOCACHE: join(caches, 'go-builds'),
      GOFLAGS: '-modcacherw -buildvcs=false',
      // Go refuses to build a module that the workspace above it does not list.
      ...(goWorkspace === undefined && !isRoot && { GOWORK: 'off' }),
    },
    path: [join(layout.runFolder, 'home', 'go', 'bin')],
  });

  if (settings.setupCommand) {
    await workspace.runSetupCommand(folder, settings.setupCommand);
  } else if (!paths.includes(join(goWorkspace ?? folder, 'vendor', 'modules.txt'))) {
    await workspace.installOrThrow('Downloading the modules', folder, ['go', 'mod', 'download']);
  }
  // The version is read again, because the module may have made Go download a newer one.
  const { output } = await workspace.install(folder, ['go', 'version']);
  const version = GO.version.exec(output)?.[1] ?? found.version;

  const installed = await snapshotWorkspace(workspace);
  const runner = settings.testCommand
    ? await openCommandRunner(installed, settings.testCommand)
    : await openGoRunner(installed, version);
  return { kind: 'ready', runner };
}

/** The machine's module proxy settings, from variables and `go env -w`, without credentials. */
export async function readModuleSettings(env: Environment): Promise<Record<string, string>> {
  const text = await readMachineFile(env.GOENV || join(userConfigFolder(env), 'go', 'env'));
  return Object.fromEntries(
    MODULE_SETTINGS.flatMap((name) => {
      const value = env[name] || new RegExp(`^${name}=(.*)`, 'm').exec(text)?.[1];
      return value ? [[name, value.replace(/https?:[^,|\s]+/g, withoutCredentials)]] : [];
    }),
  );
}
