import { join, posix } from 'node:path';
import { splitLines } from '../core/text/lines.js';
import { installInWorkspace } from '../toolchains/node/install/install-packages.js';
import { openNodeWorkspace } from '../toolchains/node/install/open-workspace.js';
import { type PackageJson, readManifest } from '../toolchains/node/manifest.js';
import { programFolders } from '../toolchains/node/runner/build-steps.js';
import type { InstallRequest } from '../workspace/install-request.js';
import { snapshotWorkspace } from '../workspace/working-copy.js';
import type { Argv, Workspace } from '../workspace/workspace.js';
import {
  type BuildStageResult,
  commandLog,
  failed,
  failedCommand,
  type InstallStageResult,
  type PackageStageResult,
  passed,
  withoutProjectFiles,
} from './stage-result.js';
import { type EntryPoint, helpEntryPoint, startEntryPoints } from './start-entry-points.js';

/** It exits explicitly, because a module may leave a timer or a socket that keeps Node alive. */
const IMPORT_SCRIPT = 'await import(process.argv[1]); process.exit();';

/** Installs the dependencies and runs the `build` script. `next` packs the result. */
export async function buildNode(request: InstallRequest): Promise<BuildStageResult> {
  const { head, project } = request;
  const { folder } = project;
  const install = await installInWorkspace(request, project.workspace ?? folder, project);
  if (install.postponed) throw install.postponed.error;
  const path = programFolders(install.workspace.layout.root, folder);
  const workspace = install.workspace.extend({ path });
  const manifest = await readManifest(head, folder);
  const next = () => packArchive(workspace, manifest);
  if (!manifest.scripts.build) return { ...passed('Installed. It has no `build` script.'), next };

  const command = `${install.manager} run build`;
  const built = await workspace.install(folder, [install.manager, 'run', 'build']);
  if (built.exitCode !== 0) return failedCommand(command, built, workspace.layout);
  return { ...passed(`\`${command}\` works.`, commandLog(built, workspace.layout)), next };
}

async function packArchive(
  workspace: Workspace,
  manifest: PackageJson,
): Promise<PackageStageResult> {
  const { layout, request } = workspace;
  const { folder } = request.project;
  const argv: Argv = ['npm', 'pack', `--pack-destination=${layout.runFolder}`];
  const packed = await workspace.install(folder, argv);
  if (packed.exitCode !== 0) return failedCommand('npm pack', packed, layout);
  const listing = await workspace.install('..', ['ls']);
  const name = splitLines(listing.output).find((each) => each.endsWith('.tgz'));
  if (!name) return failed('`npm pack` made no archive.', commandLog(packed, layout));

  const hasIndex = (await request.head.paths()).includes(posix.join(folder, 'index.js'));
  const archive = join(layout.runFolder, name);
  const entryPoints = entryPointsOf(manifest, hasIndex);
  const next = () => installArchive(withoutProjectFiles(request), archive, entryPoints);
  return { ...passed(name, commandLog(packed, layout)), next };
}

async function installArchive(
  request: InstallRequest,
  archive: string,
  found: EntryPoint[],
): Promise<InstallStageResult> {
  const { workspace, nodeVersion } = await openNodeWorkspace(request);
  const { layout } = workspace;
  const argv: Argv = ['npm', 'install', `--prefix=${layout.root}`, archive];
  const result = await workspace.install('', argv);
  if (result.exitCode !== 0) return failedCommand('npm install', result, layout);

  const path = programFolders(layout.root, '');
  const installed = await snapshotWorkspace(workspace.extend({ path }));
  return {
    ...passed(`Into an empty folder, with Node ${nodeVersion}.`, commandLog(result, layout)),
    next: (settings) => startEntryPoints(installed, found, settings),
  };
}

function entryPointsOf(manifest: PackageJson, hasIndex: boolean): EntryPoint[] {
  const { name = '', bin, scripts } = manifest;
  const programs = typeof bin === 'string' ? [posix.basename(name)] : Object.keys(bin ?? {});
  const commands = programs.map(helpEntryPoint);
  // A library's `start` script is usually a file watcher for its developers, and not a service.
  const isService =
    /^node (?!--watch)/.test(scripts.start ?? '') && commands.length === 0 && !manifest.exports;
  if (isService) {
    const argv: Argv = ['npm', 'start', `--prefix=node_modules/${name}`];
    return [{ name: 'npm start', argv, kind: 'command' }];
  }

  // A main module that is also a command is not imported, since that would run it.
  const binaries = Object.values(typeof bin === 'string' ? { bin } : (bin ?? {})).map(
    posix.normalize,
  );
  const isCommand =
    !manifest.exports && binaries.includes(posix.normalize(manifest.main ?? 'index.js'));
  const imports = (isCommand ? [] : subpathsOf(manifest, hasIndex)).map((subpath): EntryPoint => {
    const specifier = posix.join(name, subpath);
    const argv = ['node', '--input-type=module', '-e', IMPORT_SCRIPT, specifier] as const;
    return { name: `import '${specifier}'`, argv, kind: 'import' };
  });
  return [...imports, ...commands];
}

function subpathsOf({ exports, main }: PackageJson, hasIndex: boolean): string[] {
  if (!exports) return main || hasIndex ? ['.'] : [];
  const entries = Object.entries(exports).filter(([key]) => key.startsWith('.'));
  if (entries.length === 0) return ['.'];
  return entries.flatMap(([key, target]) =>
    !key.includes('*') && /\.[cm]?js"/.test(JSON.stringify(target)) ? key : [],
  );
}
