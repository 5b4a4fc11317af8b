import { join } from 'node:path';
import type { Environment } from '../../core/ports/environment.js';
import { findProgram, type ToolchainProgram } from '../../workspace/find-program.js';
import {
  readMachineFile,
  userConfigFolder,
  withoutCredentials,
} from '../../workspace/network-settings.js';
import { meetsChoice } from '../../workspace/tools/version-choice.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { OpenedTool } from '../build-tool.js';
import { ownVariable } from '../own-commands.js';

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

export async function openGo(bare: Workspace): Promise<OpenedTool> {
  const { project, head, env, recipe } = bare.request;
  const found = await findProgram(bare, GO);
  const isRoot = (await head.paths()).includes(join(project.folder, 'go.work'));
  const CGO_ENABLED = ownVariable(recipe, 'CGO_ENABLED');
  const noStamp = meetsChoice(found.version, ['>=1.18']) ? '-buildvcs=false' : '';
  const workspace = found.workspace.extend({
    variables: {
      ...(await readModuleSettings(env)),
      GOMODCACHE: join(bare.caches, 'go-modules'),
      // Sharing is safe: entries are keyed by content, and `-count=1` keeps test results out.
      GOCACHE: join(bare.caches, 'go-builds'),
      GOFLAGS: `${ownVariable(recipe, 'GOFLAGS')} -modcacherw ${noStamp}`.trim(),
      ...(CGO_ENABLED && { CGO_ENABLED }),
      // Go refuses to build a module that the workspace above it does not list.
      ...(project.workspace === undefined && !isRoot && { GOWORK: 'off' }),
    },
    path: [join(bare.layout.runFolder, 'home', 'go', 'bin')],
  });
  return { workspace, description: describeGo(found.version) };
}

/** Reads the version in the module, which may have made Go download a newer one. */
export async function redescribeGo({ workspace, description }: OpenedTool): Promise<string> {
  const { output } = await workspace.install(workspace.request.project.folder, ['go', 'version']);
  const version = GO.version.exec(output)?.[1];
  return version ? describeGo(version) : description;
}

function describeGo(version: string): string {
  return `go test on Go ${version}`;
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
