import { groupBy } from '../../core/group-by.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { folderOf, foldersUpFrom } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';

/** The file that an import loads. It is `unknown` if that depends on how the program is built or run. */
export type ResolvedImport = { readonly path: string } | 'missing' | 'unknown';

export type ImportResolver = (importer: string, module: string) => Promise<ResolvedImport>;

export interface FileTree {
  readonly files: ReadonlySet<string>;
  readonly folders: ReadonlySet<string>;
  /** The files whose path is `stem`, alone or followed by any extensions. */
  filesNamed(stem: string): readonly string[];
  /** Whether the path is below a link or a submodule, whose files are not listed. */
  isHidden(path: string): boolean;
}

export const readFileTree = memoizeWeakly(async (snapshot: Snapshot): Promise<FileTree> => {
  const [paths, submodules] = await Promise.all([snapshot.paths(), snapshot.submodules()]);
  const files = new Set(paths);
  const folders = new Set([...new Set(paths.map(folderOf))].flatMap(foldersUpFrom));
  const stemOf = (path: string): string => path.replace(/(?<=[^/])\.[^/]*$/, '');
  const byStem = groupBy(paths, stemOf);
  return {
    files,
    folders,
    filesNamed: (stem) =>
      (byStem.get(stemOf(stem)) ?? []).filter((path) => `${path}.`.startsWith(`${stem}.`)),
    isHidden: (path) =>
      foldersUpFrom(path).some(
        (folder) => files.has(folder) || submodules.some((each) => each.path === folder),
      ),
  };
});
