import { parseConfigFile } from '../config/file.js';
import type { ConfigOverrides } from '../config/schema.js';
import type { Change, Snapshot } from '../core/change.js';
import { usageError } from '../core/errors.js';
import { matchesGlobs } from '../core/globs.js';

export const CONFIG_FILES = ['.codecraft.yml', '.codecraft.yaml'];

/** Where settings are read. A change must not be able to loosen its own review. */
export function trustedSide(change: Change): Snapshot {
  return change.base ?? change.head;
}

/** The repository's settings file, which is optional unless `path` names one. */
export async function readPolicy(change: Change, path?: string): Promise<ConfigOverrides> {
  for (const name of path === undefined ? CONFIG_FILES : [path.replace(/^\.\//, '')]) {
    const file = await trustedSide(change).read(name);
    if (file) return parseConfigFile(file.bytes, name);
  }
  if (path === undefined) return {};
  throw usageError({
    code: 'config-not-found',
    message: `The base commit has no settings file ${path}.`,
    remedy: 'Settings are read from the base branch, so merge the file there first.',
  });
}

export function withoutIgnored(change: Change, globs: readonly string[]): Change {
  if (globs.length === 0) return change;
  const isIgnored = matchesGlobs(globs);
  const ignored = change.files.filter(({ path }) => isIgnored(path));
  return {
    ...change,
    files: change.files.filter(({ path }) => !isIgnored(path)),
    unreviewed: [
      ...change.unreviewed,
      ...ignored.map(({ path }) => ({ path, reason: 'Matches `ignore`.' })),
    ],
  };
}
