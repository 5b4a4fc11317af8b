import { posix } from 'node:path';
import { memoizeWeakly } from '../../core/memoize.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import { folderOf, foldersUpFrom, isWithin } from '../../core/paths/relative-paths.js';
import type { Change } from '../../core/records/change.js';
import { type ImportGraph, readImportGraph } from '../../toolchains/imports/import-graph.js';
import { importRuleOf, moduleOf } from '../../toolchains/imports/import-rules.js';

/** How far a file is from the change. Each further import between them adds one. */
export const DISTANCE = { changed: 0, namedAfter: 0.5, imports: 1, sameComponent: 2.5 };

const TEST_AFFIX = /^tests?[-_]|^Test(?=[A-Z])|([-_.](tests?|spec)|Tests?|Spec|IT)$/g;
/** Captures `polls` in `polls/tests/test_votes.py`, `polls/tests.py` and `polls/a.test.js`. */
const COMPONENT = /^(.+?)\/((_*tests?_*|specs?)\/.*|[^/]+)$/;

/** The files that the change can affect, as far as their names and text show. */
export interface DependentFiles {
  readonly graph: ImportGraph;
  /** By path. A file that is absent has no known link to the change. */
  readonly distances: ReadonlyMap<string, number>;
  /** Whether the text names a changed file that is not source code, such as a template. */
  namesChangedData(text: string): boolean;
}

export const findDependentFiles = memoizeWeakly(async (change: Change): Promise<DependentFiles> => {
  const { touchedPaths } = change;
  const graph = await readImportGraph(change.head);
  const namesChangedData = matcherOfDataFiles(touchedPaths, graph);
  const readers = [...graph.files.values()]
    .filter(({ text }) => namesChangedData(text))
    .map(({ path }) => path);

  const distances = graph.importersOf(touchedPaths);
  const lower = (path: string, distance: number) =>
    distances.set(path, Math.min(distance, distances.get(path) ?? distance));
  for (const [path, distance] of graph.importersOf(readers)) lower(path, distance + 1);

  // These tests may reach the code by a URL or a command, without importing it.
  const subjects = new Set(touchedPaths.map(subjectOf));
  const code = touchedPaths.filter((path) => !isTestFile(path));
  for (const path of [...graph.files.keys()].filter(isTestFile)) {
    const component = COMPONENT.exec(path)?.[1];
    if (subjects.has(subjectOf(path))) lower(path, DISTANCE.namedAfter);
    else if (component && code.some((changed) => isWithin(component, changed))) {
      lower(path, DISTANCE.sameComponent);
    }
  }
  return { graph, distances, namesChangedData };
});

/** What a file is about: `cart` for `cart.py`, `cart/index.ts`, `CartTest.java` and a snapshot. */
function subjectOf(path: string): string {
  const name = posix.basename(moduleOf(path.replace(/\.snap$/, '')));
  return name.replaceAll(TEST_AFFIX, '').replaceAll(/[-_]/g, '').toLowerCase();
}

/** Code names a file in a string or, if the file is one of a folder of data, names that folder. */
function matcherOfDataFiles(paths: readonly string[], { files }: ImportGraph) {
  const sourceFolders = new Set([...files.keys()].map(folderOf).flatMap(foldersUpFrom));
  const names = paths.flatMap((path) => {
    const [name, folder] = [posix.basename(path), folderOf(path)];
    if (importRuleOf(path)) return [];
    const isDataFolder = folder !== '' && !sourceFolders.has(folder);
    return isDataFolder ? [name, posix.basename(folder)] : [name];
  });
  const escaped = [...new Set(names)].map((name) => name.replaceAll(/\W/g, '\\$&'));
  const reference = new RegExp(`['"\`/](${escaped.join('|')})['"\`/]`);
  return (text: string): boolean => escaped.length > 0 && reference.test(text);
}
