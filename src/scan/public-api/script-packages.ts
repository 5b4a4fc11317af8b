import { posix } from 'node:path';
import { isTestFile } from '../../core/paths/file-roles.js';
import { pathsIn } from '../../core/paths/relative-paths.js';
import type { FileTree } from '../../toolchains/imports/file-tree.js';
import { entryTargets, likelySources } from '../../toolchains/imports/package-entries.js';
import { findEntry } from '../../toolchains/imports/resolve-script.js';
import type { PackageJson } from '../../toolchains/node/manifest.js';

/** `npm init` gives an application a name, a version and `main` too, so those are not enough. */
export function isPublished(manifest: PackageJson): boolean {
  const { name, exports, types, files, publishConfig, repository } = manifest;
  const hasListing = [exports, types, files, publishConfig, repository].some(Boolean);
  return Boolean(name) && !manifest.private && hasListing;
}

/** The source of each entry point, by the name that a user imports. An unknown source is undefined. */
export function readEntryPoints(tree: FileTree, folder: string, manifest: PackageJson) {
  const { name = '', exports } = manifest;
  const keys = Object.keys(typeof exports === 'object' ? (exports ?? {}) : {});
  const written = keys.filter((key) => key.startsWith('.')).map((key) => key.slice('./'.length));
  const subpaths = (written.length > 0 ? written : ['']).flatMap((subpath) =>
    subpath.includes('*') ? expandPattern(tree, folder, manifest, subpath) : [subpath],
  );
  const entries = new Map<string, string | undefined>();
  for (const subpath of subpaths) {
    const targets = entryTargets(manifest, subpath);
    if (targets.length > 0)
      entries.set(posix.join(name, subpath), findEntry(tree, folder, targets));
  }
  return entries;
}

/** The subpaths that a key such as `utils/*` stands for. */
function expandPattern(
  tree: FileTree,
  folder: string,
  manifest: PackageJson,
  pattern: string,
): string[] {
  const stems = pathsIn(folder, [...tree.files])
    .filter((path) => /\.[cm]?[jt]sx?$/.test(path) && !isTestFile(path))
    .map((path) => path.replace(/(\.d)?\.\w+$/, ''));
  for (const source of entryTargets(manifest, pattern.replace('*', '\0')).flatMap(likelySources)) {
    const [start = '', end = ''] = source.split('\0');
    const matches = stems.filter(
      (stem) => start !== '' && stem.startsWith(start) && stem.endsWith(end),
    );
    if (matches.length === 0) continue;
    return matches.map((stem) =>
      pattern.replace('*', () => stem.slice(start.length, stem.length - end.length)),
    );
  }
  return [];
}
