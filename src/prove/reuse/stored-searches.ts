import { z } from 'zod';
import type { ChangedFile } from '../../core/records/change.js';
import type { Difference } from '../../core/records/comparison.js';
import type { ComparisonSummary } from '../../core/records/report.js';
import type { Redactor } from '../../core/secrets/redact.js';
import { comparison } from '../../report/schema/tests.js';
import type { FileResults } from './file-results.js';

const KIND = 'search';

const searchSchema = z.object({
  summary: comparison,
  // Only we write these entries, and each difference is run again before it is believed.
  differences: z.array(z.custom<Difference>((value) => typeof value === 'object')),
});

/** What an earlier run's search of one file found. Its inputs are not counted again. */
export interface StoredSearch extends z.output<typeof searchSchema> {
  readonly file: ChangedFile;
}

export async function readSearches(
  results: FileResults,
  files: readonly ChangedFile[],
): Promise<StoredSearch[]> {
  const found = files.map(async (file) => {
    const stored = await results.read(KIND, file, searchSchema);
    return stored ? { ...stored, file } : [];
  });
  return (await Promise.all(found)).flat();
}

export async function storeSearches(
  results: FileResults,
  files: readonly ChangedFile[],
  found: { readonly summary: ComparisonSummary; readonly differences: readonly Difference[] },
  { redact }: Redactor,
): Promise<void> {
  const paths = new Set(files.map(({ path }) => path));
  for (const file of files) {
    // What lies in unchanged code may come from any of the files.
    const own = <Item extends { readonly path: string }>(items: readonly Item[] = []) =>
      items.filter(({ path }) => path === file.path || !paths.has(path));
    const { compared, unreached, inconclusive, uncheckedDependents } = found.summary;
    const lists = {
      compared: own(compared),
      unreached: own(unreached),
      inconclusive: own(inconclusive),
    };
    const functions = Object.values(lists).flat().length;
    const summary = { ...lists, uncheckedDependents: own(uncheckedDependents), functions };
    const differences = own(found.differences);
    const texts = differences.flatMap(({ test, call, before, after }) => [
      test,
      call,
      before,
      after,
    ]);
    // A function that gave no result deserves another try, and a secret must not reach the disk.
    const isSettled = lists.inconclusive.length === 0 && texts.every((it) => redact(it) === it);
    if (isSettled) {
      await results.write(KIND, file, {
        summary: { ...summary, inputs: 0, agreed: 0 },
        differences,
      });
    }
  }
}
