import { posix } from 'node:path';
import { memoizeWeakly } from '../../core/memoize.js';
import { classifyByPath } from '../../core/paths/file-kinds.js';
import { folderOf } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import type { SourceFile } from '../../core/text/source.js';
import { IMPORT_RULES, importRuleOf, type PackageFolders } from './import-rules.js';

/** Which source files import which, read from their text without running anything. */
export interface ImportGraph {
  /** By path. Vendored and very large files are absent. */
  readonly files: ReadonlyMap<string, SourceFile>;
  /** False if the repository is too large to be read whole, so that imports may be missing. */
  readonly isComplete: boolean;
  /**
   * These paths, which need not exist, and the files that import them. Each has the fewest imports
   * that lead from it to one of the paths.
   */
  importersOf(paths: readonly string[]): Map<string, number>;
}

export const readImportGraph = memoizeWeakly(async (snapshot: Snapshot): Promise<ImportGraph> => {
  const paths = (await snapshot.paths()).filter((path) => classifyByPath(path) !== 'vendored');
  const packages = await readPackageFolders(snapshot, paths);
  const { files, unread } = await snapshot.readTexts(paths.filter(importRuleOf));
  const users = new Map<string, Set<string>>();
  for (const file of files) {
    for (const key of importRuleOf(file.path)?.uses(file, packages) ?? []) {
      users.set(key, (users.get(key) ?? new Set<string>()).add(file.path));
    }
  }

  function importersOf(starts: readonly string[]): Map<string, number> {
    const distances = new Map(starts.map((path) => [path, 0]));
    const followed = new Set<string>();
    // A map's iterator also visits what is added meanwhile, which makes this breadth-first.
    for (const [path, distance] of distances) {
      const keys = (importRuleOf(path)?.provides(path) ?? []).filter((key) => !followed.has(key));
      for (const key of keys) followed.add(key);
      for (const user of keys.flatMap((key) => [...(users.get(key) ?? [])])) {
        distances.set(user, distances.get(user) ?? distance + 1);
      }
    }
    return distances;
  }

  const byPath = new Map(files.map((file) => [file.path, file]));
  return { files: byPath, isComplete: unread === 0, importersOf };
});

async function readPackageFolders(
  snapshot: Snapshot,
  paths: readonly string[],
): Promise<PackageFolders> {
  const manifestOf = (path: string) =>
    IMPORT_RULES.find(({ manifest }) => manifest?.file === posix.basename(path))?.manifest;
  const { files } = await snapshot.readTexts(paths.filter(manifestOf));
  return new Map(
    // A package with no name can still be imported by its path.
    files.map(({ path, text }) => [manifestOf(path)?.name.exec(text)?.[1] ?? path, folderOf(path)]),
  );
}
