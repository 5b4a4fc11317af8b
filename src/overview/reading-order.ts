import { groupBy } from '../core/group-by.js';
import { folderOf } from '../core/paths/relative-paths.js';
import type { SourceFile } from '../core/text/source.js';
import { importRuleOf } from '../toolchains/imports/import-rules.js';

/** More rows than this would not fit on a screen beside the findings. */
const MAX_AREAS = 5;

/** Groups source files by folder, and puts what is imported before what imports it. */
export function orderForReading(files: readonly SourceFile[]): Map<string, SourceFile[]> {
  const imports = importsAmong(files);
  const areaOf = chooseAreas(files.map(({ path }) => path));
  const byArea = groupBy(files, ({ path }) => areaOf(path));
  const areasUsedBy = (area: string) =>
    (byArea.get(area) ?? []).flatMap((it) => imports.get(it) ?? []).map((it) => areaOf(it.path));
  return new Map(
    usedFirst([...byArea.keys()], areasUsedBy).map((area) => [
      area,
      usedFirst(byArea.get(area) ?? [], (file) => imports.get(file) ?? []),
    ]),
  );
}

/** Starts with the root, and splits the largest area into its folders while they all fit. */
function chooseAreas(paths: readonly string[]): (path: string) => string {
  const depths = new Map(paths.map((path) => [path, 0]));
  const areaAt = (path: string, depth: number) =>
    folderOf(path).split('/').slice(0, depth).join('/');
  const areaOf = (path: string, more = 0) => areaAt(path, (depths.get(path) ?? 0) + more);

  for (;;) {
    const areas = [...groupBy(paths, (path) => areaOf(path)).values()];
    const next = areas
      .sort((a, b) => b.length - a.length)
      .find((members) => {
        const parts = new Set(members.map((path) => areaOf(path, 1))).size;
        // One row for most of a change says nothing, so that one is split whatever it takes.
        const isMost = areas.length === 1 || members.length > Math.max(MAX_AREAS, paths.length / 2);
        const fits = isMost || areas.length - 1 + parts <= MAX_AREAS;
        return fits && members.some((path) => areaOf(path, 1) !== areaOf(path));
      });
    if (!next) return (path) => areaOf(path);
    for (const path of next) depths.set(path, (depths.get(path) ?? 0) + 1);
  }
}

function importsAmong(files: readonly SourceFile[]): Map<SourceFile, SourceFile[]> {
  const provided = files.flatMap((file) =>
    (importRuleOf(file.path)?.provides(file.path) ?? []).map((key) => ({ key, file })),
  );
  const byKey = groupBy(provided, ({ key }) => key);
  return new Map(
    files.map((file) => {
      const keys = importRuleOf(file.path)?.uses(file, new Map()) ?? [];
      return [file, keys.flatMap((key) => byKey.get(key) ?? []).map((it) => it.file)];
    }),
  );
}

/** A depth-first order, in which a cycle is broken where it is met. */
function usedFirst<Item>(items: readonly Item[], usedBy: (item: Item) => readonly Item[]): Item[] {
  const waiting = new Set(items);
  const ordered: Item[] = [];
  function visit(item: Item): void {
    if (!waiting.delete(item)) return;
    for (const used of usedBy(item)) visit(used);
    ordered.push(item);
  }
  for (const item of items) visit(item);
  return ordered;
}
