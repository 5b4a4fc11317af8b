import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { satisfies } from 'semver';
import { memoize, memoizeWeakly } from '../../core/memoize.js';
import { classifyByPath } from '../../core/paths/file-kinds.js';
import { folderOf, foldersUpFrom, resolveIn } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import { type PackageJson, parseManifest, requirementsOf } from '../node/manifest.js';
import type { FileTree, ImportResolver, ResolvedImport } from './file-tree.js';
import { entryTargets, likelySources, privateImportTargets } from './package-entries.js';
import { readPathAliases } from './path-aliases.js';

const TYPED = ['.ts', '.tsx', '.d.ts'];
const PLAIN = ['.js', '.jsx', '.mjs', '.cjs', '.json'];
const LINKED = /^(workspace:|file:|link:|\*$)/;

export function isTypeScript(path: string): boolean {
  return /\.[cm]?tsx?$/.test(path);
}

/** Every `package.json` of the repository's own, by its folder. */
export const readPackages = memoizeWeakly(async (snapshot: Snapshot) => {
  const paths = (await snapshot.paths()).filter(
    (path) => posix.basename(path) === 'package.json' && !classifyByPath(path),
  );
  const { files } = await snapshot.readTexts(paths);
  return new Map(files.map(({ path, text }) => [folderOf(path), parseManifest(text)]));
});

/** Finds the file for a path that may lack its extension, or name `.js` for `.ts`. */
function findFile(tree: FileTree, path: string, prefersTypes: boolean): string | undefined {
  const sources = /\.[cm]?jsx?$/.test(path)
    ? ['.$1ts', '.$1tsx', '.d.$1ts'].map((ending) => path.replace(/\.([cm]?)jsx?$/, ending))
    : [];
  const extensions = prefersTypes ? [...TYPED, ...PLAIN] : [...PLAIN, ...TYPED];
  return [
    ...(prefersTypes ? [...sources, path] : [path, ...sources]),
    ...[path, posix.join(path, 'index')].flatMap((stem) => extensions.map((it) => stem + it)),
  ].find((candidate) => tree.files.has(candidate));
}

/** The source of the first of a package's targets that has one. Built files are seldom committed. */
export function findEntry(tree: FileTree, folder: string, targets: readonly string[]) {
  const written = targets.filter((target) => !classifyByPath(target));
  return [...written, ...targets.flatMap(likelySources)]
    .flatMap((target) => resolveIn(folder, target) ?? [])
    .map((path) => findFile(tree, path, true))
    .find((path) => path !== undefined);
}

export function createScriptResolver(snapshot: Snapshot, tree: FileTree): ImportResolver {
  const aliasesOf = readPathAliases(snapshot, tree);

  function entryOf(folder: string, targets: readonly string[]): ResolvedImport {
    const path = findEntry(tree, folder, targets);
    if (path) return { path };
    // A bundler may build any file from any source, so only a missing source is certain.
    return targets.length > 0 && targets.every((it) => /^(\.\/)?src\//.test(it))
      ? 'missing'
      : 'unknown';
  }

  async function resolvePath(path: string, importer: string): Promise<ResolvedImport> {
    const found = findFile(tree, path, isTypeScript(importer));
    const isFile = found !== undefined && folderOf(found) !== path;
    if (!isFile && tree.files.has(posix.join(path, 'package.json'))) {
      const manifest = (await readPackages(snapshot)).get(path);
      if (manifest) return entryOf(path, entryTargets({ ...manifest, exports: undefined }, ''));
    }
    if (found) return { path: found };
    // A bundler may pick `cart.web.js` or `cart.vue` for `./cart`.
    const others = [path, posix.join(path, 'index')].flatMap(tree.filesNamed);
    const isOther = others.some((it) => !/\.(test|spec|stories)\.|\.(md|s?css|snap)$/.test(it));
    return isOther || tree.isHidden(path) ? 'unknown' : 'missing';
  }

  async function resolvePackage(importer: string, module: string): Promise<ResolvedImport> {
    const packages = await readPackages(snapshot);
    const around = foldersUpFrom(folderOf(importer)).filter((folder) => packages.has(folder));
    const [home = ''] = around;
    const own = packages.get(home);
    if (own && module.startsWith('#')) return entryOf(home, privateImportTargets(own, module));

    const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(module) ?? [];
    const [match, ...others] = [...packages].filter(([, manifest]) => manifest.name === name);
    if (!match) return 'missing';
    const [folder, manifest] = match;
    const isWorkspace = around.some(
      (each) =>
        packages.get(each)?.workspaces.length ||
        tree.files.has(posix.join(each, 'pnpm-workspace.yaml')),
    );
    const isLocal = isLinked(manifest, own, isWorkspace) && others.length === 0;
    return isLocal ? entryOf(folder, entryTargets(manifest, subpath)) : 'unknown';
  }

  return memoize(async (importer: string, module: string): Promise<ResolvedImport> => {
    if (isBuiltin(module) || /[?!]/.test(module)) return 'unknown';
    if (/^\.\.?(\/|$)/.test(module)) {
      const path = resolveIn(folderOf(importer), module);
      return path === undefined ? 'unknown' : resolvePath(path, importer);
    }
    for (const path of await aliasesOf(importer, module)) {
      const resolved = await resolvePath(path, importer);
      if (resolved !== 'missing') return resolved;
    }
    return resolvePackage(importer, module);
  });
}

/** A package that asks for another version gets that from the registry, not from the repository. */
function isLinked(
  wanted: PackageJson,
  user: PackageJson | undefined,
  isWorkspace: boolean,
): boolean {
  const range = user && requirementsOf(user)[wanted.name ?? ''];
  if (range === undefined) return isWorkspace || (user === wanted && wanted.exports !== undefined);
  if (LINKED.test(range)) return isWorkspace || range !== '*';
  return isWorkspace && satisfies(wanted.version ?? '', range);
}
