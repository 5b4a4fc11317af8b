import { readFile, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { resolveConfig } from '../../config/resolve.js';
import type { Config, ConfigOverrides } from '../../config/schema.js';
import { usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { findWorkTree, type WorkTree } from '../../git/work-tree.js';
import { CONFIG_FILES, parsePolicy } from '../policy.js';
import { resolveDirectory } from './open-subject.js';

export interface LocalSettings {
  readonly config: Config;
  /** The file that was read, if there is one. */
  readonly file?: string;
}

/** The settings as they are on disk, for commands that have no change and so no base commit. */
export async function readLocalSettings(
  { repoPath, config }: { readonly repoPath?: string; readonly config?: string },
  env: Environment,
): Promise<LocalSettings> {
  const file = config ?? (await findSettingsFile(repoPath, env));
  const settings = file === undefined ? {} : await readConfigFile(file);
  return { config: resolveConfig(settings, {}), file };
}

export async function readConfigFile(path: string): Promise<ConfigOverrides> {
  const bytes = await readFile(path).catch((cause: unknown) => {
    const message = `The settings file ${path} cannot be read.`;
    throw usageError({ code: 'config-not-found', message, remedy: 'Check its path.', cause });
  });
  return parsePolicy(bytes, path);
}

export async function findWorkTreeOf(folder: string, env: Environment): Promise<WorkTree> {
  return findWorkTree(await resolveDirectory(folder), env);
}

async function findSettingsFile(repoPath: string | undefined, env: Environment) {
  const { root } = await findWorkTreeOf(repoPath ?? '.', env);
  for (const name of CONFIG_FILES) {
    const path = join(root, name);
    if (await stat(path).catch(() => undefined)) return relative('.', path);
  }
  return undefined;
}
