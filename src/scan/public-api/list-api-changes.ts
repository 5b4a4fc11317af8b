import { posix } from 'node:path';
import { explain } from '../../core/errors.js';
import { groupByJson } from '../../core/group-by.js';
import { isPython } from '../../core/paths/file-roles.js';
import { folderOf, foldersUpFrom } from '../../core/paths/relative-paths.js';
import type { ApiChange } from '../../core/records/api-change.js';
import type { Skipped } from '../../core/records/report.js';
import { inlineCode } from '../../core/text/format.js';
import { readImportGraph } from '../../toolchains/imports/import-graph.js';
import { isModuleFile } from '../../toolchains/imports/open-modules.js';
import { readPackages } from '../../toolchains/imports/resolve-script.js';
import type { ChangedModules } from '../callers/changed-modules.js';
import { findChangedSurfaces } from './changed-surface.js';
import { compareExports, type EntryPoints } from './compare-exports.js';
import { openPythonPackages } from './python-packages.js';
import { type GriffeProgram, runGriffe } from './run-griffe.js';
import { isPublished, readEntryPoints } from './script-packages.js';

interface ApiResults {
  readonly apiChanges: ApiChange[];
  readonly checks: string[];
  readonly skipped: Skipped[];
}

/** Lists the changes to the public API of each package that is published on both sides. */
export async function listApiChanges(
  modules: ChangedModules,
  griffe: GriffeProgram,
): Promise<ApiResults> {
  const [python, scripts] = await Promise.all([
    comparePythonPackages(modules, griffe),
    compareScriptPackages(modules),
  ]);
  const apiChanges = [...python.apiChanges, ...scripts].sort(
    (a, b) => Number(b.isBreaking) - Number(a.isBreaking) || a.name.localeCompare(b.name, 'en'),
  );
  return { ...python, apiChanges };
}

async function comparePythonPackages(
  modules: ChangedModules,
  griffe: GriffeProgram,
): Promise<ApiResults> {
  const { change } = modules;
  const onBase = openPythonPackages(change.base, modules.base.tree);
  const onHead = openPythonPackages(change.head, modules.head.tree);
  const paths = await findChangedSurfaces(
    modules,
    async (path) => isPython(path) && Boolean((await onBase(path)) && (await onHead(path))),
  );
  const owned = await Promise.all(paths.map(async (path) => ({ path, owner: await onHead(path) })));

  const results: ApiResults = { apiChanges: [], checks: [], skipped: [] };
  for (const [owner, files] of groupByJson(owned, (each) => each.owner)) {
    if (!owner) continue;
    try {
      const changes = await runGriffe(
        griffe,
        change,
        owner,
        files.map(({ path }) => path),
      );
      for (const each of changes) results.apiChanges.push(each);
      if (results.checks.length === 0) results.checks.push('griffe');
    } catch (error) {
      const reason = `griffe did not compare the public API of ${inlineCode(owner.name)}. ${explain(error)}`;
      results.skipped.push({ stage: 'scan', reason, incomplete: true });
    }
  }
  return results;
}

async function compareScriptPackages(modules: ChangedModules): Promise<ApiChange[]> {
  const { change } = modules;
  const isScript = (path: string): boolean => isModuleFile(path) && !isPython(path);
  const manifests = change.files
    .map(({ path }) => path)
    .filter((path) => posix.basename(path) === 'package.json');
  if (manifests.length === 0 && !change.touchedPaths.some(isScript)) return [];

  const [before, after] = await Promise.all([readPackages(change.base), readPackages(change.head)]);
  const ownerOf = (path: string) =>
    foldersUpFrom(folderOf(path)).find((folder) => after.get(folder)?.name);
  function publishedAt(folder: string | undefined) {
    const [old, now] = folder === undefined ? [] : [before.get(folder), after.get(folder)];
    return old && now && isPublished(old) && isPublished(now) ? { old, now } : undefined;
  }
  const paths = await findChangedSurfaces(
    modules,
    async (path) => isScript(path) && Boolean(publishedAt(ownerOf(path))),
  );
  const edited = new Set(paths.map(ownerOf));

  const changes: ApiChange[][] = [];
  for (const folder of new Set([...edited, ...manifests.map(folderOf)])) {
    const sides = publishedAt(folder);
    if (folder === undefined || !sides) continue;
    const entries = {
      before: readEntryPoints(modules.base.tree, folder, { ...sides.old, name: sides.now.name }),
      after: readEntryPoints(modules.head.tree, folder, sides.now),
    };
    const isSame = JSON.stringify([...entries.before]) === JSON.stringify([...entries.after]);
    if (isSame && !edited.has(folder)) continue;
    const manifest = posix.join(folder, 'package.json');
    changes.push(
      await compareExports(modules, manifest, await amongImporters(modules, entries, paths)),
    );
  }
  return changes.flat();
}

/** Leaves out the entry points that are the same on both sides and import none of the paths. */
async function amongImporters(
  { change, head }: ChangedModules,
  { before, after }: { before: EntryPoints; after: EntryPoints },
  paths: readonly string[],
) {
  const graph = await readImportGraph(change.head);
  head.remember([...graph.files.values()]);
  const importers = graph.importersOf(paths);
  const mayDiffer = ([name, path = '']: [string, string | undefined]): boolean =>
    !graph.isComplete ||
    importers.has(path) ||
    !before.has(name) ||
    !after.has(name) ||
    before.get(name) !== after.get(name);
  return {
    before: new Map([...before].filter(mayDiffer)),
    after: new Map([...after].filter(mayDiffer)),
  };
}
