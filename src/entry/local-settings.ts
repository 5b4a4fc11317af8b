import { readFile, realpath, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { resolveConfig } from '../config/resolve.js';
import type { Config } from '../config/schema.js';
import type { Environment } from '../core/environment.js';
import { usageError } from '../core/errors.js';
import { findWorkTree, type WorkTree } from '../git/work-tree.js';
import { CONFIG_FILES, parsePolicy } from '../workflows/policy.js';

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
  if (file === undefined) return { config: resolveConfig({}, {}) };

  const bytes = await readFile(file).catch((cause: unknown) => {
    const message = `The settings file ${file} cannot be read.`;
    throw usageError({ code: 'config-not-found', message, remedy: 'Check its path.', cause });
  });
  return { config: resolveConfig(await parsePolicy(bytes, file), {}), file };
}

export async function workTreeAt(folder: string, env: Environment): Promise<WorkTree> {
  const stats = await stat(folder).catch(() => undefined);
  if (stats?.isDirectory()) return findWorkTree(await realpath(folder), env);
  throw usageError({
    code: 'repo-path-not-found',
    message: `The repository path "${folder}" is not a folder.`,
    remedy: "Give the folder that holds the project's files.",
  });
}

async function findSettingsFile(repoPath: string | undefined, env: Environment) {
  const { root } = await workTreeAt(repoPath ?? '.', env);
  for (const name of CONFIG_FILES) {
    const path = join(root, name);
    if (await stat(path).catch(() => undefined)) return relative('.', path);
  }
  return undefined;
}
