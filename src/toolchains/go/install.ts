import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../../core/ports/environment.js';
import { withoutCredentials } from '../../workspace/network.js';
import { findProgram, type Program } from '../../workspace/programs.js';
import {
  equip,
  mustRun,
  openSite,
  runInstaller,
  runSetupCommand,
  sealSite,
} from '../../workspace/site.js';
import { openCommandRunner } from '../command/runner.js';
import type { Installation, Order } from '../install.js';
import { openGoRunner } from './runner.js';

const GO: Program = {
  title: 'Go',
  name: 'go',
  versionArgument: 'version',
  version: /\bgo(\d\S*)/,
  marker: 'pkg/tool',
  parts: ['bin', 'pkg', 'src', 'lib', 'go.env', 'VERSION'],
};

const MODULE_SETTINGS = [
  'GOPROXY',
  'GOSUMDB',
  'GOPRIVATE',
  'GONOPROXY',
  'GONOSUMDB',
  'GOTOOLCHAIN',
];

export async function installGo(order: Order): Promise<Installation> {
  const { folder, workspace, settings } = order.project;
  const found = await findProgram(await openSite(order), GO);
  const { caches, layout } = found.site;
  const paths = await order.head.paths();
  const isRoot = paths.includes(join(folder, 'go.work'));
  const site = equip(found.site, {
    variables: {
      ...(await readModuleSettings(order.env)),
      GOMODCACHE: join(caches, 'go-modules'),
      // Its entries are named for their content, and `-count=1` keeps results out of it.
      GOCACHE: join(caches, 'go-builds'),
      GOFLAGS: '-modcacherw -buildvcs=false',
      // Go refuses to build a module that the workspace above it does not list.
      ...(workspace === undefined && !isRoot && { GOWORK: 'off' }),
    },
    path: [join(layout.area, 'home', 'go', 'bin')],
  });

  if (settings.setupCommand) {
    await runSetupCommand(site, folder, settings.setupCommand);
  } else if (!paths.includes(join(workspace ?? folder, 'vendor', 'modules.txt'))) {
    await mustRun(site, 'Downloading the modules', folder, ['go', 'mod', 'download']);
  }
  // The module may have asked for a newer Go.
  const { output } = await runInstaller(site, folder, ['go', 'version']);
  const version = GO.version.exec(output)?.[1] ?? found.version;

  const tree = await sealSite(site);
  const runner = settings.testCommand
    ? await openCommandRunner(order, tree, settings.testCommand)
    : await openGoRunner(order, tree, version);
  return { kind: 'ready', runner };
}

/** Where this machine gets modules, by its variables and by `go env -w`, with no credentials. */
export async function readModuleSettings(env: Environment): Promise<Record<string, string>> {
  const configHome = env.XDG_CONFIG_HOME || join(env.HOME ?? '/', '.config');
  const text = await readFile(env.GOENV || join(configHome, 'go', 'env'), 'utf8').catch(() => '');
  return Object.fromEntries(
    MODULE_SETTINGS.flatMap((name) => {
      const value = env[name] || new RegExp(`^${name}=(.*)`, 'm').exec(text)?.[1];
      return value ? [[name, value.replace(/https?:[^,|\s]+/g, withoutCredentials)]] : [];
    }),
  );
}
