import { posix } from 'node:path';
import { groupBy } from '../../core/group-by.js';
import { memoize } from '../../core/memoize.js';
import { folderOf, foldersUpFrom, isWithin } from '../../core/paths/relative-paths.js';
import { STANDARD_MODULES } from '../../core/python-modules.js';
import type { FileTree, ImportResolver, ResolvedImport } from './file-tree.js';

const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'manage.py'];
const SOURCE_FOLDER = /(^|\/)(src|lib|python)$/;
const COMPILED = /\.(pyi|pyx|pyd|so|c|cpp|rs|in|proto)$/;

/** A package without `__init__.py` resolves to the path that this file would have. */
export function createPythonResolver(tree: FileTree): ImportResolver {
  const isPackage = (folder: string) => tree.files.has(posix.join(folder, '__init__.py'));
  const isProject = (folder: string) =>
    folder === '' || PROJECT_FILES.some((name) => tree.files.has(posix.join(folder, name)));

  const stems = memoize(() => {
    const modules = [...tree.files].filter((path) => path.endsWith('.py'));
    const folders = new Set([...new Set(modules.map(folderOf))].flatMap(foldersUpFrom));
    return new Set([...modules.map((path) => path.slice(0, -'.py'.length)), ...folders]);
  });
  const stemsByName = memoize(() => groupBy([...stems()], (stem) => posix.basename(stem)));

  function locate(stem: string): ResolvedImport {
    const init = posix.join(stem, '__init__.py');
    if (tree.files.has(init)) return { path: init };
    if (tree.files.has(`${stem}.py`)) return { path: `${stem}.py` };
    if (stems().has(stem)) return { path: init };
    const isBuilt = tree.filesNamed(stem).some((path) => COMPILED.test(path));
    return isBuilt || tree.folders.has(stem) || tree.isHidden(stem) ? 'unknown' : 'missing';
  }

  function locateBelow(folder: string, parts: readonly string[]): ResolvedImport {
    const found = locate(posix.join(folder, ...parts).replace(/^\.$/, ''));
    // A plain module may put others below its name, as `os` does with `os.path`.
    const isBelowModule = parts
      .slice(1)
      .some((_, at) => tree.files.has(`${posix.join(folder, ...parts.slice(0, at + 1))}.py`));
    return found === 'missing' && isBelowModule ? 'unknown' : found;
  }

  /** The one folder, of those that hold the name, from which the importer most likely gets it. */
  function chooseRoot(
    roots: readonly string[],
    importer: string,
    [top = '', ...rest]: readonly string[],
  ) {
    const projectOf = (root: string): string => root.replace(SOURCE_FOLDER, '');
    const others = roots.filter((root) => importer !== posix.join(root, `${top}.py`));
    const near = others.filter(
      (root) =>
        root === folderOf(importer) ||
        (isProject(projectOf(root)) && isWithin(projectOf(root), importer)),
    );
    const installed = others.filter(
      (root) =>
        (isProject(projectOf(root)) || isWithin(root, importer)) &&
        (isPackage(posix.join(root, top)) || rest.length > 0),
    );
    const best = near.length > 0 ? near : installed;
    return best.length === 1 ? best[0] : undefined;
  }

  function locateAbsolute(importer: string, parts: readonly string[]): ResolvedImport {
    const [top = ''] = parts;
    // The search path is not known, but a folder inside a package is seldom on it.
    const roots = (stemsByName().get(top) ?? [])
      .map(folderOf)
      .filter((folder) => isProject(folder) || !isPackage(folder));
    if (roots.length === 0) return locate(top) === 'missing' ? 'missing' : 'unknown';
    const root = chooseRoot(roots, importer, parts);
    if (root === undefined) return 'unknown';

    const found = locateBelow(root, parts);
    // Other folders may add to a package that has no `__init__.py`.
    const folder = posix.join(root, top);
    const isShared = tree.folders.has(folder) && !isPackage(folder) && roots.length > 1;
    return isShared && (found === 'missing' || parts.length === 1) ? 'unknown' : found;
  }

  return memoize(async (importer: string, module: string): Promise<ResolvedImport> => {
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    const parts = module.slice(dots).split('.').filter(Boolean);
    if (dots === 0) {
      return STANDARD_MODULES.has(parts[0] ?? '') ? 'unknown' : locateAbsolute(importer, parts);
    }
    const folder = foldersUpFrom(folderOf(importer))[dots - 1];
    return folder === undefined ? 'unknown' : locateBelow(folder, parts);
  });
}
