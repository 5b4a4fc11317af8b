import { parseConfigFile } from '../../config/parse-file.js';
import type { ConfigOverrides } from '../../config/schema.js';
import { usageError } from '../../core/errors.js';
import { matchesGlobs } from '../../core/paths/globs.js';
import type { Change, CommitHistory, Snapshot } from '../../core/records/change.js';
import type { SourceFile } from '../../core/text/source.js';
import { compileRules } from '../../scan/custom/scanner.js';

export const CONFIG_FILES = ['.codecraft.yml', '.codecraft.yaml'];

/** Settings come from the base, so that a change cannot loosen its own review. */
export function trustedSnapshot(change: Change): Snapshot {
  return change.baseTip ?? change.base ?? change.head;
}

/** Reads the repository's settings file, which is optional unless `path` names one. */
export async function readPolicy(change: Change, path?: string): Promise<ConfigOverrides> {
  for (const name of path === undefined ? CONFIG_FILES : [path.replace(/^\.\//, '')]) {
    const file = await trustedSnapshot(change).read(name);
    if (file) return parsePolicy(file.bytes, name);
  }
  if (path === undefined) return {};
  throw usageError({
    code: 'config-not-found',
    message: `The base commit has no settings file ${path}.`,
    remedy: 'Settings are read from the base branch, so merge the file there first.',
  });
}

/** Parses a settings file, and checks that its custom rules compile. */
export async function parsePolicy(bytes: Uint8Array, name: string): Promise<ConfigOverrides> {
  const { settings, locate } = parseConfigFile(bytes, name);
  await compileRules(settings.rules ?? [], locate);
  return settings;
}

export function withoutIgnored(change: Change, globs: readonly string[]): Change {
  if (globs.length === 0) return change;
  const isIgnored = matchesGlobs(globs);
  const { files, cutPaths = [], history } = change;
  const isKept = ({ path }: { path: string }): boolean => !isIgnored(path);
  const ignored = [...files.map(({ path }) => path), ...cutPaths].filter(isIgnored);
  return {
    ...change,
    files: files.filter(isKept),
    cutPaths: cutPaths.filter((path) => !isIgnored(path)),
    unreviewed: [
      ...change.unreviewed,
      ...ignored.map((path) => ({ path, reason: 'Matches `ignore`.' })),
    ],
    history: history && (async () => filterHistory(await history(), isKept)),
  };
}

function filterHistory(
  { commits, gap }: CommitHistory,
  isKept: (file: SourceFile) => boolean,
): CommitHistory {
  return {
    gap,
    commits: commits.map((edits) => ({ ...edits, after: edits.after.filter(isKept) })),
  };
}
