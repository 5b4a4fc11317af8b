import { memoize } from '../../core/memoize.js';
import { isPython } from '../../core/paths/file-roles.js';
import type { Snapshot } from '../../core/records/change.js';
import { newSource, type SourceFile } from '../../core/text/source.js';
import type { ModuleFacts } from '../../syntax/modules/module-facts.js';
import { readModuleFacts } from '../../syntax/modules/read-module.js';
import { type FileTree, type ImportResolver, readFileTree } from './file-tree.js';
import { createPythonResolver } from './resolve-python.js';
import { createScriptResolver } from './resolve-script.js';

/** One commit's Python, JavaScript and TypeScript modules, which are read as they are needed. */
export interface Modules {
  readonly tree: FileTree;
  /** Unlike the import graph, it gives the one file that is loaded, or none if it is unsure. */
  readonly resolve: ImportResolver;
  source(path: string): Promise<SourceFile | undefined>;
  facts(path: string): Promise<ModuleFacts | undefined>;
  /** Keeps files that the caller has read, so that none is read or parsed twice. Returns the kept copies. */
  remember(files: readonly SourceFile[]): SourceFile[];
}

export function isModuleFile(path: string): boolean {
  return /\.(py|[cm]?[jt]sx?|vue|svelte|astro)$/.test(path);
}

/** A file that `twin` has unchanged is taken from there, so that it is read and parsed only once. */
export async function openModules(
  snapshot: Snapshot,
  twin?: { readonly modules: Modules; readonly differing: ReadonlySet<string> },
): Promise<Modules> {
  const tree = await readFileTree(snapshot);
  const [python, script] = [createPythonResolver(tree), createScriptResolver(snapshot, tree)];
  const known = new Map<string, SourceFile>();
  function remember(files: readonly SourceFile[]): SourceFile[] {
    for (const file of files) if (!known.has(file.path)) known.set(file.path, file);
    return files.map((file) => known.get(file.path) ?? file);
  }
  const read = memoize(async (path: string) => {
    if (twin && !twin.differing.has(path)) return twin.modules.source(path);
    if (!tree.files.has(path))
      return path.endsWith('__init__.py') ? newSource(path, '') : undefined;
    return remember((await snapshot.readTexts([path])).files)[0];
  });
  const source = async (path: string) => known.get(path) ?? (await read(path));

  return {
    tree,
    source,
    resolve: (importer, module) => (isPython(importer) ? python : script)(importer, module),
    async facts(path) {
      const file = isModuleFile(path) ? await source(path) : undefined;
      return file && readModuleFacts(file);
    },
    remember,
  };
}
