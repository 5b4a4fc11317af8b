import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../../../core/ports/environment.js';
import { splitLines } from '../../../core/text/lines.js';
import {
  copyCaCertificates,
  readMachineFile,
  withoutCredentials,
} from '../../../workspace/network-settings.js';
import type { Variables, Workspace } from '../../../workspace/workspace.js';

const ADDRESS = /^((@[\w.-]+:)?registry|(https-)?proxy|noproxy)$/;
const MACHINE_FILES = ['/etc/npmrc', '/usr/etc/npmrc', '/usr/local/etc/npmrc'];

/** The machine's registry, proxy and CA settings, without credentials. Later sources win. */
export async function readRegistrySettings(env: Environment): Promise<Map<string, string>> {
  const fromVariables = Object.entries(env).flatMap(([name, value]): [string, string][] => {
    const key = /^npm_config_(.+)/i.exec(name)?.[1];
    return key && value ? [[key.toLowerCase().replaceAll('_', '-'), value]] : [];
  });
  const userFile = new Map(fromVariables).get('userconfig') ?? join(env.HOME ?? '/', '.npmrc');
  const texts = await Promise.all([...MACHINE_FILES, userFile].map(readMachineFile));
  const fromFiles = texts.flatMap(splitLines).flatMap((line): [string, string][] => {
    const [, key, value] = /^\s*([^\s#;=]+)\s*=\s*"?([^\s"]+)/.exec(line) ?? [];
    return key && value ? [[key, value]] : [];
  });
  const kept = [...fromFiles, ...fromVariables].filter(
    ([key]) => ADDRESS.test(key) || key === 'cafile' || key === 'strict-ssl',
  );
  return new Map(kept.map(([key, value]) => [key, withoutCredentials(value)]));
}

/** Writes the machine's settings as the user's `.npmrc`, so that a project's own overrides them. */
export async function configurePackageManagers({
  layout,
  request,
  caches,
}: Workspace): Promise<Variables> {
  const settings = await readRegistrySettings(request.env);
  const { cafile } = await copyCaCertificates(layout, settings.get('cafile'), ['cafile']);
  if (cafile) settings.set('cafile', cafile);
  else settings.delete('cafile');
  const [userFile, globalFile] = [join(layout.tools, 'npmrc'), join(layout.tools, 'empty-npmrc')];
  await writeFile(userFile, [...settings].map(([key, value]) => `${key}=${value}\n`).join(''));
  await writeFile(globalFile, '');

  const registry = settings.get('registry');
  return {
    npm_config_userconfig: userFile,
    npm_config_globalconfig: globalFile,
    npm_config_cache: join(caches, 'npm'),
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_update_notifier: 'false',
    // By default, each download from a host that is out of reach takes 70 seconds to fail.
    npm_config_fetch_retry_mintimeout: '1000',
    npm_config_fetch_retry_maxtimeout: '5000',
    npm_config_engine_strict: 'false',
    // We have chosen pnpm's version, and it must not download another.
    pnpm_config_pm_on_fail: 'ignore',
    pnpm_config_verify_deps_before_run: 'false',
    YARN_CACHE_FOLDER: join(caches, 'yarn'),
    YARN_GLOBAL_FOLDER: join(caches, 'yarn-global'),
    YARN_ENABLE_TELEMETRY: '0',
    // Plug'n'Play would hide the frameworks from us.
    YARN_NODE_LINKER: 'node-modules',
    BUN_INSTALL_CACHE_DIR: join(caches, 'bun'),
    ...(registry && { YARN_NPM_REGISTRY_SERVER: registry }),
  };
}
