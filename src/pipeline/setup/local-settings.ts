import { readFile, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { resolveConfig } from '../../config/resolve.js';
import type { Config, ConfigOverrides } from '../../config/schema.js';
import { usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { findWorkTree } from '../../git/work-tree.js';
import { resolveDirectory } from './open-subject.js';
import { CONFIG_FILES, parsePolicy } from './repository-policy.js';

/** Reads the settings from disk, for commands that have no base commit to read them from. */
export async function readLocalSettings(
  { repoPath, config }: { readonly repoPath?: string; readonly config?: string },
  env: Environment,
): Promise<{ config: Config; file?: string }> {
  const file = config ?? (await findSettingsFile(repoPath, env));
  const settings = file === undefined ? {} : await readConfigFile(file);
  return { config: resolveConfig(settings, {}), file };
}

export async function readConfigFile(path: string): Promise<ConfigOverrides> {
  return parsePolicy(await readSettingsBytes(path, 'settings file'), path);
}

export function readSettingsBytes(path: string, description: string): Promise<Buffer> {
  return readFile(path).catch((cause: unknown) => {
    const message = `The ${description} ${path} cannot be read.`;
    throw usageError({ code: 'config-not-found', message, remedy: 'Check its path.', cause });
  });
}

async function findSettingsFile(repoPath: string | undefined, env: Environment) {
  const { root } = await findWorkTree(await resolveDirectory(repoPath), env);
  for (const name of CONFIG_FILES) {
    const path = join(root, name);
    if (await stat(path).catch(() => undefined)) return relative('.', path);
  }
  return undefined;
}
