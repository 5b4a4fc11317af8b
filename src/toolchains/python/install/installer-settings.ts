import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { usageError } from '../../../core/errors.js';
import type { WorkspaceLayout } from '../../../workspace/layout.js';
import { copyCaCertificates } from '../../../workspace/network-settings.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { listOf, type TomlTable, tableAt } from '../manifests/config-formats.js';
import { type IndexSettings, readIndexSettings } from './index-settings.js';

/** The settings of a project that decide what uv installs. Others are not allowed in a `uv.toml`. */
const RESOLVER_SETTING =
  /^((extra-)?index-url|index-strategy|resolution|prerelease|fork-strategy|pip|dependency-metadata|(exclude-newer|no-binary|no-build(-isolation)?|config-settings)(-package)?|extra-build-\w+|(override|(build-)?constraint|exclude)-dependencies)$/;
const ARCHIVE = /\.(whl|tar\.gz|zip)$/;

export function uvPath(layout: WorkspaceLayout): string {
  return join(layout.tools, 'bin', 'uv');
}

/** Adds uv and the machine's package settings, with copies of the files that those name. */
export async function prepareInstallers(
  workspace: Workspace,
  projectSettings: TomlTable,
): Promise<Workspace> {
  const { layout, caches } = workspace;
  const { toolbox, wheelhouse, env } = workspace.request;
  await layout.copyTool(await toolbox.uv(), uvPath(layout));
  const machine = await readIndexSettings(env);
  const settings: IndexSettings = wheelhouse
    ? { ...machine, noIndex: true, findLinks: [await copyWheelhouse(layout, wheelhouse)] }
    : { ...machine, findLinks: await copyFindLinks(layout, machine.findLinks) };

  // Variables would outrank a project's own index, so uv gets a user settings file instead.
  const configHome = join(layout.tools, 'config');
  await mkdir(join(configHome, 'uv'), { recursive: true });
  const configFile = join(configHome, 'uv', 'uv.toml');
  // A project's `required-version` would stop our uv, unless it is told to read our file alone.
  const isOnlyConfig = 'required-version' in projectSettings;
  await writeFile(configFile, stringify(uvSettings(settings, isOnlyConfig ? projectSettings : {})));

  const certificates = await copyCaCertificates(layout, settings.caBundle);
  return workspace.extend({
    networkVariables: { ...settings.variables, ...certificates },
    installVariables: {
      // Not for tests: uv would reuse a wheel built from the head in a run on the base or on a fix.
      UV_CACHE_DIR: join(caches, 'uv'),
      PIP_CACHE_DIR: join(caches, 'pip'),
      // Tests can write to the cache, so a hard link would let them change the read-only venv.
      UV_LINK_MODE: 'copy',
      ...pipVariables(settings),
      ...(wheelhouse && { UV_OFFLINE: '1' }),
      XDG_CONFIG_HOME: configHome,
      ...(isOnlyConfig && { UV_CONFIG_FILE: configFile }),
      UV_NO_SYSTEM_CONFIG: '1',
      UV_NO_PROGRESS: '1',
    },
  });
}

/** Copies the package archives in `source`, but no symlinks, to the folder `name` in `tools`. */
export async function copyArchives(
  layout: WorkspaceLayout,
  source: string,
  name: string,
): Promise<string> {
  const target = join(layout.tools, name);
  const entries = await readdir(source, { withFileTypes: true });
  await mkdir(target);
  for (const entry of entries.filter((entry) => entry.isFile() && ARCHIVE.test(entry.name))) {
    await layout.copyTool(join(source, entry.name), join(target, entry.name));
  }
  return target;
}

async function copyWheelhouse(layout: WorkspaceLayout, wheelhouse: string): Promise<string> {
  return copyArchives(layout, wheelhouse, 'wheelhouse').catch((cause) => {
    throw usageError({
      code: 'wheelhouse-unreadable',
      message: `The wheelhouse ${wheelhouse} is not a folder that can be read.`,
      remedy: 'Fill it in an earlier step with `pip wheel`, or unset `wheelhouse`.',
      cause,
    });
  });
}

async function copyFindLinks(layout: WorkspaceLayout, links: readonly string[]): Promise<string[]> {
  const copies = links.map(async (link, index) => {
    if (/^https?:/.test(link)) return [link];
    // A missing folder is skipped, as pip does.
    return copyArchives(layout, link.replace(/^file:\/\//, ''), `links-${index}`).catch(() => []);
  });
  return (await Promise.all(copies)).flat();
}

function uvSettings({ defaultIndex, extraIndexes, ...settings }: IndexSettings, own: TomlTable) {
  const hasDefault = listOf(own.index).some((index) => tableAt(index).default);
  const main = defaultIndex && !hasDefault ? [{ url: defaultIndex, default: true }] : [];
  return {
    ...Object.fromEntries(Object.entries(own).filter(([name]) => RESOLVER_SETTING.test(name))),
    // Trust the system's certificates, as pip does.
    'system-certs': true,
    'no-index': settings.noIndex,
    'find-links': settings.findLinks,
    'allow-insecure-host': settings.trustedHosts,
    index: [...listOf(own.index), ...extraIndexes.map((url) => ({ url })), ...main],
  };
}

function pipVariables(settings: IndexSettings): Record<string, string> {
  const variables = {
    PIP_CONFIG_FILE: '/dev/null',
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
    PIP_NO_INPUT: '1',
    PIP_NO_INDEX: settings.noIndex ? '1' : '',
    PIP_INDEX_URL: settings.defaultIndex ?? '',
    PIP_EXTRA_INDEX_URL: settings.extraIndexes.join(' '),
    PIP_FIND_LINKS: settings.findLinks.join(' '),
    PIP_TRUSTED_HOST: settings.trustedHosts.join(' '),
  };
  return Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
}
