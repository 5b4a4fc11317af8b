import { join, posix } from 'node:path';
import { splitLines } from '../core/text/lines.js';
import type { InstallRequest } from '../toolchains/install.js';
import { programFolders } from '../toolchains/node/builds.js';
import { installInWorkspace, openNodeWorkspace } from '../toolchains/node/install.js';
import { type Manifest, readManifest } from '../toolchains/node/manifest.js';
import {
  extendEnvironment,
  runInstaller,
  snapshotWorkspace,
  type Workspace,
} from '../workspace/workspace.js';
import {
  commandLog,
  failed,
  failedCommand,
  type InstallStageResult,
  type PackageStageResult,
  passed,
  type RehearsalStageResult,
  withoutProjectFiles,
} from './stage-result.js';
import {
  chooseEntryPoints,
  type EntryPoint,
  helpEntryPoint,
  startEntryPoints,
} from './start-entry-points.js';

/** A module may leave a timer or a socket open, which would keep Node alive. */
const IMPORT_SCRIPT = 'await import(process.argv[1]); process.exit();';

/** Installs the packages, and runs the `build` script. `next` packs what that leaves. */
export async function buildNode(
  request: InstallRequest,
): Promise<RehearsalStageResult & { next?(): Promise<PackageStageResult> }> {
  const { head, project } = request;
  const { folder, workspace = folder } = project;
  const installed = await installInWorkspace(request, workspace, project);
  if (installed.postponed) throw installed.postponed.error;
  const site = extendEnvironment(installed.site, {
    path: programFolders(installed.site.layout.root, folder),
  });
  const manifest = await readManifest(head, folder);
  const next = () => packArchive(request, site, manifest);
  if (!manifest.scripts.build) return { ...passed('Installed. It has no `build` script.'), next };

  const command = `${installed.manager} run build`;
  const built = await runInstaller(site, folder, [installed.manager, 'run', 'build']);
  if (built.exitCode !== 0) return failedCommand(command, built, site.layout);
  return { ...passed(`\`${command}\` works.`, commandLog(built, site.layout)), next };
}

async function packArchive(
  request: InstallRequest,
  site: Workspace,
  manifest: Manifest,
): Promise<PackageStageResult> {
  const { layout } = site;
  const { folder } = request.project;
  const packed = await runInstaller(site, folder, [
    'npm',
    'pack',
    `--pack-destination=${layout.runFolder}`,
  ]);
  if (packed.exitCode !== 0) return failedCommand('npm pack', packed, layout);
  const listing = await runInstaller(site, '..', ['ls']);
  const name = splitLines(listing.output).find((each) => each.endsWith('.tgz'));
  if (!name) return failed('`npm pack` made no archive.', commandLog(packed, layout));

  const hasIndex = (await request.head.paths()).includes(posix.join(folder, 'index.js'));
  const next = () =>
    installArchive(
      withoutProjectFiles(request),
      join(layout.runFolder, name),
      entryPointsOf(manifest, hasIndex),
    );
  return { ...passed(name, commandLog(packed, layout)), next };
}

async function installArchive(
  request: InstallRequest,
  archive: string,
  found: EntryPoint[],
): Promise<InstallStageResult> {
  const { site, nodeVersion } = await openNodeWorkspace(request);
  const { layout } = site;
  const installed = await runInstaller(site, '', [
    'npm',
    'install',
    `--prefix=${layout.root}`,
    archive,
  ]);
  if (installed.exitCode !== 0) return failedCommand('npm install', installed, layout);

  const installedWorkspace = await snapshotWorkspace(
    extendEnvironment(site, { path: programFolders(layout.root, '') }),
  );
  return {
    ...passed(`Into an empty folder, with Node ${nodeVersion}.`, commandLog(installed, layout)),
    next: (settings) =>
      startEntryPoints(installedWorkspace, request, chooseEntryPoints(settings, found), settings),
  };
}

function entryPointsOf(manifest: Manifest, hasIndex: boolean): EntryPoint[] {
  const { name = '', bin, scripts } = manifest;
  const programs = typeof bin === 'string' ? [posix.basename(name)] : Object.keys(bin ?? {});
  const commands = programs.map(helpEntryPoint);
  // A library's `start` is mostly a watcher for its developers.
  const isService =
    /^node (?!--watch)/.test(scripts.start ?? '') && commands.length === 0 && !manifest.exports;
  if (isService) {
    return [
      {
        name: 'npm start',
        argv: ['npm', 'start', `--prefix=node_modules/${name}`],
        kind: 'command',
      },
    ];
  }

  // To import a command is to run it, with no arguments.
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

function subpathsOf({ exports, main }: Manifest, hasIndex: boolean): string[] {
  if (!exports) return main || hasIndex ? ['.'] : [];
  const entries = Object.entries(exports).filter(([key]) => key.startsWith('.'));
  if (entries.length === 0) return ['.'];
  return entries.flatMap(([key, target]) =>
    !key.includes('*') && /\.[cm]?js"/.test(JSON.stringify(target)) ? key : [],
  );
}
