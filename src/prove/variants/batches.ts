// Writes variants into test files, and reads what they observed.
import { groupBy, groupByJson } from '../../core/group-by.js';
import type { TestRun } from '../../core/ports/tests.js';
import type { FileWrite } from '../../core/records/change.js';
import { type ObservedOutcome, observationsOf } from '../../core/records/observations.js';
import type { VariantWriter } from '../../core/records/variants.js';
import { newSource } from '../../core/text/source.js';
import { overlayOf } from '../test-writing/test-file.js';
import type { TestedProject } from '../tested-project.js';
import { isChangedTest } from './choose-tests.js';
import { cleansUp, type PlannedVariant } from './plan/variant.js';

/** What a variant observed on one side, by step. */
export type SideOutcomes = ReadonlyMap<number, ObservedOutcome>;

type Group = readonly [PlannedVariant, ...PlannedVariant[]];

export async function writeBatches(
  project: TestedProject,
  writer: VariantWriter,
  all: readonly Group[],
) {
  const files: FileWrite[] = [];
  const keysByTest = new Map<string, string[]>();
  // A variant ends at its request, so what its test would have undone stays for those after it.
  const ordered = all.toSorted(([a], [b]) => Number(cleansUp(a)) - Number(cleansUp(b)));
  // The variants of one file share its fixtures, which can take longer than they do. A changed test
  // is kept apart, since it may import a name that the base lacks.
  const batches = groupByJson(ordered, ([it]) => [
    it.test.file.path,
    cleansUp(it),
    isChangedTest(project.change, it.test) && it.test.name,
  ]);
  for (const groups of batches.values()) {
    const source = groups[0][0].test.file;
    const { text, names } = await writer.writeBatch(source, groups, groups.length / all.length);
    // Runners run files in the order of their names, so the best seeds get the lowest numbers.
    const topic = `variants_${String(files.length).padStart(2, '0')}`;
    const path = project.runner.newTestPath(topic, source.path);
    files.push(...overlayOf(newSource(path, text)));
    for (const [at, group] of groups.entries()) {
      const id = names ? `${path}::${names[at]}` : path;
      keysByTest.set(id, keysByTest.get(id) ?? []);
      keysByTest.get(id)?.push(...group.map(({ key }) => key));
    }
  }
  return { files, keysByTest };
}

export function outcomesByVariant(run: TestRun | undefined): Map<string, SideOutcomes> {
  const byVariant = [...groupBy(observationsOf(run ?? {}, 'outcome'), ({ variant }) => variant)];
  return new Map(
    byVariant.map(([key, all]) => {
      const bySteps = [...groupBy(all, ({ step }) => step)];
      return [key, new Map(bySteps.map(([step, [first]]) => [step, first.outcome]))];
    }),
  );
}
