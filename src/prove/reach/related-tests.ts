import { groupBy } from '../../core/group-by.js';
import type { Change } from '../../core/records/change.js';
import { listChangedLines, wordsIn } from './changed-code.js';
import { DISTANCE, findDependentFiles } from './dependent-files.js';

/**
 * The test files that can reach the change, in groups, nearest first: those that are changed, are
 * named after a changed file or name changed code, and then by the imports between them.
 */
export async function groupRelatedTests(
  change: Change,
  testFiles: readonly string[],
): Promise<string[][]> {
  const { graph, distances } = await findDependentFiles(change);
  const names = new Set((await listChangedLines(change)).flatMap((line) => line.names));
  const related = testFiles.flatMap((path) => {
    const distance = distances.get(path);
    if (distance === undefined) return [];
    const namesChange = wordsIn(graph.files.get(path)?.text ?? '').some((it) => names.has(it));
    return { path, distance, isNearest: namesChange || distance < DISTANCE.imports };
  });
  related.sort((a, b) => Number(b.isNearest) - Number(a.isNearest) || a.distance - b.distance);
  const groups = groupBy(related, ({ distance, isNearest }) => (isNearest ? 0 : distance));
  return [...groups.values()].map((group) => group.map(({ path }) => path));
}
