import { join, posix } from 'node:path';
import { splitLines } from '../core/text/lines.js';
import type { Order } from '../toolchains/install.js';
import { programFolders } from '../toolchains/node/builds.js';
import { installInSite, openNodeSite } from '../toolchains/node/install.js';
import { type Manifest, readManifest } from '../toolchains/node/manifest.js';
import { equip, runInstaller, type Site, sealSite } from '../workspace/site.js';
import { type EntryPoint, entryPointsBy, helpOf, startEach } from './start.js';
import {
  failed,
  failedCommand,
  type Installed,
  inEmptyPlace,
  logOf,
  type Packed,
  passed,
  type Step,
} from './step.js';

/** A module may leave a timer or a socket open, which would keep Node alive. */
const IMPORT = 'await import(process.argv[1]); process.exit();';

/** Installs the packages, and runs the `build` script. `next` packs what that leaves. */
export async function buildNode(order: Order): Promise<Step & { next?(): Promise<Packed> }> {
  const { head, project } = order;
  const { folder, workspace = folder } = project;
  const installed = await installInSite(order, workspace, project);
  if (installed.postponed) throw installed.postponed.error;
  const site = equip(installed.site, { path: programFolders(installed.site.layout.root, folder) });
  const manifest = await readManifest(head, folder);
  const next = () => pack(order, site, manifest);
  if (!manifest.scripts.build) return { ...passed('Installed. It has no `build` script.'), next };

  const command = `${installed.manager} run build`;
  const built = await runInstaller(site, folder, [installed.manager, 'run', 'build']);
  if (built.exitCode !== 0) return failedCommand(command, built, site.layout);
  return { ...passed(`\`${command}\` works.`, logOf(built, site.layout)), next };
}

async function pack(order: Order, site: Site, manifest: Manifest): Promise<Packed> {
  const { layout } = site;
  const { folder } = order.project;
  const packed = await runInstaller(site, folder, [
    'npm',
    'pack',
    `--pack-destination=${layout.area}`,
  ]);
  if (packed.exitCode !== 0) return failedCommand('npm pack', packed, layout);
  const listing = await runInstaller(site, '..', ['ls']);
  const name = splitLines(listing.output).find((each) => each.endsWith('.tgz'));
  if (!name) return failed('`npm pack` made no archive.', logOf(packed, layout));

  const hasIndex = (await order.head.paths()).includes(posix.join(folder, 'index.js'));
  const next = () =>
    install(inEmptyPlace(order), join(layout.area, name), entryPointsOf(manifest, hasIndex));
  return { ...passed(name, logOf(packed, layout)), next };
}

async function install(order: Order, archive: string, found: EntryPoint[]): Promise<Installed> {
  const { site, nodeVersion } = await openNodeSite(order);
  const { layout } = site;
  const installed = await runInstaller(site, '', [
    'npm',
    'install',
    `--prefix=${layout.root}`,
    archive,
  ]);
  if (installed.exitCode !== 0) return failedCommand('npm install', installed, layout);

  const tree = await sealSite(equip(site, { path: programFolders(layout.root, '') }));
  return {
    ...passed(`Into an empty folder, with Node ${nodeVersion}.`, logOf(installed, layout)),
    next: (settings) => startEach(tree, order, entryPointsBy(settings, found), settings),
  };
}

function entryPointsOf(manifest: Manifest, hasIndex: boolean): EntryPoint[] {
  const { name = '', bin, scripts } = manifest;
  const programs = typeof bin === 'string' ? [posix.basename(name)] : Object.keys(bin ?? {});
  const commands = programs.map(helpOf);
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
    const argv = ['node', '--input-type=module', '-e', IMPORT, specifier] as const;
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
